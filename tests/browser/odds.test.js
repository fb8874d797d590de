// Will I make the cut? On a phone, and in the settings.

import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, idle, press, sees, venue } from "./harness.js";

const SIX = ["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid"];

test("the chance of making the cut", async (t) => {
  const { server, desk, open } = await venue(t);
  const phone = await open(PHONE);
  const event = await server.event(SIX, { rules: "pokemon" });
  const playoff = { system: "single-elimination", cut: { places: 4 } };
  await event.run({ type: "configure", ending: { after: "rounds", rounds: 1 }, later_stages: [playoff] });
  await event.run({ type: "begin_round", round: 1 });
  const [own, second, third] = await event.matches(1);
  const { code } = (await event.entrants()).find((one) => one.number === own.entrants[0].number);

  await t.test("a phone hears of its odds as results come in, and loses a promise that a correction breaks", async () => {
    await phone.goto(`${event.path}/me/${code}`);
    await sees(phone, "Win and you are in.");
    await event.run({ type: "record_result", match: own.id, result: "draw" });
    await sees(phone, "Your chance is");
    await idle(phone);
    const fetched = [];
    phone.on("request", (request) => fetched.push(request.url()));
    await event.run({ type: "record_result", match: second.id, result: "win" });
    await event.run({ type: "correct_result", match: second.id, result: "double-loss", reason: "Misread" });
    await sees(phone, "You are in, whatever the results.");
    await event.run({ type: "correct_result", match: second.id, result: "draw", reason: "Misread again" });
    await sees(phone, "Your chance is");
    assert.deepEqual(fetched, []);
    await event.run({ type: "record_result", match: third.id, result: "win" });
  });

  await t.test("the organiser turns it off, and it leaves the phone and the standings", async () => {
    await desk.goto(`${event.path}/desk/standings`);
    await sees(desk, "Top 4 cut");
    await desk.goto(`${event.path}/desk/settings/floor`);
    await desk.getByLabel("Show players their chance").uncheck();
    await press(desk, "Save");
    await phone.locator("#odds").waitFor({ state: "detached" });
    await desk.goto(`${event.path}/desk/standings`);
    assert.equal(await desk.locator(".cut-line").count(), 0);
  });
});
