import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { PHONE, follow, press, sees, venue } from "./harness.js";

/** Longer than the page's guard against a bounce. */
const BETWEEN_TAPS = 500;

async function tap(phone, name) {
  await wait(BETWEEN_TAPS);
  await (name ? press(phone, name) : phone.locator(".half.on .face").click());
}

const phases = (phone, text) => phone.locator(".half.on .phases", { has: phone.getByText(text).filter({ visible: true }) }).waitFor();
const onClock = (phone, team) => phone.locator(".half.on .team", { hasText: team }).waitFor();

/** One published race, with the starter's phone first. */
async function table(t) {
  const place = await venue(t);
  const event = await place.server.event(["Otters", "Herons"], { rules: "lotr-race" });
  await event.run({ type: "begin_round", round: 1, scenario: "The Long Road" });
  const { entrants } = await place.server.api(`/tournaments/${event.id}/entrants`);
  const match = async () => (await event.matches(1))[0];
  const { race, entrants: seated } = await match();
  const teams = [race.starter, 1 - race.starter].map((side) => ({ side, ...entrants.find(({ name }) => name === seated[side].name) }));
  const phoneOf = async ({ code }) => {
    const phone = await place.open(PHONE);
    await phone.goto(`${event.path}/me/${code}`);
    return phone;
  };
  return { ...place, event, match, teams, phoneOf };
}

test("a match is played on two phones through a pause, a reload, a restart and a lost connection", async (t) => {
  const { server, open, event, match, teams, phoneOf } = await table(t);
  const [first, second] = [await phoneOf(teams[0]), await phoneOf(teams[1])];
  const spectator = await open(PHONE);
  await spectator.goto(event.path);
  await sees(spectator, `Starting team: ${teams[0].name}`);
  assert.equal(await first.locator(".controls button:visible:not(.turn-over)").count(), 0);

  await first.getByText("You start.").filter({ visible: true }).click();
  await onClock(second, teams[0].name);
  await wait(BETWEEN_TAPS);
  await first.locator(".half.on .face").dblclick();
  await onClock(second, teams[1].name);
  assert.equal((await match()).race.turn, 1);

  await tap(second);
  await phases(first, "Quest, Travel");
  await sees(spectator, "Game round 1 · Quest, Travel");
  await tap(second, "Take back");
  await phases(first, "Resource, Planning");

  await tap(first, "Pause");
  await sees(second, "Paused");
  const shown = await second.locator("[data-time]").allTextContents();
  await server.restart();
  await second.reload();
  await sees(second, "Paused");
  assert.deepEqual(await second.locator("[data-time]").allTextContents(), shown);
  await tap(second, "Resume");
  await onClock(first, teams[1].name);

  await first.context().setOffline(true);
  await sees(first, "No connection.");
  for (const turn of [2, 3, 4, 5, 6]) {
    await tap(first);
    await onClock(first, teams[turn % 2].name);
  }
  assert.equal((await match()).race.turn, 1);
  await first.context().setOffline(false);
  await sees(spectator, "Game round 2 · Resource, Planning");
  await onClock(second, teams[0].name);

  await tap(first, "We finished");
  await sees(second, "Your last turn");
  await tap(second, "We finished");
  for (const [phone, team, threat] of [[first, teams[0], "31"], [second, teams[1], "45"]]) {
    const sheet = phone.getByRole("group", { name: team.name });
    await sheet.getByLabel("Final threat").first().fill(threat);
    await sheet.getByLabel("Eliminated").last().check();
    await sheet.getByLabel("Victory points").fill("4");
    assert.equal(await sheet.locator("output").textContent(), String(Number(threat) + 50 + 10 - 4));
    await tap(phone, `Hand in the score of ${team.name}`);
    if (phone === first) await sees(second, "Replace the score handed in: 87");
  }
  await sees(second, `${teams[0].name} must confirm this`);
  await sees(first, `Win for ${teams[0].name}`);
  assert.equal((await match()).result, null);
  await tap(first, "Confirm");
  const scores = [`87 for ${teams[0].name}`, `101 for ${teams[1].name}`];
  await sees(second, `Both finished, scoring ${scores[teams[0].side]} and ${scores[teams[1].side]}`);
  assert.equal((await match()).result, teams[0].side === 0 ? "win" : "loss");
});

