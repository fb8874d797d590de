// The static site, unpacked and opened from a folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { LAPTOP, PHONE, TOKEN, venue } from "./harness.js";

const VIEWS = [
  { ...LAPTOP, locale: "en", colorScheme: "light" },
  { ...PHONE, locale: "pl", colorScheme: "dark" },
  { ...PHONE, locale: "ms", colorScheme: "light" },
];

/**
 * Downloads a site, and returns the folder that it is unpacked in.
 * @param {import("./harness.js").Server} server
 * @param {string} path Of an event's or a season's page.
 * @param {string} language
 */
async function unpack(server, path, language) {
  const headers = { authorization: `Bearer ${TOKEN}`, "accept-language": language };
  const response = await fetch(`http://127.0.0.1:${server.port}${path}/site.zip`, { headers });
  assert.equal(response.status, 200);
  const folder = join(server.folder, path.replaceAll("/", "-"));
  writeFileSync(`${folder}.zip`, Buffer.from(await response.arrayBuffer()));
  execFileSync("python3", ["-m", "zipfile", "-e", `${folder}.zip`, folder]);
  return folder;
}

/** @returns {Promise<string>} The page of a closed event with a bracket, a deck and a name that cannot wrap. */
async function cup(server) {
  const event = await server.event(["W".repeat(120), "محمد بن علي", "陈伟", "Łucja"], { system: "single-elimination", decks: { due: "during", published: true } });
  await server.api(`/tournaments/${event.id}/decks/1`, "Main deck\n4x Kettle Colossus {grade 3}");
  for (const round of [1, 2]) {
    await event.run({ type: "begin_round", round });
    for (const { id } of await event.matches(round)) await event.run({ type: "record_result", match: id, result: "win" });
  }
  await event.run({ type: "close" });
  return event.path;
}

/** What is wrong with the page that is open. */
async function faultsOf(page, view) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const faults = violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
  if ((await page.evaluate(() => document.documentElement.scrollWidth)) > view.viewport.width) faults.push("scrolls sideways");
  const [red] = (await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).match(/\d+/);
  if (red < 128 !== (view.colorScheme === "dark")) faults.push("is in the wrong theme");
  return faults;
}

for (const view of VIEWS) {
  test(`a site opens from a folder, links to all of itself and is accessible: ${view.locale}, ${view.colorScheme}`, async (t) => {
    const { server, open } = await venue(t, { command: "demo" });
    const [{ tournaments }, { seasons }] = [await server.api("/tournaments"), await server.api("/seasons")];
    const events = ["Trio", "Pokémon", "Commander", "Race", "Sunday"].map((name) => tournaments.find((one) => one.name.includes(name)));
    const [page, findings] = [await open(view), []];
    for (const path of [await cup(server), `/seasons/${seasons[0].id}`, ...events.map(({ id }) => `/t/${id}`)]) {
      const folder = await unpack(server, path, view.locale);
      const [reached, kinds] = [new Set([join(folder, "index.html")]), new Set()];
      for (const file of reached) {
        assert.ok(existsSync(file), `${file} is linked to, and missing`);
        if (!file.endsWith(".html")) continue;
        await page.goto(pathToFileURL(file).href);
        assert.equal(await page.locator(`html[lang=${view.locale}]`).count(), 1);
        assert.equal(await page.locator("script, [href^='/'], [src^='/']").count(), 0);
        const links = await page.locator("[href], [src]").evaluateAll((all) => all.map((one) => one.href ?? one.src));
        links.forEach((link) => reached.add(fileURLToPath(link)));
        // One round's page is like another's.
        const kind = file.replace(/\d+/g, "");
        if (!kinds.has(kind)) findings.push(...(await faultsOf(page, view)).map((fault) => `${file}: ${fault}`));
        kinds.add(kind);
      }
      const files = readdirSync(folder, { recursive: true }).filter((name) => name.includes("."));
      assert.deepEqual([...reached].sort(), files.map((name) => join(folder, name)).sort());
    }
    assert.deepEqual(findings, []);
  });
}
