// Posts a form's fields, and shows the page that comes back.

import { change } from "./change.js";
import { ownWords, problem, showNotice } from "./notices.js";
import { timeout } from "./older.js";
import { app, parse, setAddress, show } from "./view.js";

const PATIENCE_MS = 120_000;

/**
 * @typedef {{ accepted: true, address: string, page: Document | null }} Accepted with no page if it leads to another
 * @typedef {{ accepted: false, answered: boolean, problem: Element }} Failed unanswered if it may have been done all the same
 */

/**
 * Call within a turn.
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 * @returns {Promise<Accepted | Failed>}
 */
export async function post(form, fields) {
  const entries = [...fields];
  const bytes = entries.reduce((sum, [, value]) => sum + (value instanceof File ? value.size : value.length), 0);
  if (bytes > Number(form.dataset.uploadLimit ?? app().dataset.uploadLimit)) {
    return { accepted: false, answered: true, problem: problem(form.dataset.tooLarge ?? ownWords("tooLarge")) };
  }
  const plain = () => new URLSearchParams(entries.map(([name, value]) => [name, String(value)]));
  const body = form.enctype === "multipart/form-data" ? fields : plain();
  try {
    const signal = form.hasAttribute("data-takes-long") ? null : timeout(PATIENCE_MS);
    const target = form.getAttribute("action") ?? "";
    const response = await fetch(target, { method: "POST", body, signal });
    if (response.ok) {
      const stays = new URL(response.url).pathname === location.pathname;
      return { accepted: true, address: response.url, page: stays ? await parse(response) : null };
    }
    const refusal = (await parse(response)).getElementById("problem");
    // An error page that is not ours comes from something in between, which cannot know what the server did.
    if (refusal) return { accepted: false, answered: response.status < 500, problem: refusal };
  } catch {
    // Reported below.
  }
  return { accepted: false, answered: false, problem: problem(ownWords("unsent")) };
}

/** @param {Accepted} answer */
export function showAnswer({ address, page }) {
  if (!page) return location.assign(address);
  change(() => {
    showNotice(page.querySelector("#notices > *"));
    setAddress(address);
    show(page);
  });
}
