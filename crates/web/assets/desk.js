// The keyboard desk and door: a table's number or a name, Enter, one key. Keys typed while the server answers wait their turn.

import { change } from "./change.js";
import { clearProblem, showOwnProblem } from "./notices.js";
import { addressOf, inTurn, load, setAddress } from "./view.js";

/** @type {string[]} */
let typedAhead = [];
let waiting = false;
/** @type {{ form: HTMLFormElement, byKey: boolean } | null} the panel's form whose answer the keys are waiting for */
let sent = null;
/** The match whose panel was open when the page last changed. */
let shownMatch = "";

/**
 * After anything goes wrong the keys are held until Escape, since whoever is not looking would type on, and a result's
 * key could join the next table's number.
 * @param {boolean} held
 * @param {string} why if nothing else on the page says it
 */
function hold(held, why = "") {
  change(() => {
    document.getElementById("why-held")?.replaceChildren(...(why ? [why] : []));
    document.body.classList.toggle("keys-held", held);
    if (why) document.getElementById("held")?.scrollIntoView({ block: "nearest" });
  });
}

function isHeld() {
  return document.body.classList.contains("keys-held");
}

/** @param {"stray" | "space" | "otherMatch"} kind */
function words(kind) {
  return document.getElementById("why-held")?.dataset[kind] ?? "";
}

/** @param {string} key */
function refuse(key) {
  if (!isHeld()) hold(true, words("stray").split("{}").join(key === " " ? words("space") : key));
}

function tableBox() {
  const box = document.querySelector("[data-keyed]");
  return box instanceof HTMLInputElement ? box : null;
}

/** @param {HTMLInputElement} box */
function askedFor(box) {
  return new URLSearchParams(location.search).get(box.name) ?? "";
}

function panel() {
  return document.querySelector("[data-panel]");
}

/**
 * @param {string | URL} address the desk with a table open, or with none
 * @param {boolean} keepTyped
 */
async function open(address, keepTyped = true) {
  waiting = true;
  const answered = await inTurn(() => {
    setAddress(address);
    return load();
  });
  change(() => {
    if (answered) clearProblem("unsent");
    else showOwnProblem("unsent");
    settle(keepTyped && answered && !document.getElementById("no-table"));
    document.getElementById("entry")?.scrollIntoView({ block: "nearest" });
  });
}

/**
 * Keys typed ahead assumed that all went well.
 * @param {boolean} wentWell
 */
function settle(wentWell) {
  const box = tableBox();
  const keys = wentWell ? typedAhead : [];
  hold(!wentWell);
  typedAhead = [];
  waiting = false;
  if (!box) return;
  box.value = askedFor(box);
  box.focus({ preventScroll: true });
  for (const key of keys) {
    if (!press(key, box)) box.value = key === "Backspace" ? box.value.slice(0, -1) : box.value + key;
  }
}

function withoutTable() {
  const url = new URL(location.href);
  for (const name of [tableBox()?.name ?? "", "pick"]) url.searchParams.delete(name);
  return url;
}

/**
 * @param {string} key
 * @param {HTMLInputElement} box
 * @returns {boolean} false if the key is ordinary typing in the box
 */
function press(key, box) {
  if (waiting) {
    typedAhead.push(key);
  } else if (isHeld() && key !== "Escape") {
    return true;
  } else if (key === "Escape" || (panel() && key === "Backspace")) {
    void open(withoutTable());
  } else if (panel()) {
    const choice = panel()?.querySelector(`[data-key="${CSS.escape(key.toLowerCase())}"]`);
    if (choice instanceof HTMLElement) choice.click();
    else refuse(key);
    if (sent) sent.byKey = true;
  } else if (key === "Enter") {
    if (box.form && box.value.trim()) void open(addressOf(box.form));
  } else {
    return false;
  }
  return true;
}

/**
 * Brings the focus to the box if a key pressed elsewhere is meant for it, so the mouse is never needed to get back.
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} box
 */
function findBox({ key, target }, box) {
  if (!(target instanceof Element)) return;
  if (target.matches("input, textarea, select")) {
    if (key === "Escape" && isHeld()) box.focus();
  } else if (key === "Escape" || (panel() ? /^\S$/ : /^[\d\p{L}]$/u).test(key)) {
    // Nobody can tell whether a key pressed on one of the page's other controls was meant as a result.
    if (key !== "Escape" && panel() && !waiting && target !== document.body) refuse(key);
    box.focus();
  }
}

/** @param {KeyboardEvent} event */
function keydown(event) {
  const box = tableBox();
  const plain = event.key.length === 1 || ["Enter", "Escape", "Backspace"].includes(event.key);
  if (event.key === "Enter" && event.target === document.getElementById("reason")) {
    event.preventDefault();
    change(() => panel()?.querySelector("fieldset")?.querySelector("button")?.focus());
  }
  if (!box || !plain || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target !== box) findBox(event, box);
  if (document.activeElement !== box) return;
  // A result's key held down would go on into the next table's number.
  if ((event.repeat && event.key !== "Backspace") || press(event.key, box)) event.preventDefault();
}

/** @param {SubmitEvent} event */
function submit(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement)) return;
  if (form === tableBox()?.form) {
    event.preventDefault();
    void open(addressOf(form));
  } else if (panel()?.contains(form) && !waiting) {
    waiting = true;
    sent = { form, byKey: false };
  }
}

/** @param {Event} event */
function formSent(event) {
  if (!(event instanceof CustomEvent)) return;
  const { accepted, form } = event.detail;
  if (!sent || form !== sent.form) {
    const typing = document.activeElement?.matches("input, textarea, select") && !form.contains(document.activeElement);
    if (accepted && !panel() && !typing) tableBox()?.focus({ preventScroll: true });
    return;
  }
  const hadKeys = sent.byKey || typedAhead.length > 0;
  sent = null;
  if (accepted) settle(true);
  // After a refused key the panel closes, or the next table's number would be taken for a result.
  else if (hadKeys) void open(withoutTable(), false);
  else waiting = false;
}

/** Deals with a panel that changed by no key of ours. */
function viewShown() {
  const [was, box] = [shownMatch, tableBox()];
  shownMatch = panel()?.getAttribute("data-panel") ?? "";
  if (waiting || !was || was === shownMatch || !box) return;
  if (shownMatch) return hold(true, words("otherMatch"));
  box.value = askedFor(box);
  // With the table still asked for, it is the match that has gone, and its result's key may be on the way.
  hold(box.value !== "");
}

export function runDesk() {
  viewShown();
  document.addEventListener("view-shown", viewShown);
  document.addEventListener("keydown", keydown);
  document.addEventListener("form-sent", formSent);
  document.addEventListener("submit", submit);
  document.addEventListener("click", (event) => {
    if (event.target === tableBox() && !panel()) {
      hold(false);
      tableBox()?.select();
    }
    const link = event.target instanceof Element ? event.target.closest("a[data-opens-table]") : null;
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    void open(link.href).then(() => change(() => document.getElementById("reason")?.focus()));
  });
}
