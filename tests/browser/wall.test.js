// The wall follows a whole evening with nobody touching it, and a shop's colour harms no page.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { LAPTOP, press, sees, venue } from "./harness.js";

const field = (prefix, count) => Array.from({ length: count }, (_, place) => `${prefix} ${String(place + 1).padStart(2, "0")}`);

/** The names that are wholly in view. */
const inView = (wall) =>
  wall.locator(".shown .lines span").evaluateAll((names) =>
    names.filter((name) => name.getBoundingClientRect().left >= 0 && name.getBoundingClientRect().right <= innerWidth - 10).map((name) => name.textContent),
  );

test("the wall shows everyone's table in turn, keeps both clocks in view, outlasts a restart and ends on the champion", async (t) => {
  const { server, open } = await venue(t);
  const wall = await open(LAPTOP);
  await wall.clock.install();
  await wall.goto("/shop/owner/wall");
  await sees(wall, "Nothing is on just now.");

  const [large, small] = [await server.event(field("Large", 50)), await server.event(field("Small", 2))];
  for (const event of [large, small]) await event.run({ type: "begin_round", round: 1 });
  await wall.locator(".tiles [role=timer]").nth(1).waitFor();
  const seen = new Set();
  for (let turn = 0; turn < 4; turn++) {
    for (const name of await inView(wall)) seen.add(name);
    assert.equal(await wall.locator(".tiles [data-ends]:visible").count(), 2);
    await wall.clock.fastForward(8000);
  }
  assert.deepEqual([...seen].sort(), [...field("Large", 50), ...field("Small", 2)]);

  await server.kill();
  await wall.locator("#offline").waitFor();
  await server.restart();
  await wall.locator("#offline").waitFor({ state: "hidden" });

  await server.delete(large.id);
  const [{ id, entrants }] = await small.matches(1);
  await small.run({ type: "record_result", match: id, result: "win" });
  await small.run({ type: "close" });
  await sees(wall.locator(".champion"), entrants[0].name);
});

test("a shop's colour, chosen in its page, leaves text readable in both themes", async (t) => {
  const { server, desk, open } = await venue(t);
  const event = await server.event(field("Player", 2));
  await event.run({ type: "begin_round", round: 1 });
  await event.run({ type: "record_result", match: 1, result: "win" });
  await event.run({ type: "close" });
  const screens = [await open({ ...LAPTOP, colorScheme: "light" }), await open({ ...LAPTOP, colorScheme: "dark" })];
  const faults = [];
  for (const colour of ["#ffe600", "#777777", "#000000"]) {
    await desk.goto("/shop/owner");
    await desk.getByLabel("Colour").fill(colour);
    await press(desk, "Use it");
    await desk.locator(`link[href$="${colour.slice(1)}"]`).waitFor({ state: "attached" });
    for (const screen of screens) {
      for (const path of [event.path, "/shop/owner/wall", "/shop/owner"]) {
        await screen.goto(path);
        await screen.locator(`link[href$="${colour.slice(1)}"]`).waitFor({ state: "attached" });
        await screen.evaluate(axe.source);
        const { violations } = await screen.evaluate(() => window.axe.run({ preload: false, runOnly: ["color-contrast"] }));
        faults.push(...violations.flatMap(({ nodes }) => nodes.map(({ target }) => `${colour} ${path} ${target}`)));
      }
    }
  }
  assert.deepEqual(faults, []);
});
