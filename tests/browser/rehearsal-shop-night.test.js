// A shop night in Malay, through the pages alone: one organiser, a printer and a projector, and no phones.
// The draw is random, so the test keeps its own score from the printed pairings and holds the standings to that.

import assert from "node:assert/strict";
import test from "node:test";
import { LAPTOP, PASSWORD, Server, follow, launch, openWindow, press, sees } from "./harness.js";

const PASTED = [
  "Ahmad", "Nurul Izzah", "Tan Wei Ming", "Ahmad", "Kavitha a/p Raju", "Muhammad Hafiz bin Abdul Rahman",
  "Siti Aminah", "Lim Jia Hui", "Farid", "Dayang Suria", "Arjun", "Zulaikha",
];
const ON_TIME = PASTED.map((name, place) => (name === "Ahmad" ? `Ahmad #${place + 1}` : name));
const LATE = "Chong Mei Ling";
const EVERYONE = [...ON_TIME, LATE];
const [LEFT, RIGHT, DRAW] = ["1", "2", "0"];

/** The texts of the `parts` of each row. */
const read = (rows, parts) => rows.evaluateAll((all, parts) => all.map((row) => [...row.querySelectorAll(parts)].map((part) => part.textContent.trim())), parts);

/** Counts actions, each a link opened, a click or a form sent, and also their steps, each a field or a click. */
function tally() {
  const count = { actions: 0, steps: 0 };
  const act = async (...steps) => {
    count.actions += 1;
    count.steps += steps.length;
    for (const step of steps) await step();
  };
  return { count, act };
}

/** Opens a page of the Print tab, and returns to the desk with what was on it. */
async function print(desk, name, rows = "tbody tr", parts = "td") {
  await follow(desk, "Cetak");
  const [paper] = await Promise.all([desk.context().waitForEvent("page"), press(desk, name)]);
  await paper.locator(rows).first().waitFor();
  await paper.waitForLoadState();
  const printed = await read(paper.locator(rows), parts);
  await paper.close();
  await follow(desk, "Urus");
  await desk.waitForURL(/\/desk$/);
  return printed;
}

