import assert from "node:assert/strict";
import test from "node:test";

import { LAPTOP, PASSWORD, PHONE, follow, idle, press, sees, unreliable, venue } from "./harness.js";

const REGULARS = ["Aina Yusof", "Borys Wójcik", "Chen Wei", "Dewi Lee", "Ewa Lis", "Farid Noor", "Gita Rao", "Hugo Brown", "Igor Nowak", "Jola Bąk", "Kim Tan", "Kimberly Ng"];
const WALK_INS = ["Omar Said", "Priya Nair", "Rafał Król", "Siti Ismail"];

/** Without waiting for the page, as someone with a queue in front of them does. */
async function type(page, keys) {
  await page.keyboard.type(keys);
  await page.waitForFunction(() => !document.querySelector("[data-panel]") && !document.querySelector("[data-keyed]")?.value);
  await idle(page);
}

const idOf = (page) => /\/t\/(\w+)/.exec(page.url())[1];

async function setUp(page, name, fields) {
  await page.goto("/new");
  await page.getByLabel("Event name").fill(name);
  await page.getByText("Fee, prizes and tables").click();
  for (const [field, value] of Object.entries(fields)) await page.locator(`[name="${field}"]`).fill(value);
}

test("an employee runs sixteen players and a side event from the door to the cash-up", async (t) => {
  const { server, desk: owner, open } = await venue(t);
  for (const name of REGULARS) await server.api("/people", { name });
  await follow(owner, "Staff");
  await owner.getByLabel("Full name").fill("Zofia Mazur");
  await owner.getByLabel("Sees the cash-up").check();
  await press(owner, "Add");
  const desk = await open(LAPTOP);
  await desk.goto(await owner.getByRole("link", { name: "Open it on this computer" }).getAttribute("href"));
  await desk.locator("[name=password]").fill(PASSWORD);
  await desk.keyboard.press("Enter");
  await desk.waitForURL("/");

  await setUp(desk, "Friday", { fee: "5", "prize-0-share": "40", "win-item": "Booster" });
  await desk.getByLabel("Currency").selectOption("EUR");
  await sees(desk.locator("#prize-preview"), "€32.00 credit");
  await press(desk, "Create event");
  await follow(desk, "Door");
  await sees(desk, "At the door: €5.00");
  const main = idOf(desk);
  // Three letters, Enter and the method. The two Kims take a letter more, which makes six keys.
  const keys = [...REGULARS.slice(0, 10).map((name, place) => `${name.slice(0, 3).toLowerCase()}\n${(place % 2) + 1}`), "kim\na3", "kim\na4"];
  for (const typed of [...keys, ...WALK_INS.map((name, place) => `${name}\n${place ? 1 : 0}`)]) await type(desk, typed);
  await sees(desk, "Here and paid: 15");

  await follow(desk, "On to the desk");
  const play = async (round, drops = "") => {
    await press(desk, `Start round ${round}`);
    await sees(desk, `Result in round ${round}`);
    const { matches } = await server.api(`/tournaments/${main}/rounds/${round}`);
    const tables = matches.filter(({ table }) => table);
    await desk.locator("[data-keyed]").focus();
    for (const { table, entrants } of tables) await type(desk, table === 1 ? `${entrants[1].name}\n${drops}1` : `${table}\n1`);
    return tables[0].entrants;
  };
  const [stays, leaves] = await play(1, "*");
  assert.deepEqual((await server.api(`/tournaments/${main}/entrants`)).entrants.filter(({ active }) => !active).map(({ name }) => name), [leaves.name]);

  await setUp(desk, "Side", { fee: "2", queue: "2" });
  await press(desk, "Create event");
  await follow(desk, "Door");
  await sees(desk, "At the door: €2.00");
  for (const { name } of [leaves, stays]) await type(desk, `${name}\n1`);
  await sees(desk, `${stays.name} is still in Friday`);
  await sees(desk, "This queue is full");
  await press(desk, "Drop there and join");
  await sees(desk, "Dropped from the other event");
  await follow(desk, "On to the desk");
  await press(desk, "Start round 1");
  await sees(desk, "Result in round 1");
  assert.equal((await server.api(`/tournaments/${idOf(desk)}/rounds/1`)).matches[0].table, 8);

  await desk.goto(`/t/${main}/desk`);
  for (const round of [2, 3, 4]) await play(round);
  await sees(desk, "One player still owes €5.00");
  await press(desk, "Close the event");
  await sees(desk, "The event is finished");
  await follow(desk, "Till");
  await press(desk, "Card");
  await sees(desk, "Nobody owes anything");
  await follow(desk, "Prizes");
  await press(desk, "Collected");
  await sees(desk, "collected");
  await desk.goto("/cash-up");
  assert.deepEqual(await desk.locator(".takings dd").allTextContents(), ["€44.00", "€30.00", "€5.00", "€0.00", "€79.00"]);
  assert.ok((await server.api(`/tournaments/${main}/history`)).entries.every(({ who }) => who === "Zofia Mazur"));
});

test("at the door, a mistyped name takes nobody's money, and a lost answer sent again takes it once", async (t) => {
  const { server, desk } = await venue(t);
  const event = await server.event(["Hugo Brown", "Aina Yusof"], { fee: 500 });
  const taken = async () => (await server.api(`/tournaments/${event.id}/till`)).taken.cash;
  await desk.goto(`${event.path}/desk/door`);
  await desk.keyboard.type("hgo\n1ain\n1");
  await sees(desk, "Typing is on hold");
  assert.deepEqual([await taken(), (await event.entrants()).length], [0, 2]);

  await desk.keyboard.press("Escape");
  await idle(desk);
  (await unreliable(desk))();
  await desk.keyboard.type("hug\n1");
  await press(desk, "Send again");
  await sees(desk, "Here and paid: 1");
  assert.equal(await taken(), 500);
});

test("a phone follows a match that is moved, and drops an announcement when its time is up", async (t) => {
  const { server, desk, open } = await venue(t);
  const event = await server.event(["Aina", "Borys"]);
  await event.run({ type: "begin_round", round: 1 });
  await event.run({ type: "configure", floor: { tables_out: [1] } });
  const phone = await open(PHONE);
  await phone.clock.install();
  await phone.goto(`${event.path}/me/${(await event.entrants())[0].code}`);
  await desk.goto(`${event.path}/desk`);
  await follow(desk, "Move to another table");
  await desk.getByLabel("New table").fill("14");
  await press(desk, "Move");
  await sees(phone.locator(".own-table"), "14");

  await event.run({ type: "announce", text: "Pizza is here", minutes: 1 });
  await sees(phone, "Pizza is here");
  await phone.context().setOffline(true);
  await phone.clock.runFor(61_000);
  await phone.getByText("Pizza is here").waitFor({ state: "hidden" });
});

test("a 1366 by 768 laptop shows the format and eight open tables, under the browser's own bars", async (t) => {
  const { server, desk } = await venue(t, { laptop: { viewport: { width: 1366, height: 660 } } });
  const event = await server.event(Array.from({ length: 70 }, (_, place) => `Guest ${place}`), { rounds: 7, later_stages: [{ system: "single-elimination", cut: { places: 8 } }] });
  await event.run({ type: "begin_round", round: 1 });
  await desk.goto(`${event.path}/desk`);
  await sees(desk, "7 rounds, top 8");
  const inView = await desk.locator("#tables > li").evaluateAll((rows) => rows.filter((row) => row.getBoundingClientRect().bottom <= innerHeight).length);
  assert.ok(inView >= 8, String(inView));
});
