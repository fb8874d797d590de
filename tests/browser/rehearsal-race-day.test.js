// A whole Race Against the Shadow day in Polish, through the pages alone. Who meets whom is read off the pages, and the
// points that each team should have are counted beside the program.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { BINARY, LAPTOP, PHONE, follow, press, sees, venue } from "./harness.js";

const POLISH = { locale: "pl-PL" };
const SCENARIOS = ["Mgła nad Brodem", "Zatopiony Młyn", "Ostatnia Strażnica"];
const TEAMS = {
  Wydry: ["Żaneta Łoś", "Borys Kępa"],
  Czaple: ["Iga Mróz", "Olek Sęk"],
  "Strażnicy Północnego Gościńca": ["Małgorzata Źdźbło-Trzcińska", "Przemysław Gałązka"],
  Żubry: ["Ewa Jeż", "Tymon Bór"],
  Ćmy: ["Hela Dąb", "Igor Wrzos"],
  Rysie: ["Jaga Łąka", "Kuba Głóg"],
  Łosie: ["Lena Kruk", "Miłosz Staw"],
};
const NAMES = Object.keys(TEAMS);
const HEROES = [["Stary Przewoźnik", "Żniwiarka Trzcin"], ["Dzwonnik z Mokradeł", "Córka Młynarza"]];
const [WIN, DRAW, MODIFIED_LOSS] = [5, 2, 1];

/** Longer than the clock's guard against a bounce. */
const BETWEEN_TAPS = 500;

async function tap(phone, name) {
  await wait(BETWEEN_TAPS);
  await (name ? press(phone, name) : phone.locator(".half.on .face").click());
}

const onClock = (phone, team) => phone.locator(".half.on .team", { hasText: team }).waitFor();

async function fillSheet(sheet, { threats, dead = 0, damage = 0, rounds, victory = 0 }) {
  for (const [seat, threat] of threats.entries()) await sheet.getByLabel("Końcowe zagrożenie").nth(seat).fill(String(threat));
  await sheet.getByLabel("Koszt zagrożenia poległych bohaterów").first().fill(String(dead));
  await sheet.getByLabel("Obrażenia żywych bohaterów").last().fill(String(damage));
  await sheet.getByLabel("Ukończone rundy gry").fill(String(rounds));
  await sheet.getByLabel("Punkty zwycięstwa").fill(String(victory));
}