test("a shared phone that passes in time without a network is charged rightly and loses on no flag", async (t) => {
  const { desk, event, match, teams, phoneOf } = await table(t);
  const phone = await phoneOf(teams[0]);
  await desk.goto(`${event.path}/desk`);
  await desk.keyboard.type("1\n");
  await desk.getByText("This table’s clock").click();
  await desk.getByLabel("Team").selectOption({ label: teams[0].name });
  await desk.getByLabel("Seconds to add").fill(String(8 - 45 * 60));
  await desk.getByLabel("Reason").fill("A short test");
  await press(desk, "Adjust");
  await sees(phone, "0:08");

  await phone.getByText("You start.").filter({ visible: true }).click();
  await desk.locator("[data-tone=running]").waitFor();
  await phone.context().setOffline(true);
  await tap(phone);
  const shown = await phone.locator(`[data-side="${teams[0].side}"] [data-time]`).textContent();
  await desk.getByRole("button", { name: "Confirm the flag" }).waitFor();
  await phone.context().setOffline(false);
  await desk.getByRole("button", { name: "Confirm the flag" }).waitFor({ state: "hidden" });
  const { result, race } = await match();
  assert.deepEqual([result, race.ending, race.active], [null, null, teams[1].side]);
  assert.equal(`0:0${Math.ceil(race.left_ms[teams[0].side] / 1000)}`, shown);

  // Now the flag really falls, and the other team confirms it on the same phone.
  await tap(phone);
  await tap(phone, "Confirm the flag");
  await sees(phone, `${teams[0].name} ran out of time`);
  await phone.getByLabel("Their code").fill(teams[1].code.toUpperCase());
  await tap(phone, "Confirm");
  await sees(desk, "All rounds are played");
  assert.deepEqual((await match()).race.ending, { how: "out-of-time", team: teams[0].side });
});

test("taps that could not be sent outlive the page", { timeout: 60_000 }, async (t) => {
  const { match, teams, phoneOf } = await table(t);
  const phone = await phoneOf(teams[0]);
  await phone.route("**/commands", (route) => route.abort());
  await phone.getByText("You start.").filter({ visible: true }).click();
  await tap(phone);
  await phone.reload();
  await onClock(phone, teams[1].name);
  await phone.unroute("**/commands");
  while ((await match()).race.turn === 0) await wait(100, null, { signal: t.signal });
  assert.equal((await match()).race.turn, 1);
});

test("a five-team event runs to its end", async (t) => {
  const { server, desk, open } = await venue(t);
  await follow(desk, "New event");
  await desk.getByLabel("Event name").fill("Mill race");
  await desk.getByLabel("Race Against the Shadow").check();
  await desk.getByLabel("Scenario pool").fill("The Long Road\nEscape from Dol Guldur");
  await press(desk, "Create event");
  await sees(desk, "The rulebook advises against “Escape from Dol Guldur”");
  const id = /\/t\/(\w+)/.exec(desk.url())[1];
  for (const team of ["Otters: Aina, Borys", "Herons: Chen, Dewi", "Voles", "Wrens: Ewa", "Newts: Farid, Hana"]) await desk.keyboard.type(`${team}\n`);
  await sees(desk, "For 5 teams, 3 rounds are advised.");
  await sees(desk, "Aina, Borys");

  const begin = async (round, scenario) => {
    await desk.getByLabel("Scenario").fill(scenario);
    await press(desk, `Start round ${round}`);
    await sees(desk, "2 of 2 tables still playing");
  };
  await desk.getByLabel("Minutes a team").fill("30");
  await begin(1, "The Long Road");

  // Table 1 uses a phone, which gets in by the code shown at the desk. Table 2 uses a chess clock.
  const [{ entrants }] = (await server.api(`/tournaments/${id}/rounds/1`)).matches;
  await follow(desk, "Teams");
  await follow(desk, entrants[0].name);
  const phone = await open(PHONE);
  await phone.goto(`/t/${id}`);
  await sees(phone, "30 minutes a team");
  await phone.getByLabel("Your team’s code").fill(await desk.locator(".code").textContent());
  await press(phone, "Open");
  await phone.getByText("You start.").filter({ visible: true }).click();
  await tap(phone);
  await tap(phone, "We finished");
  await follow(desk, "Desk");
  await sees(desk, "To be confirmed:");
  await press(desk, "Confirm");
  await sees(phone, "Your table will appear here when the next round is paired.");
  await desk.keyboard.type("2\n0");

  await begin(2, "Another Road");
  await sees(desk, "“Another Road” is not in the announced pool");
  await desk.keyboard.type("1\n52\n");
  await desk.getByText("Both finished in one phase group").click();
  for (const box of await desk.getByLabel("Rounds completed").all()) await box.fill("6");
  const [left, right] = (await server.api(`/tournaments/${id}/rounds/2`)).matches[1].entrants;
  const needed = ({ name }) => (["Voles", "Wrens"].includes(name) ? 1 : 2);
  assert.equal(await desk.locator("[name^=threat]:invalid").count(), needed(left) + needed(right), "a seat without a name may be empty");
  for (const box of await desk.getByLabel("Final threat").all()) await box.fill("30");
  await press(desk, "Save the result");
  await sees(desk, `drew (both finished, scoring 120 for ${left.name} and 120 for ${right.name})`);

  await begin(3, "The Long Road");
  await desk.keyboard.type("1\n12\n4");
  await press(desk, "Close the event");
  await phone.locator("#night").waitFor();
  const { standings } = await server.api(`/tournaments/${id}/standings`);
  const [byes, wins, draw, modifiedLoss] = [3 * 5, 4 * 5, 2 * 2, 2 * 1];
  assert.equal(standings.reduce((sum, { points }) => sum + points, 0), byes + wins + draw + modifiedLoss);
});
