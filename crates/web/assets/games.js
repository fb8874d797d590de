// Keeps the editor's sample table and its mistakes in step with what is typed.

import { timeout } from "./older.js";
import { inTurn, parse, show } from "./view.js";

const PATIENCE_MS = 15_000;

let queued = false;

/** @param {HTMLFormElement} form */
function fieldsOf(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** @param {HTMLFormElement} form */
function refresh(form) {
  if (queued) return;
  queued = true;
  void inTurn(async () => {
    queued = false;
    const body = fieldsOf(form);
    body.set("preview", "true");
    // Without an answer the table stays, and its button asks again.
    const asked = fetch(form.getAttribute("action") ?? "", { method: "POST", body, signal: timeout(PATIENCE_MS) });
    const answer = await asked.then(parse).catch(() => null);
    // An answer to what has been typed over since would show mistakes that are gone.
    if (!queued && answer?.getElementById("editor")) show(answer);
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {number} place
 */
function raise(form, place) {
  const [upper, lower] = [place - 1, place].map((one) => form.elements.namedItem(`tiebreak-${one}`));
  if (!(upper instanceof HTMLSelectElement && lower instanceof HTMLSelectElement)) return;
  [upper.value, lower.value] = [lower.value, upper.value];
  upper.focus();
  refresh(form);
}

export function runGames() {
  const form = document.getElementById("editor");
  if (!(form instanceof HTMLFormElement)) return;
  form.addEventListener("input", () => refresh(form));
  form.addEventListener("click", (event) => {
    const button = event.target;
    if (!(button instanceof HTMLButtonElement) || button.name !== "raise") return;
    event.preventDefault();
    raise(form, Number(button.value));
  });
}
