// Hides what the style sheets hide by `:has()`, in a browser without it. Each rule here has its twin there.

import { change } from "./change.js";

/** Clocks run out, and a race's page turns, with no event to tell of it. */
const EVERY_MS = 250;
const RACE = "[data-race-game]:checked";
const ELIMINATION = '[value="single-elimination"]:checked';

/** @type {[part: string, within: string, isNeedless: (has: (selector: string) => boolean) => boolean][]} */
const RULES = [
  [".ending-count", ".fields", (has) => !has('[name="ending"] :checked:is([value="rounds"], [value^="fewer"])')],
  [".with-seats", "form", (has) => !has('[name="seats"] :checked:not([value="1"])')],
  [".with-further", "form", (has) => !has('[name="next"] [value^="further"]:checked')],
  [".with-bracket", "form", (has) => !has(`[name="next"] [value$="playoff"]:checked, ${ELIMINATION}`)],
  [".not-elimination", "form", (has) => has(ELIMINATION) && !has(RACE)],
  [".by-nation", "form", (has) => has("[data-no-nations]:checked")],
  [".by-floor-rules", "form", (has) => has("[data-no-floor-rules]:checked")],
  [".not-pods", "form", (has) => has("[data-pods]:checked")],
  [".pods-only", "form", (has) => !has("[data-pods]:checked")],
  [".not-divisions", "form", (has) => has("[data-divisions]:checked")],
  [".divisions-only", "form", (has) => !has("[data-divisions]:checked")],
  [".with-draft", "form", (has) => has('[name="drafted"] [value="no"]:checked')],
  [".with-draft", "form", (has) => has('[name="drafted"] [value=""]:checked') && !has("[data-drafted]:checked")],
  [".when-flag", "li", (has) => !has(".badge.over")],
  [".masthead, #offline", "body", (has) => has(".race:not([hidden])")],
];

function mark() {
  for (const game of document.querySelectorAll("[data-race-game]")) {
    const form = game.closest("form");
    form?.classList.toggle("race-form", form.querySelector(RACE) !== null);
  }
  /** @type {Map<Element, boolean>} */
  const parts = new Map();
  for (const [selector, within, isNeedless] of RULES) {
    for (const part of document.querySelectorAll(selector)) {
      parts.set(part, parts.get(part) || isNeedless((inner) => Boolean(part.closest(within)?.querySelector(inner))));
    }
  }
  const changed = [...parts].filter(([part, needless]) => part.classList.contains("needless") !== needless);
  if (changed.length) change(() => changed.forEach(([part, needless]) => part.classList.toggle("needless", needless)));
}

export function runNeedless() {
  // eslint-disable-next-line no-restricted-syntax -- This only asks.
  if (CSS.supports("selector(:has(*))")) return;
  mark();
  document.addEventListener("change", mark);
  document.addEventListener("view-shown", mark);
  setInterval(mark, EVERY_MS);
}
