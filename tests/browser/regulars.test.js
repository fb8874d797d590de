import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, idle, press, sees, venue } from "./harness.js";

const REGULARS = [
  "Aina Yusof", "Borys Wójcik", "Chen Wei", "Daniel Lee", "Ewa Lis", "Farid Noor",
  "Gita Rao", "Hana Sato", "Igor Nowak", "Jola Bąk", "Kim Tan", "Łukasz Żak",
];

/** The twelve play a night of one round, which is closed. */
async function lastWeek(server) {
  const people = [];
  for (const name of REGULARS) people.push(await server.api("/people", { name }));
  const date = new Date(Date.now() - 7 * 86_400_000).toISOString().slice(0, 10);
  const night = await server.event(people.map(({ id, name }) => ({ person: id, name })), { date, rounds: 1 });
  await night.run({ type: "begin_round", round: 1 });
  for (const { id } of await night.matches(1)) await night.run({ type: "record_result", match: id, result: "win" });
  await night.run({ type: "close" });
  return people;
}

test("week 2 takes three clicks besides ticking who is here, and adds nobody to the list", async (t) => {
  const { server, desk } = await venue(t);
  await lastWeek(server);
  await desk.goto("/");
  await press(desk, "Same as last week");
  for (const name of REGULARS) await desk.getByRole("checkbox", { name }).check();
  await press(desk, "Enter those ticked");
  await desk.locator("#last-players").waitFor({ state: "detached" });
  await press(desk, "Start round 1");
  await sees(desk, "Round 1 of");
  const { matches } = await server.api(`/tournaments/${/\/t\/(\w+)/.exec(desk.url())[1]}/rounds/1`);
  assert.deepEqual(matches.flatMap((one) => one.entrants.map(({ name }) => name)).sort(), REGULARS.toSorted());
  assert.equal((await server.api("/people")).people.length, REGULARS.length);
});

test("Enter takes the regular who is marked, and a new name is still a name and Enter", async (t) => {
  const { server, desk } = await venue(t);
  const people = await lastWeek(server);
  const event = await server.event(["First"]);
  await desk.goto(`${event.path}/desk`);
  const type = async (text, marked, ...keys) => {
    await desk.locator("#new-name").pressSequentially(text);
    if (marked) await desk.getByRole("option", { name: marked, selected: true }).waitFor();
    for (const key of [...keys, "Enter"]) await desk.keyboard.press(key);
    await idle(desk);
  };
  await type("lukasz", "Łukasz Żak");
  await type("Dan Lee", "Add “Dan Lee” as someone new");
  await type("Ewa", "Ewa Lis", "ArrowDown");
  await type("Ana", "Add “Ana” as someone new");
  await type("Zenon Mróz");
  await sees(desk, "Zenon Mróz");
  assert.deepEqual((await event.entrants()).map(({ name }) => name), ["First", "Łukasz Żak", "Dan Lee", "Ewa", "Ana", "Zenon Mróz"]);
  assert.equal((await server.api(`/tournaments/${event.id}/me`, undefined, people.at(-1).code)).name, "Łukasz Żak");
});

test("a pass joins tonight in one tap, stays on the phone, and shows the table", async (t) => {
  const { server, open } = await venue(t);
  const [{ code }] = await lastWeek(server);
  const event = await server.event(["First"]);
  const phone = await open(PHONE);
  await phone.goto(`/pass/${code}`);
  await press(phone, "Join");
  await phone.getByRole("button", { name: "Join", exact: true }).waitFor({ state: "detached" });
  assert.deepEqual((await event.entrants()).map(({ name }) => name), ["First", REGULARS[0]]);
  await event.run({ type: "begin_round", round: 1 });
  await phone.goto("/shop/owner");
  await phone.getByRole("link", { name: "My pass" }).first().click();
  await sees(phone, "Table 1");
});
