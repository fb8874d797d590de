import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { BINARY, LAPTOP, PHONE, follow, press, sees, signIn, venue } from "./harness.js";

const SIX = ["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid"];
const results = async (event, round = 1) => (await event.matches(round)).map(({ result }) => result);

async function playing(t, names = SIX, settings = {}) {
  const place = await venue(t);
  const event = await place.server.event(names, settings);
  await event.run({ type: "begin_round", round: 1 });
  await place.desk.goto(`${event.path}/desk`);
  return { ...place, event };
}

test("keys typed ahead of a slow server land on the right tables", async (t) => {
  const { desk, event } = await playing(t, SIX, { rules: "magic" });
  await desk.route("**/desk**", (route) => setTimeout(() => route.continue().catch(() => {}), 150));
  await desk.keyboard.type("3\n41\n12\n8");
  await sees(desk, "Round 1 is complete");
  const games = (await event.matches(1)).map(({ games }) => Object.values(games).join("-"));
  assert.deepEqual(games, ["2-0-0", "0-0-3", "1-2-0"]);
});

test("namesakes typed ahead of a slow server are both entered", async (t) => {
  const { server, desk } = await venue(t);
  const event = await server.event(["Aina"]);
  await desk.goto(`${event.path}/desk`);
  await desk.route("**/desk/do", (route) => setTimeout(() => route.continue().catch(() => {}), 500));
  await desk.getByLabel("Add a player").pressSequentially("Ahmad\nAhmad\nBorys\n");
  await sees(desk, "Registered Borys.");
  assert.deepEqual((await desk.locator("#roster .name").allTextContents()).sort(), ["Ahmad", "Ahmad", "Aina", "Borys"]);
});

test("a second, different result is refused and overwrites nothing", async (t) => {
  const { desk, event } = await playing(t);
  await desk.keyboard.type("1\n");
  await desk.locator(".contenders").waitFor();
  await event.run({ type: "record_result", match: 1, result: "win" });
  await desk.keyboard.type("2");
  await sees(desk, "Table 1 already has a different result");
  await sees(desk, "Typing is on hold");
  await desk.keyboard.type("3\n1");
  await desk.keyboard.press("Escape");
  await desk.keyboard.type("2\n2");
  await sees(desk, "1 of 3 tables still playing");
  assert.deepEqual(await results(event), ["win", "loss", null]);
});

test("an unknown table holds the keys until Escape, and a result is undone from its notice", async (t) => {
  const { desk, event } = await playing(t);
  await desk.keyboard.type("9\n");
  await sees(desk, "Round 1 has no table or player “9”.");
  await desk.keyboard.type("13\n1");
  assert.equal(await desk.getByLabel("Result in round 1").inputValue(), "9");
  await desk.keyboard.press("Escape");
  await desk.keyboard.type("2\n1");
  await sees(desk, /Round 1, table 2: \w+ beat \w+\./);
  await press(desk, "Undo");
  await sees(desk, "Undid: Round 1, table 2");
  assert.deepEqual(await results(event), [null, null, null]);
});

test("a live update keeps the focus and what is being typed", async (t) => {
  const { desk, event } = await playing(t);
  await follow(desk, "Players");
  await desk.getByLabel("Add a player").pressSequentially("Graży");
  await event.run({ type: "register", entrants: [{ name: "Hana" }] });
  await sees(desk, "Hana");
  await desk.keyboard.type("na\n");
  await sees(desk, "Registered Grażyna.");
});

test("a needed rematch waits for the organiser and is then marked in public", async (t) => {
  const { desk, event } = await playing(t, ["Aina", "Borys"], { rounds: 2 });
  await desk.keyboard.type("1\n1");
  await press(desk, "Start round 2");
  await sees(desk, "Round 2 cannot be paired without a rematch.");
  await press(desk, "Allow a rematch");
  await sees(desk, "1 of 1 table still playing");
  await desk.goto(event.path);
  await sees(desk, "A rematch allowed by the organiser");
});

test("a phone shows a lost server, and catches up with its clock intact when it returns", async (t) => {
  const { server, event, open } = await playing(t);
  const phone = await open(PHONE);
  await event.run({ type: "start_clock", round: 1 });
  await phone.clock.install({ time: Date.now() + 3_600_000 });
  await phone.goto(event.path);
  await sees(phone, /^2[45]:\d\d$/);
  const ends = await phone.locator("[data-ends]").getAttribute("data-ends");
  await server.kill();
  await sees(phone, "No connection to the event.");
  await server.restart();
  await event.run({ type: "record_result", match: 2, result: "draw" });
  await sees(phone, "Draw");
  assert.equal(await phone.locator("#offline").isVisible(), false);
  assert.equal(await phone.locator("[data-ends]").getAttribute("data-ends"), ends);
});

test("an imported sheet shows its standings and is played on; a broken one is refused by its line", async (t) => {
  const { desk } = await venue(t);
  const sheet = execFileSync(BINARY, "simulate --entrants 21 --rounds 3 --rules magic --seed 4 --format csv".split(" "));
  const ranked = JSON.parse(execFileSync(BINARY, "simulate --entrants 21 --rounds 3 --rules magic --seed 4 --format json".split(" ")));
  const upload = async (text) => {
    await desk.getByLabel("Results sheet").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
    await press(desk, "Import");
  };
  await follow(desk, "Import a results sheet");
  await desk.getByLabel("Event name").fill("Taken over");
  await desk.getByLabel("Magic: The Gathering").check();
  await upload("round,table,player1,player2,result\n1,1,Aina,Borys,02-Jan\n");
  await sees(desk, /because of line 2: "02-Jan" is a score that a spreadsheet made into a date/);
  await upload(sheet);
  await sees(desk, "Imported 3 rounds");
  await follow(desk, "Standings");
  await desk.locator("tbody").waitFor();
  const shown = await desk.locator("tbody tr").evaluateAll((rows) => rows.map((row) => `${row.cells[0].textContent} ${row.querySelector("a").textContent}`));
  assert.deepEqual(shown.sort(), ranked.standings.map(({ rank, name }) => `${rank} ${name}`).sort());
  await follow(desk, "Desk");
  await press(desk, "Start round 4");
  await sees(desk, "10 of 10 tables still playing");
});

test("an event can be run without scripts", async (t) => {
  const { server, open } = await venue(t, { command: "demo" });
  const desk = await open({ ...LAPTOP, javaScriptEnabled: false });
  await signIn(desk, server);
  const event = await server.event(["Aina"]);
  await desk.goto(`${event.path}/desk`);
  await desk.getByLabel("Add a player").fill("Borys");
  await press(desk, "Add");
  await press(desk, "Start round 1");
  await follow(desk, "Result");
  await press(desk, "1 Win");
  await press(desk, "Close the event");
  await sees(desk, "The event is finished");
  assert.deepEqual(await results(event), ["win"]);
});
