// The keyboard desk: a table's number, Enter, one key. Keys typed while the server answers wait their turn.

import { showOwnProblem } from "./notices.js";
import { addressOf, inTurn, load, setAddress } from "./view.js";

/** @type {string[]} */
let typedAhead = [];
let waiting = false;

/**
 * After anything goes wrong the keys are held until Escape, since whoever is not looking would type on, and a result's
 * key could join the next table's number.
 * @param {boolean} held
 */
function hold(held) {
  document.body.classList.toggle("keys-held", held);
}

function tableBox() {
  const box = document.getElementById("table-number");
  return box instanceof HTMLInputElement ? box : null;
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
  if (!answered) showOwnProblem("unsent");
  settle(keepTyped && answered && !document.getElementById("no-table"));
  document.getElementById("entry")?.scrollIntoView({ block: "nearest" });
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
  box.value = new URLSearchParams(location.search).get("table") ?? "";
  box.focus({ preventScroll: true });
  for (const key of keys) {
    if (!press(key, box)) box.value = key === "Backspace" ? box.value.slice(0, -1) : box.value + key;
  }
}

function withoutTable() {
  const url = new URL(location.href);
  url.searchParams.delete("table");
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
  } else if (key === "Escape" || (panel() && key === "Backspace")) {
    void open(withoutTable());
  } else if (document.body.classList.contains("keys-held")) {
    return true;
  } else if (panel()) {
    const choice = panel()?.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (choice instanceof HTMLButtonElement) {
      waiting = true;
      choice.click();
    }
  } else if (key === "Enter") {
    if (box.form && box.value.trim()) void open(addressOf(box.form));
  } else {
    return false;
  }
  return true;
}

/** @param {KeyboardEvent} event */
function keydown(event) {
  const box = tableBox();
  const plain = event.key.length === 1 || ["Enter", "Escape", "Backspace"].includes(event.key);
  if (event.key === "Enter" && event.target === document.getElementById("reason")) {
    event.preventDefault();
    panel()?.querySelector("fieldset")?.querySelector("button")?.focus();
  }
  if (!box || !plain || event.ctrlKey || event.metaKey || event.altKey) return;
  const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  // A digit finds the box from anywhere, so the mouse is never needed to get back to it.
  if (!typing && (/^\d$/.test(event.key) || event.key === "Escape")) box.focus();
  if (document.activeElement === box && press(event.key, box)) event.preventDefault();
}

/** @param {Event} event */
function formSent(event) {
  const accepted = event instanceof CustomEvent && event.detail.accepted === true;
  // After a refused key the panel closes, or the next table's number would be taken for a result.
  if (waiting && !accepted) {
    void open(withoutTable(), false);
  } else if (accepted && (waiting || !panel())) {
    settle(true);
  }
}

export function runDesk() {
  document.addEventListener("keydown", keydown);
  document.addEventListener("form-sent", formSent);
  document.addEventListener("submit", (event) => {
    if (event.target !== tableBox()?.form || !(event.target instanceof HTMLFormElement)) return;
    event.preventDefault();
    void open(addressOf(event.target));
  });
  document.addEventListener("click", (event) => {
    if (event.target === tableBox() && !panel()) {
      hold(false);
      tableBox()?.select();
    }
    const link = event.target instanceof Element ? event.target.closest("a[data-opens-table]") : null;
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    void open(link.href).then(() => document.getElementById("reason")?.focus());
  });
}
