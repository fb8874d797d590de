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

/** Ordinary words that are split over two lines, because their place has been squeezed. */
function brokenWords() {
  const [texts, broken] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), []];
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.closest(".visually-hidden")) continue;
    for (const { 0: word, index } of texts.currentNode.data.matchAll(/(?<!\S)\p{L}{2,12}(?!\S)/gu)) {
      const range = new Range();
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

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
      const [broken] = await page.evaluate(brokenWords);
      if (broken) findings.push(`${name}: breaks "${broken}"`);
      for (const help of await page.locator("#help").all()) {
        const address = await help.getAttribute("href");
        if (!(await fetch(`http://127.0.0.1:${server.port}${address}`)).ok) findings.push(`${name}: no ${address}`);
      }
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      findings.push(...serious.map(({ id, nodes }) => `${name}: ${id} at ${nodes[0].target}`));
    }
    assert.deepEqual(findings, []);
  });
}
