// What appears or changes under the pointer or the focus takes no press that was meant for what was there.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { PHONE, idle, press, signIn, unreliable, venue } from "./harness.js";

const SIX = ["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid"];
/** Longer than the page waits for a second press. */
const A_WHILE = 700;

const named = (within, name) => within.getByRole("button", { name, exact: true }).first();
const row = (page, name) => page.locator("#roster li", { hasText: name });

async function middle(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("one press is one action", async (t) => {
  const { server, desk, open } = await venue(t, { command: "demo" });
  const phone = await open(PHONE);
  await signIn(phone, server);

  /** `done` tells what has happened since the page was opened. */
  async function start(page, address, { playing = true, ...settings } = {}) {
    const event = await server.event(SIX, settings);
    if (playing) for (const type of ["begin_round", "start_clock"]) await event.run({ type, round: 1 });
    const { version } = (await event.history()).at(-1);
    await page.goto(event.path + address);
    return { event, done: () => idle(page).then(async () => (await event.history(version)).map(({ what }) => what)) };
  }
  const atTheDoor = (page) => start(page, "/desk/players", { playing: false, entry: { check_in: true } });

  await t.test("a second click on Result picks nothing in the panel that opens under it", async () => {
    const { done } = await start(desk, "/desk");
    const spot = await middle(desk.getByRole("link", { name: "Result", exact: true }).first());
    await desk.mouse.click(...spot);
    await idle(desk);
    await desk.mouse.click(...spot);
    assert.deepEqual(await done(), []);
    await desk.keyboard.type("1");
    assert.equal((await done()).length, 1, "and a key works at once");
  });

  await t.test("a double-tap checks in once, while the next row takes a tap at once and the same one soon after", async () => {
    const { done } = await atTheDoor(phone);
    await middle(named(row(phone, "Borys"), "Here"));
    const [aina, borys] = [await middle(named(row(phone, "Aina"), "Here")), await middle(named(row(phone, "Borys"), "Here"))];
    for (const spot of [aina, aina, borys]) {
      await phone.touchscreen.tap(...spot);
      await idle(phone);
    }
    assert.deepEqual(await done(), ["Checked in Aina.", "Checked in Borys."]);
    await wait(A_WHILE);
    await phone.touchscreen.tap(...borys);
    assert.equal((await done()).length, 3);
  });

  await t.test("an impatient second click, just as a slow answer shows, does not resume what the first paused", async () => {
    const { done } = await start(desk, "/desk");
    await desk.route("**/do", (route) => wait(A_WHILE).then(() => route.continue()), { times: 1 });
    const spot = await middle(named(desk, "Pause"));
    await desk.mouse.click(...spot);
    await idle(desk);
    await desk.mouse.click(...spot);
    assert.equal((await done()).length, 1);
  });

  for (const key of ["Enter", "Space"]) {
    await t.test(`${key} pressed twice or held marks someone as paid once`, async () => {
      const { done } = await atTheDoor(desk);
      for (let time = 0; time < 2; time++) {
        await named(row(desk, "Aina"), "Paid").press(key);
        await idle(desk);
      }
      await named(row(desk, "Borys"), "Paid").focus();
      await desk.keyboard.down(key);
      await wait(A_WHILE);
      await desk.keyboard.down(key);
      await desk.keyboard.up(key);
      assert.deepEqual(await done(), ["Marked Aina as paid.", "Marked Borys as paid."]);
    });
  }

  await t.test("Enter twice in a correction's reason picks no result", async () => {
    const { event } = await start(desk, "/desk");
    await event.run({ type: "record_result", match: 1, result: "loss" });
    await desk.goto(`${event.path}/desk?table=1`);
    await desk.locator("#reason").pressSequentially("Misread\n\n");
    await idle(desk);
    assert.equal((await event.matches(1))[0].result, "loss");
  });

  await t.test("a button that someone else has just flipped takes no key, and none that was already down", async () => {
    const { event, done } = await atTheDoor(desk);
    await named(row(desk, "Aina"), "Paid").focus();
    await desk.keyboard.down("Space");
    await event.run({ type: "check_in", entrant: 1, paid: true });
    await row(desk, "Aina").locator("[aria-pressed=true]").waitFor();
    await desk.keyboard.up("Space");
    assert.deepEqual(await done(), ["Marked Aina as paid."]);
  });

  await t.test("a button that changes while the pointer is down takes no click", async () => {
    const { event, done } = await atTheDoor(desk);
    await desk.mouse.move(...(await middle(named(row(desk, "Aina"), "Here"))));
    await desk.mouse.down();
    await event.run({ type: "check_in", entrant: 1, checked_in: true });
    await wait(2 * A_WHILE);
    await desk.mouse.up();
    assert.deepEqual(await done(), ["Checked in Aina."]);
  });

  await t.test("a row that a live update has just moved under the pointer takes no click", async () => {
    const { event, done } = await atTheDoor(desk);
    const spot = await middle(named(row(desk, "Chen"), "Remove"));
    await desk.mouse.move(...spot);
    await event.run({ type: "remove", entrant: 3 });
    await desk.waitForFunction(() => !document.getElementById("roster").textContent.includes("Chen"));
    await desk.mouse.click(...spot);
    assert.equal((await done()).length, 1);
  });

  await t.test("a row that a live update has just moved takes no tap, wherever the finger was last", async () => {
    const { event, done } = await atTheDoor(phone);
    const spot = await middle(named(row(phone, "Chen"), "Remove"));
    await wait(A_WHILE);
    await event.run({ type: "remove", entrant: 3 });
    await phone.waitForFunction(() => !document.getElementById("roster").textContent.includes("Chen"));
    await phone.touchscreen.tap(...spot);
    assert.equal((await done()).length, 1);
    await wait(2 * A_WHILE);
    await phone.touchscreen.tap(...spot);
    assert.equal((await done()).length, 2, "and a moment later it does");
  });

  await t.test("trying again after a lost answer does not act on the row that has taken its place", async () => {
    const { done } = await atTheDoor(desk);
    const loseAnswer = await unreliable(desk);
    const spot = await middle(named(row(desk, "Chen"), "Remove"));
    loseAnswer();
    await desk.mouse.click(...spot);
    await desk.getByText("Chen · Remove:").waitFor();
    await row(desk, "Chen").waitFor({ state: "detached" });
    await wait(2 * A_WHILE);
    await desk.mouse.click(...spot);
    assert.equal((await done()).length, 1);
    await press(desk, "Send again");
    await wait(A_WHILE);
    await desk.mouse.click(...spot);
    assert.equal((await done()).length, 2, "and once that is answered, the place works again");
  });

  await t.test("the notice's Undo takes no press meant for the button that it covers", async () => {
    const { done } = await atTheDoor(desk);
    await press(row(desk, "Aina"), "Here");
    const undo = await middle(named(desk, "Undo"));
    await named(desk, "Dismiss").click();
    await named(row(desk, "Borys"), "Here").evaluate((button, [x, y]) => Object.assign(button.style, { position: "fixed", left: `${x - 20}px`, top: `${y - 20}px` }), undo);
    for (let time = 0; time < 2; time++) {
      await desk.mouse.click(...undo);
      await idle(desk);
    }
    assert.deepEqual(await done(), ["Checked in Aina.", "Checked in Borys."]);
  });

  await t.test("the page that a link leads to takes no second press, even before its other scripts arrive", async () => {
    const { event, done } = await start(desk, "/desk", { playing: false });
    const spot = await middle(named(desk, "Start round 1"));
    await desk.goto(`${event.path}/desk/history`);
    const link = desk.getByRole("link", { name: "Desk", exact: true });
    await link.evaluate((one, [x, y]) => Object.assign(one.style, { position: "fixed", zIndex: 1, left: `${x - 20}px`, top: `${y - 20}px` }), spot);
    await desk.route("**/main.js", (route) => wait(A_WHILE).then(() => route.continue()), { times: 1 });
    await desk.mouse.click(...spot);
    await desk.waitForFunction(() => document.getElementById("step"));
    await desk.mouse.click(...spot);
    await desk.waitForLoadState();
    assert.deepEqual(await done(), []);
  });
});
