// Loads this page again in place. Loads and submissions take turns, so an older answer never covers a newer one.

import { change } from "./change.js";
import { morph } from "./morph.js";
import { timeout } from "./older.js";

const PATIENCE_MS = 15_000;

/** @type {Promise<unknown>} */
let turns = Promise.resolve();

/**
 * @template T
 * @param {() => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export function inTurn(work) {
  const result = turns.then(work);
  turns = result.catch(() => {});
  return result;
}

/** @returns {HTMLElement} */
export function app() {
  return document.getElementById("app") ?? document.body;
}

/** The version of the event that the page shows. */
export function version() {
  return Number(app().dataset.version ?? 0);
}

/** @param {Response} response */
export async function parse(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * @param {Document} fresh
 * @param {number} took how long ago it was asked for, in milliseconds
 */
export function show(fresh, took = Infinity) {
  const next = fresh.getElementById("app");
  document.title = fresh.title;
  change(() => {
    if (next) morph(app(), next);
    document.dispatchEvent(new CustomEvent("view-shown", { detail: { took } }));
  });
}

/**
 * Changes the address without loading it. A notice belongs to one moment, so it is not kept there.
 * @param {string | URL} address
 */
export function setAddress(address) {
  const url = new URL(address, location.href);
  url.searchParams.delete("done");
  url.searchParams.delete("did");
  history.replaceState(null, "", url);
}

/**
 * Call within a turn.
 * @returns {Promise<boolean>} whether the server answered
 */
export async function load() {
  const asked = performance.now();
  try {
    const response = await fetch(location.href, { signal: timeout(PATIENCE_MS) });
    if (response.redirected) location.assign(response.url);
    else if (response.ok) show(await parse(response), performance.now() - asked);
    // The event is gone, or no longer theirs to see.
    else if ([401, 403, 404].includes(response.status)) location.reload();
    return response.status < 500;
  } catch {
    return false;
  }
}

/**
 * @param {HTMLFormElement} form
 * @returns {URL} where sending it would lead
 */
export function addressOf(form) {
  const url = new URL(form.getAttribute("action") ?? "", location.href);
  for (const [name, value] of new FormData(form)) {
    if (typeof value === "string" && value.trim()) url.searchParams.set(name, value.trim());
  }
  return url;
}

let searchQueued = false;

/** @param {Event} event */
function search(event) {
  const form = event.target instanceof Element ? event.target.closest("form[data-search]") : null;
  if (!(form instanceof HTMLFormElement)) return;
  event.preventDefault();
  if (searchQueued) return;
  searchQueued = true;
  void inTurn(() => {
    searchQueued = false;
    setAddress(addressOf(form));
    return load();
  });
}

/** @param {MouseEvent} event */
function click(event) {
  if (!(event.target instanceof Element)) return;
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(event.target)) menu.removeAttribute("open");
  }
  const filler = event.target.closest("button[data-fills]");
  const filled = filler instanceof HTMLButtonElement && filler.form?.elements.namedItem(filler.dataset.fills ?? "");
  if (filled instanceof HTMLInputElement) filled.value = filler?.getAttribute("value") ?? "";
  const link = event.target.closest("a[data-print]");
  if (link instanceof HTMLAnchorElement) {
    event.preventDefault();
    // Paper gets the whole list, not one page of it.
    void inTurn(async () => {
      setAddress(link.href);
      await load();
      window.print();
    });
  }
}

export function runView() {
  setAddress(location.href);
  document.addEventListener("input", search);
  document.addEventListener("submit", search);
  document.addEventListener("click", click);
}
