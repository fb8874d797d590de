import assert from "node:assert/strict";
import test from "node:test";
import axe from "axe-core";
import { LAPTOP, PHONE, signIn, venue } from "./harness.js";
import { tour } from "./tour.js";

const VIEWS = [
  { ...LAPTOP, locale: "en", colorScheme: "light" },
  { ...PHONE, locale: "pl", colorScheme: "dark" },
  { ...PHONE, locale: "ms", colorScheme: "light" },
];

for (const view of VIEWS) {
  const width = view.viewport.width;
  test(`every page is translated, accessible and fits ${width} px: ${view.locale}, ${view.colorScheme}`, async (t) => {
    const { server, open } = await venue(t, { command: "demo" });
    const page = await open(view);
    await signIn(page, server);
    const findings = [];
    for (const [name, path] of Object.entries(await tour(server))) {
      await page.goto(path);
      assert.equal(await page.locator("html").getAttribute("lang"), view.locale);
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width) findings.push(`${name}: scrolls sideways`);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      findings.push(...serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`));
    }
    assert.deepEqual(findings, []);
  });
}