test("seven teams race through three scenarios in Polish, from entry to the public record", async (t) => {
  const { server, desk, open } = await venue(t, { laptop: { ...LAPTOP, ...POLISH } });
  const spectator = await open({ ...PHONE, ...POLISH });
  const phones = {};
  const points = Object.fromEntries(NAMES.map((name) => [name, 0]));
  const met = new Set();
  let path, fingerprint;

  const row = (page, table) => page.locator(".matches > li", { has: page.locator(".lead").getByText(String(table), { exact: true }) });
  const heroForm = (name, seat) => phones[name].locator("form[id^=heroes-] fieldset").nth(seat);

  async function chooseHeroes(name, seat, heroes) {
    for (const [place, hero] of heroes.entries()) await heroForm(name, seat).getByLabel(`Bohater ${place + 1}`).fill(hero);
    await press(phones[name], "Zapisz bohaterów");
  }

  /** Starts a round, and gives its three tables as the public page shows them. */
  async function begin(round) {
    await desk.getByLabel("Scenariusz").fill(SCENARIOS[round - 1]);
    await press(desk, `Rozpocznij rundę ${round}`);
    await sees(desk, "Gra trwa przy 3 z 3 stolików");
    await sees(spectator.locator(".announcement"), SCENARIOS[round - 1]);
    const tables = [];
    for (const number of [1, 2, 3]) {
      const seats = await row(spectator, number).locator(".name").allTextContents();
      const starter = (await row(spectator, number).getByText("Zaczyna:").textContent()).replace("Zaczyna:", "").trim();
      const pair = seats.toSorted().join();
      assert.ok(!met.has(pair), `${pair} meet twice`);
      met.add(pair);
      for (const name of seats) await sees(phones[name], `Stolik ${number} · ${SCENARIOS[round - 1]}`);
      tables.push({ seats, starter, second: seats.find((name) => name !== starter) });
    }
    const bye = await spectator.locator(".matches > li", { hasText: "Wolny los" }).locator(".name").textContent();
    assert.deepEqual([bye, ...tables.flatMap(({ seats }) => seats)].sort(), NAMES.toSorted());
    assert.equal(points[bye], Math.min(...Object.values(points)), "the bye goes to the lowest score");
    await sees(phones[bye], /wolny los/i);
    points[bye] += WIN;
    return tables;
  }

  async function start({ starter, second }) {
    await phones[starter].getByText("Zaczynacie.").filter({ visible: true }).click();
    await onClock(phones[second], starter);
  }

  /** The team's own phone takes the tap, once it knows that the turn has come. */
  async function play(name, button) {
    await onClock(phones[name], name);
    await tap(phones[name], button);
  }

  async function openTable(table) {
    await row(desk, table).getByRole("link", { name: "Wynik" }).click();
    await sees(desk, "Co się stało?");
  }

  await t.test("the organiser announces three scenarios and the extended format, and enters seven teams", async () => {
    await follow(desk, "Nowy turniej");
    await desk.getByLabel("Nazwa turnieju").fill("Wyścig w Starym Młynie");
    await desk.getByLabel("Wyścig przeciwko Cieniowi").check();
    await desk.getByLabel("Pula scenariuszy").fill(SCENARIOS.join("\n"));
    await desk.getByLabel("Format turnieju").selectOption({ label: "Rozszerzony: bohaterowie wybierani przed meczem" });
    await press(desk, "Utwórz turniej");
    await sees(desk, "Zapisz zespoły");
    path = /\/t\/\w+/.exec(desk.url())[0];
    for (const name of NAMES) await desk.keyboard.type(`${name}: ${TEAMS[name].join(", ")}\n`);
    await sees(desk, "Dla 7 zespołów zaleca się 3 rundy.");
    await sees(desk.locator("#roster"), NAMES[0]);
    assert.equal(await desk.locator("#add-many textarea").isVisible(), false, "typing names folds the box for a list away");

    await spectator.goto(path);
    for (const text of [...SCENARIOS, ...NAMES, "Format rozszerzony"]) await sees(spectator, text);
    await follow(spectator, "Zasady");
    await follow(spectator, "Jak to sprawdzić");
    fingerprint = (await spectator.getByText(/^\s*[0-9a-f]{64}\s*$/).textContent()).trim();
    await follow(spectator, "Paringi");
  });

  await t.test("each team gets in by its code and chooses heroes, none of them twice", async () => {
    for (const name of NAMES) {
      await follow(desk, "Zespoły");
      await follow(desk, name);
      const phone = (phones[name] = await open({ ...PHONE, ...POLISH }));
      await phone.goto(path);
      await phone.getByLabel("Kod zespołu otwiera Wasz zegar").fill(await desk.locator(".code").textContent());
      await press(phone, "Otwórz");
      await sees(phone, "Bohaterowie na rundę 1");
    }
    await follow(desk, "Talie");
    for (const [place, name] of NAMES.entries()) {
      for (const [seat, heroes] of HEROES.entries()) {
        if (place === 0 && seat === 1) {
          await chooseHeroes(name, seat, [HEROES[0][0]]);
          await sees(phones[name], `Karta „${HEROES[0][0]}” nie może być w zespole dwa razy.`);
        }
        await chooseHeroes(name, seat, heroes);
        await sees(phones[name], "Zapisano bohaterów.");
        await sees(desk.locator("[id^=slot-]", { hasText: TEAMS[name][seat] }), heroes.join(", "));
      }
    }
    await phones[NAMES[0]].getByText("Zapisano bohaterów.").waitFor({ state: "detached" });
    await follow(desk, "Pulpit");
  });

  await t.test("round 1 has a race on two phones, a fallen flag and a table with a chess clock", async () => {
    const [raced, flagged, chess] = await begin(1);
    await start(raced);
    await play(raced.starter);
    await play(raced.second);
    await sees(row(spectator, 1), "Runda gry 1 · Wyprawa, Podróż");
    await play(raced.starter, "Pauza");
    await sees(row(desk, 1), "Pauza");
    await tap(phones[raced.second], "Wznów");
    await sees(phones[raced.starter], "Dotknijcie, aby przełączyć zegar");
    await play(raced.starter);
    await play(raced.second, "Ukończyliśmy");
    await sees(phones[raced.starter], `Wygrywa zespół ${raced.second}`);
    await sees(row(desk, 1), "Do potwierdzenia:");
    await tap(phones[raced.starter], "Potwierdź");
    await sees(desk, "Gra trwa przy 2 z 3 stolików");
    points[raced.second] += WIN;

    await openTable(2);
    await desk.getByText("Zegar tego stolika").click();
    await desk.getByLabel("Zespół").selectOption({ label: flagged.starter });
    await desk.getByLabel("Sekundy do dodania").fill(String(3 - 45 * 60));
    await desk.getByLabel("Powód").fill("Czas z zegara szachowego");
    await press(desk, "Skoryguj");
    await sees(desk, `−44:57 dla zespołu ${flagged.starter}`);
    await sees(phones[flagged.starter], "0:03");
    await start(flagged);
    await sees(phones[flagged.second], "Czas minął.");
    await tap(phones[flagged.second], "Uznaj koniec czasu");
    await sees(phones[flagged.starter], `zespół ${flagged.starter} przekroczył czas`);
    await tap(phones[flagged.starter], "Potwierdź");
    await sees(desk, "Gra trwa przy 1 z 3 stolików");
    points[flagged.second] += WIN;

    await openTable(3);
    await desk.getByRole("button", { name: "Rywale wyeliminowani" }).first().click();
    await sees(row(spectator, 3), `zespół ${chess.seats[1]} wyeliminowany`);
    await sees(desk, "Runda 1 zakończona");
    points[chess.seats[0]] += WIN;
  });

  await t.test("round 2 has a change of heroes, and shared finishes scored on the phones and at the desk", async () => {
    const [shared, chess, lost] = await begin(2);
    const [first, second] = [phones[shared.starter], phones[shared.second]];
    await follow(first, "Bohaterowie i więcej");
    await sees(first, "Bohaterowie na rundę 2");
    assert.equal(await heroForm(shared.starter, 0).getByLabel("Bohater 1").inputValue(), HEROES[0][0], "a choice stands until the next");
    await chooseHeroes(shared.starter, 0, ["Latarnik z Przełęczy"]);
    await sees(first, "Zapisano bohaterów.");
    await follow(first, "Moje");
    await follow(desk, "Talie");
    await sees(desk.locator("[id^=slot-]", { hasText: TEAMS[shared.starter][0] }), `Latarnik z Przełęczy, ${HEROES[0][1]}`);
    await follow(desk, "Pulpit");

    await start(shared);
    await play(shared.starter, "Ukończyliśmy");
    await sees(second, "Ostatnia tura");
    await play(shared.second, "Ukończyliśmy");
    const sheets = [
      [shared.starter, { threats: [38, 41], dead: 9, damage: 4, rounds: 7, victory: 3 }, 159],
      [shared.second, { threats: [35, 40], damage: 6, rounds: 7, victory: 5 }, 146],
    ];
    for (const [name, numbers, total] of sheets) {
      const sheet = phones[name].getByRole("group", { name, exact: true });
      await fillSheet(sheet, numbers);
      assert.equal(await sheet.locator("output").textContent(), String(total));
      await tap(phones[name], `Zgłoś wynik: ${name}`);
      if (name === shared.starter) await sees(second, `Zastąp zgłoszony wynik: ${total}`);
    }
    await sees(first, `Wygrywa zespół ${shared.second}`);
    await sees(row(desk, 1), `wygrywa zespół ${shared.second}`);
    await tap(first, "Potwierdź");
    for (const [name, , total] of sheets) await sees(row(spectator, 1), `${name} ${total}`);
    await sees(desk, "Gra trwa przy 2 z 3 stolików");
    points[shared.second] += WIN;

    await openTable(2);
    await desk.getByText("Oba ukończyły w jednej grupie faz").click();
    for (const name of chess.seats) await fillSheet(desk.getByRole("group", { name, exact: true }), { threats: [30, 32], rounds: 6 });
    await press(desk, "Zapisz wynik");
    await sees(row(spectator, 2), `wyniki: ${chess.seats[0]} 122 i ${chess.seats[1]} 122`);
    await sees(desk, "Gra trwa przy 1 z 3 stolików");
    for (const name of chess.seats) points[name] += DRAW;

    await openTable(3);
    await desk.getByRole("button", { name: "Oba wyeliminowane" }).click();
    await sees(desk, "Runda 2 zakończona");
    await sees(row(spectator, 3), "Warunkowa przegrana");
    for (const name of lost.seats) points[name] += MODIFIED_LOSS;
  });

  await t.test("in round 3 a team outlasts its eliminated rivals on one shared phone", async () => {
    const [survived, ...chess] = await begin(3);
    const phone = phones[survived.starter];
    await start(survived);
    await tap(phone, "Odpadliśmy");
    await sees(phone, "Aby wygrać, ukończcie scenariusz lub przetrwajcie tę rundę gry.");
    for (let group = 1; group <= 3; group++) await tap(phone);
    await sees(phone, `Wygrywa zespół ${survived.second}`);
    await press(row(desk, 1), "Potwierdź");
    points[survived.second] += WIN;

    for (const [place, { seats }] of chess.entries()) {
      await sees(desk, `Gra trwa przy ${2 - place} z 3 stolików`);
      await openTable(2 + place);
      await desk.getByRole("button", { name: "Ukończyli pierwsi" }).nth(place).click();
      points[seats[place]] += WIN;
    }
    await sees(desk, "Rozegrano wszystkie rundy");
  });

  await t.test("the event closes with every team's points, and equals share a place", async () => {
    await press(desk, "Zamknij turniej");
    await sees(desk, "Turniej zakończony");
    await follow(spectator, "Tabela");
    await sees(spectator, "Tabela końcowa");
    const headings = (await spectator.locator("thead th").allTextContents()).map((text) => text.trim());
    assert.equal(await spectator.locator("tbody tr").count(), NAMES.length);
    for (const name of NAMES) {
      const cells = await spectator.locator("tbody tr", { hasText: name }).locator("td, th").allTextContents();
      const place = 1 + NAMES.filter((other) => points[other] > points[name]).length;
      const shown = [cells[0], cells[headings.findIndex((text) => /Pkt|Punkty/.test(text))]].map((text) => Number(/\d+/.exec(text)));
      assert.deepEqual(shown, [place, points[name]], name);
      if (place === 1) await sees(desk.locator("#step"), name);
    }
  });

  await t.test("the public record verifies against the fingerprint noted before round 1", async () => {
    await follow(spectator, "Zasady");
    await follow(spectator, "Publiczny zapis turnieju");
    await sees(spectator, "Zapis przeszedł weryfikację");
    const [download] = await Promise.all([spectator.waitForEvent("download"), follow(spectator, "Pobierz zapis")]);
    const file = join(server.folder, "record.json");
    await download.saveAs(file);
    const { status, stdout, stderr } = spawnSync(BINARY, ["verify", file, "--hash", fingerprint], { encoding: "utf8" });
    assert.equal(status, 0, stdout + stderr);
  });
});
