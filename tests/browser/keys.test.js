// At the desk, a key that means nothing says so, and no key becomes a result that it was not meant as.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { idle, sees, venue } from "./harness.js";

const TEN = ["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid", "Gita", "Hadi", "Ida", "Jurek"];
const NONE = [null, null, null, null, null];

test("the desk's keys", async (t) => {
  const { server, desk } = await venue(t);
  async function playing(names = TEN, settings = {}) {
    const event = await server.event(names, settings);
    await event.run({ type: "begin_round", round: 1 });
    await desk.goto(`${event.path}/desk`);
    const results = async () => {
      for (let turn = 0; turn < 3; turn++) await idle(desk);
      return (await event.matches(1)).map(({ result }) => result);
    };
    return { event, results };
  }

  for (const [key, name] of [["4", "4"], ["w", "w"], [" ", "Space"]]) {
    await t.test(`${name} is named, and holds the keys typed ahead until Escape`, async () => {
      const { results } = await playing();
      await desk.route("**/desk?table=3", (route) => wait(300).then(() => route.continue()), { times: 1 });
      await desk.keyboard.type(`3\n${key}5\n1`);
      await sees(desk, `The key “${name}” means nothing here.`);
      await desk.keyboard.press("Backspace");
      await desk.keyboard.type("2\n1");
      assert.deepEqual(await results(), NONE);
      await desk.keyboard.press("Escape");
      await desk.keyboard.type("5\n1");
      assert.deepEqual(await results(), NONE.with(4, "win"));
      assert.equal(await desk.locator("#held").isVisible(), false);
    });
  }

  await t.test("an Enter that bounces is one Enter, and a later one means nothing", async () => {
    const { results } = await playing();
    await desk.keyboard.type("3\n\n1");
    assert.deepEqual(await results(), NONE.with(2, "win"));
    await desk.keyboard.type("2\n");
    await wait(700);
    await desk.keyboard.type("\n1");
    await sees(desk, "The key “Enter” means nothing here.");
    assert.deepEqual(await results(), NONE.with(2, "win"));
  });

  await t.test("a result's key held down does not begin the next table's number", async () => {
    const { results } = await playing();
    await desk.keyboard.type("3\n");
    for (let time = 0; time < 3; time++) await desk.keyboard.down("1");
    await desk.keyboard.up("1");
    await desk.keyboard.type("2\n2");
    assert.deepEqual(await results(), [null, "loss", "win", null, null]);
  });

  await t.test("keys typed after a result was clicked wait for its answer", async () => {
    const { results } = await playing();
    await desk.keyboard.type("3\n");
    await desk.route("**/do", (route) => wait(500).then(() => route.continue()), { times: 1 });
    await desk.getByRole("button", { name: "1 Win" }).click();
    await desk.keyboard.type("2\n2");
    assert.deepEqual(await results(), [null, "loss", "win", null, null]);
  });

  await t.test("typing in a seat's list, or on another control, is no result", async () => {
    const teams = ["Otters", "Herons"].map((name) => ({ name, members: TEN.slice(0, 3).map((one) => ({ name: `${one} of ${name}` })) }));
    const { results } = await playing(teams, { team_size: 3, best_of: 3 });
    await desk.keyboard.type("1\n");
    await desk.locator(".panel summary").first().click();
    await desk.locator("[name=seat-0]").pressSequentially("Win 2");
    assert.deepEqual(await results(), [null]);
    assert.notEqual(await desk.locator("[name=seat-0]:focus").inputValue(), "");
    await desk.locator(".panel summary").first().press("2");
    await sees(desk, "The key “2” means nothing here.");
    assert.deepEqual(await results(), [null]);
  });

  await t.test("a table that gets another match while it is open holds the keys", async () => {
    const { event } = await playing(TEN.slice(0, 4), { rounds: 2 });
    await desk.keyboard.type("1\n");
    await idle(desk);
    for (const match of [1, 2]) await event.run({ type: "record_result", match, result: "win" });
    await event.run({ type: "begin_round", round: 2 });
    await sees(desk, "This table now has another match.");
    await desk.keyboard.type("1");
    await idle(desk);
    assert.deepEqual((await event.matches(2)).map(({ result }) => result), [null, null]);
  });
});