/** Prints a round's pairings, and checks that the list by name, the slips and the projector all agree with them. */
async function postPairings(desk, screen, round) {
  const rows = await print(desk, "Pasangan ikut meja");
  const tables = rows.filter(([table]) => table !== "–").map(([table, left, , right]) => ({ table, left, right }));
  const byes = rows.filter(([table]) => table === "–").map(([, name]) => name);
  const seats = [...tables.flatMap(({ table, left, right }) => [[table, left], [table, right]]), ...byes.map((name) => ["–", name])].sort();
  assert.deepEqual(seats.map(([, name]) => name).sort(), EVERYONE.toSorted());
  assert.equal(byes.length, 1);

  assert.deepEqual((await print(desk, "Pasangan ikut nama")).map((row) => row.slice(0, 2)).sort(), seats);
  const slips = await print(desk, "Slip keputusan", ".slip", "h2, .who");
  const unnumbered = (text) => text.replace(/(?<!Ahmad) #\d+$/, "");
  assert.deepEqual(slips.map((slip) => slip.map(unnumbered)).sort(), tables.map(({ table, left, right }) => [`Meja ${table}`, left, right]));
  await sees(screen, `Pusingan ${round} daripada 4`);
  await sees(screen, LATE);
  assert.deepEqual((await read(screen.locator("#lines li"), "b, span")).sort(), seats);
  return { tables, bye: byes[0] };
}

/** Types one slip in, with no click to find the field. */
async function enter(desk, round, match, result) {
  const { table, left, right } = match;
  const keys = [...table, "Enter", result];
  assert.ok(keys.length <= 5, "a result takes at most five keystrokes");
  await desk.locator("#table-number:focus").waitFor();
  for (const key of keys.slice(0, -1)) await desk.keyboard.press(key);
  await desk.locator(".contenders").waitFor();
  assert.deepEqual(await desk.locator(".contenders legend").allTextContents(), [left, right]);
  await desk.keyboard.press(keys.at(-1));
  const said = { [LEFT]: `${left} menewaskan ${right}`, [RIGHT]: `${right} menewaskan ${left}`, [DRAW]: `${left} dan ${right} seri` };
  await sees(desk, `Pusingan ${round}, meja ${table}: ${said[result]}.`);
  match.result = result;
}

/** Each player's points, and wins, losses and draws, by the organiser's own count. */
function score(rounds) {
  const matches = rounds.flatMap(({ tables }) => tables);
  return EVERYONE.map((name) => {
    const played = matches.filter(({ left, right }) => left === name || right === name);
    const won = played.filter(({ left, result }) => result === (left === name ? LEFT : RIGHT)).length;
    const drawn = played.filter(({ result }) => result === DRAW).length;
    const points = won + rounds.filter(({ bye }) => bye === name).length;
    return [name, String(points), `${points}–${played.length - won - drawn}–${drawn}`];
  }).sort();
}

const scored = (standings) => standings.map((row) => row.slice(1, 4)).sort();

test("a 13-player shop night runs in Malay on paper and a projector, through a late arrival, a wrong result and a crash", async (t) => {
  const [server, browser] = await Promise.all([Server.start(), launch()]);
  const [desk, screen] = await Promise.all([1, 2].map(() => openWindow(browser, server, { ...LAPTOP, locale: "ms-MY" })));
  t.after(async () => {
    await browser.close();
    await server.stop();
    assert.deepEqual([...desk.faults, ...screen.faults], []);
  });

  // From the link that the program prints on its very first start, to published pairings.
  const { count, act } = tally();
  const fill = (label, text) => () => desk.getByLabel(label).fill(text);
  await act(() => desk.goto(server.invitation));
  await act(fill("Nama anda", "Kak Ros"), fill("Kata laluan", PASSWORD), () => press(desk, "Simpan dan teruskan"));
  await act(() => follow(desk, "Pertandingan baharu"));
  await act(fill("Nama pertandingan", "Malam Vanguard Kedai Seri Kad"), () => press(desk, "Cipta pertandingan"));
  await sees(desk, "Daftarkan pesaing");
  await act(fill("Satu nama sebaris", PASTED.join("\n")), () => press(desk, "Tambah pesaing ini"));
  await sees(desk, "Lebih daripada seorang pesaing bernama Ahmad");
  await act(() => press(desk, "Mulakan pusingan 1"));
  await sees(desk, "Mengumumkan pusingan 1.");
  assert.deepEqual(count, { actions: 6, steps: 10 });

  await follow(desk, "Cetak");
  await screen.goto(await desk.getByRole("link", { name: "Buka halaman projektor" }).getAttribute("href"));
  await screen.evaluate(() => (window.neverReloaded = true));
  const seated = await read(screen.locator("#lines li"), "b, span");
  assert.deepEqual(seated.map(([, name]) => name).sort(), ON_TIME.toSorted());

  // The thirteenth player is given the bye, and nobody has to move.
  await follow(desk, "Pesaing");
  await desk.getByLabel("Tambah pesaing", { exact: true }).fill(LATE);
  await desk.keyboard.press("Enter");
  await follow(desk, "Tempatkan dalam pusingan 1");
  const seating = desk.locator("form", { hasText: "Tempatkan pesaing yang tiada meja" });
  await seating.getByLabel("Dalam pusingan ini").selectOption({ label: "Bye" });
  await press(seating, "Lihat perubahan");
  await desk.getByLabel("Sebab").fill("Tiba lewat");
  await press(desk, "Buat perubahan ini");
  await sees(desk, "Mengubah pusingan 1 secara manual.");
  const rounds = [await postPairings(desk, screen, 1)];
  assert.equal(rounds[0].bye, LATE);
  assert.deepEqual((await read(screen.locator("#lines li"), "b, span")).filter(([, name]) => name !== LATE), seated);

  const startNext = async () => {
    const round = rounds.length + 1;
    await sees(screen, `Kedudukan selepas pusingan ${round - 1}`);
    const between = tally();
    await between.act(() => press(desk, `Mulakan pusingan ${round}`));
    await sees(screen, `Pusingan ${round} daripada 4`);
    await sees(desk, "6 daripada 6 meja masih bermain");
    assert.ok(between.count.actions <= 2, "the next round is published at most two actions after the last result");
    rounds.push(await postPairings(desk, screen, round));
    return rounds.at(-1).tables;
  };
  for (const match of rounds[0].tables) await enter(desk, 1, match, LEFT);
  const second = await startNext();

  // Round 1's first slip was misread. Round 2 is under way, so its pairings are kept.
  await enter(desk, 2, second[0], RIGHT);
  const [misread] = rounds[0].tables;
  await follow(desk, "1");
  await sees(desk, "Anda sedang melihat pusingan 1");
  await follow(desk, "Betulkan");
  await desk.getByLabel("Sebab").fill("Slip tersalah baca");
  await desk.getByRole("group", { name: misread.right, exact: true }).getByRole("button").click();
  await sees(desk, `Membetulkan pusingan 1, meja 1: ${misread.right} menewaskan ${misread.left}.`);
  await desk.getByRole("link", { name: "Baiki pusingan 2" }).waitFor();
  misread.result = RIGHT;
  assert.deepEqual(scored(await print(desk, "Kedudukan")), score(rounds.slice(0, 1)));

  // The server is killed with the clock running and half of the results in. Nobody reloads or signs in again.
  await press(desk, "Mula main sekarang");
  await sees(screen, /^2[45]:\d\d$/);
  for (const match of second.slice(1, 3)) await enter(desk, 2, match, LEFT);
  const ends = () => screen.locator("[data-ends]").getAttribute("data-ends");
  const before = await ends();
  await server.kill();
  for (const page of [desk, screen]) await sees(page, "Tiada sambungan ke pertandingan.");
  await server.restart();
  for (const page of [desk, screen]) await page.locator("#offline").waitFor({ state: "hidden" });
  await enter(desk, 2, second[3], DRAW);
  await sees(desk, "2 daripada 6 meja masih bermain");
  assert.equal(await desk.getByRole("timer").locator("[data-ends]").getAttribute("data-ends"), before);
  assert.equal(await ends(), before);
  for (const match of second.slice(4)) await enter(desk, 2, match, RIGHT);

  for (const round of [3, 4]) {
    for (const match of await startNext()) await enter(desk, round, match, match.table % 2 ? LEFT : RIGHT);
  }
  const meetings = rounds.flatMap(({ tables }) => tables.map(({ left, right }) => [left, right].sort().join()));
  assert.equal(new Set(meetings).size, 24, "nobody meets twice");
  assert.equal(new Set(rounds.map(({ bye }) => bye)).size, 4, "nobody has two byes");

  await sees(desk, "Semua pusingan telah dimainkan");
  await press(desk, "Tutup pertandingan");
  await sees(desk, "Pertandingan telah tamat");
  const final = await print(desk, "Kedudukan");
  assert.deepEqual(scored(final), score(rounds));
  const points = final.map((row) => Number(row[2]));
  assert.deepEqual(points, points.toSorted((a, b) => b - a));
  await sees(desk.getByText("Tempat pertama:"), final[0][1]);
  assert.deepEqual(await print(desk, "Laporan penganjur"), final);
  await sees(screen, "Kedudukan akhir");
  assert.deepEqual(await read(screen.locator("#lines li"), "b, span, small"), final.map(([rank, name, points]) => [`${rank}.`, name, `${points} mata`]));
  assert.equal(await screen.evaluate(() => window.neverReloaded), true);

  await follow(desk, "Sejarah");
  for (const reason of ["Tiba lewat", "Slip tersalah baca"]) await sees(desk.locator(".history li", { hasText: reason }), "Kak Ros");
});
