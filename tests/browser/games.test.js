import assert from "node:assert/strict";
import test from "node:test";

import { LAPTOP, follow, idle, press, sees, venue } from "./harness.js";

const headings = (page) => page.locator("#sample thead .minor").allTextContents();
const bestScore = async (page) => Number(await page.locator("#sample tbody b").first().textContent());

test("the sample table and the mistakes follow what is typed, and the saved game starts an event", async (t) => {
  const { desk } = await venue(t);
  await desk.goto("/new");
  await follow(desk, "See each game’s rules, or make your own");
  await follow(desk, "Adapt: Magic: The Gathering");
  await desk.getByLabel("Name of the game").fill("Tide Wars");
  const [win, before] = [desk.getByLabel("Win", { exact: true }), await bestScore(desk)];

  await win.fill("300");
  await sees(desk, "Use a number from 1 to 100.");
  assert.equal(await win.getAttribute("aria-invalid"), "true");
  await desk.keyboard.press("Backspace");
  await desk.locator("#sample table").waitFor();
  assert.equal(await win.inputValue(), "30");
  assert.ok((await bestScore(desk)) > 5 * before);

  await press(desk, "Move up from place 2");
  await idle(desk);
  assert.deepEqual(await headings(desk), ["GW %", "OMW %", "OGW %"]);
  await desk.getByLabel("Tiebreak 4").selectOption("oowp");
  await desk.getByLabel("Tiebreak 5").waitFor();
  await press(desk, "Save");
  await sees(desk, "2. Game-win percentage");
  await sees(desk, "Win 30, draw 1");

  await follow(desk, "New event");
  await desk.getByLabel("Event name").fill("Friday");
  await press(desk, "Create event");
  await desk.waitForURL(/desk/);
  await sees(desk, "Tide Wars");
});

test("without scripts, Enter and the arrows update the table and save nothing", async (t) => {
  const { server, desk, open } = await venue(t);
  const plain = await open({ ...LAPTOP, javaScriptEnabled: false, storageState: await desk.context().storageState() });
  await plain.goto("/games/new?from=vanguard");
  await plain.getByLabel("Win", { exact: true }).fill("10");
  await plain.keyboard.press("Enter");
  await plain.locator("#sample tbody b", { hasText: /^[234]0$/ }).first().waitFor();
  assert.deepEqual(await headings(plain), ["OWP %", "OOWP %"]);
  await press(plain, "Move up from place 2");
  await plain.locator("#sample thead .minor").first().filter({ hasText: "OOWP" }).waitFor();
  assert.deepEqual((await server.api("/games")).games, []);
  await press(plain, "Save");
  await sees(plain, "Events that exist already keep their rules.");
  assert.deepEqual((await server.api("/games")).games[0].rules.standings.tiebreaks, ["oowp", "owp"]);
});
