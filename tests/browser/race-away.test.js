// A race whose phone loses the network, and its score sheets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, follow, press, sees, venue } from "./harness.js";

const BOUNCE_MS = 500;

async function racing(t, settings = {}) {
  const { server, desk, open } = await venue(t);
  const teams = [{ name: "Otters", members: [{ name: "Ola" }] }, { name: "Herons", members: [{ name: "Jan" }, { name: "Mei" }] }];
  const event = await server.event(teams, { rules: "lotr-race", ...settings });
  await event.run({ type: "begin_round", round: 1, scenario: "The Ford" });
  const phones = {};
  for (const { name, code } of await event.entrants()) {
    phones[name] = await open(PHONE);
    await phones[name].goto(`${event.path}/me/${code}`);
  }
  await desk.goto(`${event.path}/desk`);
  return { event, desk, phones, tap: (action) => event.run({ type: "race", match: 1, action }) };
}

test("the desk sees that a phone is away, and both are told when its taps clash", async (t) => {
  const { event, desk, phones, tap } = await racing(t);
  const phone = phones.Otters;
  // The other team's phone stays in touch, which says nothing of this one.
  await phone.getByText("You start.").filter({ visible: true }).click();
  await desk.locator("[data-tone=running]").waitFor();
  await phone.waitForTimeout(BOUNCE_MS);
  await sees(phone, "We finished");
  await phone.context().setOffline(true);
  await phone.getByRole("button", { name: "We finished" }).filter({ visible: true }).click();
  await phone.waitForTimeout(BOUNCE_MS);
  await phone.locator(".on [data-face]").click();

  await follow(phone, "Judge and more");
  await sees(phone, "Call a judge");
  await follow(phone, "Back to the race clock");
  await sees(phone, "finished");

  await desk.getByText("phone is away").waitFor({ timeout: 30_000 });
  await tap("stop");
  await phone.context().setOffline(false);
  await sees(desk, "came too late to count: 2");
  await sees(phone, "The desk has been told");
  assert.equal((await event.matches(1))[0].result, "modified-loss");
  await press(desk, "It is dealt with");
  await phone.getByText("The desk has been told").waitFor({ state: "detached" });
});

test("with a phone each, the desk sees that the team on the clock is away", async (t) => {
  const { event, desk, phones } = await racing(t);
  const { entrants, race } = (await event.matches(1))[0];
  const [first, second] = [race.starter, 1 - race.starter].map((side) => phones[entrants[side].name]);
  await first.getByText("You start.").filter({ visible: true }).click();
  for (const [passes, phone] of [first, second, first].entries()) {
    await phone.waitForTimeout(BOUNCE_MS);
    await phone.locator(`.on[data-side="${(race.starter + passes) % 2}"] [data-face]`).click();
  }
  await second.locator(`.on[data-side="${1 - race.starter}"]`).waitFor();
  await second.context().setOffline(true);
  await desk.getByText("phone is away").waitFor({ timeout: 30_000 });
});

test("a team of one hands in a sheet of one, and its opponents see the figures", async (t) => {
  const { phones, tap } = await racing(t);
  for (const action of ["start", "finish", "finish"]) await tap(action);
  const sheet = (phone) => phone.getByRole("group", { name: "Otters" });
  await sheet(phones.Herons).waitFor();
  assert.equal(await sheet(phones.Herons).locator("output").textContent(), "");
  await sheet(phones.Otters).getByLabel("Final threat").first().fill("31");
  await sheet(phones.Otters).getByLabel("Victory points").fill("4");
  await press(phones.Otters, "Hand in the score of Otters");
  await sheet(phones.Herons).locator("output", { hasText: "27" }).waitFor();
  assert.equal(await sheet(phones.Herons).getByLabel("Final threat").first().inputValue(), "31");
});

test("one press saves the heroes of the whole team, swapped too", async (t) => {
  const { phones } = await racing(t, { decks: { extended: true } });
  const phone = phones.Herons;
  await phone.locator("a[data-turns-page]").first().click();
  for (const heroes of [["Ysolde", "Brannoc"], ["Brannoc", "Ysolde"]]) {
    for (const [seat, hero] of heroes.entries()) await phone.locator(`[name=hero-${seat}-0]`).fill(hero);
    await press(phone, "Save the heroes");
    await sees(phone, "The heroes are saved");
    await phone.reload();
    assert.deepEqual(await phone.locator("[name^=hero-][name$='-0']").evaluateAll((boxes) => boxes.map((box) => box.value)), heroes);
  }
});
