// Prints every page for a 250-player event with awkward names. The PDFs are left in screenshots/paper/ to be looked at.

import assert from "node:assert/strict";
import test from "node:test";
import { LAPTOP, venue } from "./harness.js";

const GIVEN = ["Łukasz", "Żaneta", "Aina", "Muhammad Hafiz", "Grzegorz", "Nurul Izzah", "Ola", "Świętosław", "Dewi", "Borys", "Ewa"];
const FAMILY = ["Brzęczyszczykiewicz", "bin Abdul Rahman", "Wójcik", "Tan", "Źdźbło-Gęślarska", "a/l Subramaniam", "Ng"];
const CHINESE = ["陈伟明", "林美玲", "欧阳志强", "黄丽华", "司马文静"];
const LONGEST = "Tengku Muhammad Wawrzyniec Chrząszczyżewoszycki-Gęślarz bin Tengku Abdul Rahman 欧阳志强 al-Wiśniewski Zamoyski";
const DECK = `Main deck\n${Array.from({ length: 25 }, (_, card) => `2x Lantern Dragon of the ${card + 1}th Night {grade 2}`).join("\n")}`;

function person(place) {
  if (place % 25 === 0) return `${LONGEST} ${place}`;
  return place % 7 === 0 ? CHINESE[place % 5] + CHINESE[place % 3].slice(1) : `${GIVEN[place % 11]} ${FAMILY[(place * 3) % 7]}`;
}

function field(count, size) {
  const members = (team) => Array.from({ length: size }, (_, seat) => ({ name: person(team * size + seat) }));
  return Array.from({ length: count }, (_, place) => ({ name: person(place), members: size > 1 ? members(place) : [] }));
}

async function play(event, round) {
  await event.run({ type: "begin_round", round });
  const tables = (await event.matches(round)).filter((one) => one.table);
  for (const { id } of tables) await event.run({ type: "record_result", match: id, result: "win" });
}

/** Whatever spills out of the place that it is given. */
function spilling() {
  const places = [...document.querySelectorAll(".sheet, .slip, .side, .cards article, .tree, .tree ol, .tree li")];
  const spills = (place) => place.scrollHeight > place.clientHeight + 1 || (!place.closest(".tree") && place.scrollWidth > place.clientWidth + 1);
  return places.filter((place) => (place.matches("li") ? place.firstElementChild.offsetHeight > place.clientHeight : spills(place))).map((place) => place.className || place.tagName);
}

test("on A4 and Letter nothing is cut off, and no sheet of slips or cards runs onto a second page", async (t) => {
  const { server, desk } = await venue(t, { laptop: { ...LAPTOP, locale: "en" } });
  const name = "Otwarte Mistrzostwa Województwa Świętokrzyskiego 2031 · 卡片战斗先导者";
  const playoff = { system: "single-elimination", cut: { places: 32 }, best_of: 3, bracket: { third_place: true } };
  const single = await server.event(field(250, 1), { name, rounds: 1, later_stages: [playoff], decks: { due: "during" } });
  for (const entrant of [1, 2, 8]) {
    await desk.goto(`${single.path}/desk/decks/${entrant}`);
    await desk.evaluate(([path, body]) => fetch(path, { method: "POST", body }), [`/api/v1/tournaments/${single.id}/decks/${entrant}`, DECK]);
  }
  await play(single, 1);
  await single.run({ type: "penalize", entrant: 26, infraction: "other", penalty: "disqualification", note: "Marked sleeves" });
  await single.run({ type: "fix_cut", by_lot: true });
  await play(single, 2);
  const games = await server.event(field(250, 1), { name, rules: "magic" });
  const trio = await server.event(field(83, 3), { name, team_size: 3, best_of: 3 });
  const race = await server.event(field(125, 2), { name, rules: "lotr-race" });
  for (const event of [games, trio]) await event.run({ type: "begin_round", round: 1 });
  await race.run({ type: "begin_round", round: 1, scenario: "Przeprawa przez Mroczną Puszczę" });

  const flowing = ["tables", "standings", "decks", "report"];
  const jobs = [
    ...[...flowing, "names", "slips", "bracket", "cards", "poster", "deck-form"].map((kind) => [kind, single, kind]),
    ...Object.entries({ games, trio, race }).map(([label, event]) => [`slips-${label}`, event, "slips"]),
  ];
  const findings = [];
  await desk.emulateMedia({ media: "print" });
  await desk.setViewportSize({ width: 718, height: 1000 });
  for (const [paper, language] of [["a4", "pl"], ["letter", "ms"], ["letter", "en"]]) {
    await desk.goto(`/language/${language}`);
    for (const [label, event, kind] of jobs) {
      const response = await desk.goto(`${event.path}/desk/print/${kind}?round=1&paper=${paper}`);
      assert.equal(response.status(), 200, label);
      const found = new Set(await desk.evaluate(spilling));
      const pdf = await desk.pdf({ path: `screenshots/paper/${label}-${paper}-${language}.pdf`, preferCSSPageSize: true });
      const [pages, sheets] = [pdf.toString("latin1").match(/\/Type \/Page\b/g).length, await desk.locator(".sheet").count()];
      if (!flowing.includes(kind) && pages !== sheets) found.add(`${sheets} sheets on ${pages} pages`);
      findings.push(...[...found].map((finding) => `${label}, ${paper}, ${language}: ${finding}`));
    }
  }
  assert.deepEqual(findings, []);
});

test("slips are in cutting order, a range can be reprinted, and a mended round has a new revision", async (t) => {
  const { server, desk } = await venue(t);
  const event = await server.event(field(24, 1));
  await event.run({ type: "begin_round", round: 1 });
  const tables = async (query) => {
    await desk.goto(`${event.path}/desk/print/slips${query}`);
    return (await desk.locator(".slip h2").allInnerTexts()).map((heading) => Number(/\d+/.exec(heading)[0]));
  };
  assert.deepEqual(await tables(""), [1, 4, 7, 10, 2, 5, 8, 11, 3, 6, 9, 12]);
  assert.deepEqual(await tables("?from=4&to=6"), [4, 5, 6]);
  const [first, second] = (await event.matches(1)).map((one) => one.entrants[0].number);
  await event.run({ type: "mend", mending: { how: "swap", first, second }, reason: "They sat down wrongly" });
  await desk.goto(`${event.path}/desk/print/tables`);
  assert.match(await desk.locator(".masthead").innerText(), /Revision \W?2/);
});
