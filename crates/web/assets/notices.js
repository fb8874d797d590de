// The messages at the foot of the page: what was just done, and above it whatever was not. The next message replaces
// the first kind. A problem stays until it is dismissed or the same thing is tried again.

import { change } from "./change.js";

const area = document.getElementById("notices") ?? document.createElement("div");

const CONFIRMATION_MS = 10_000;

/** @type {WeakMap<Element, string>} what each problem is about */
const subjects = new WeakMap();

/** @param {Element} notice */
export function addDismiss(notice) {
  const dismiss = document.getElementById("dismiss");
  if (dismiss instanceof HTMLTemplateElement) notice.append(dismiss.content.cloneNode(true));
}

/** @param {(notice: Element) => boolean} goes */
function remove(goes) {
  change(() => [...area.children].filter(goes).forEach((notice) => notice.remove()));
}

export function clearNotices() {
  remove(() => true);
}

/** @param {string} subject */
export function clearProblem(subject) {
  remove((notice) => subjects.get(notice) === subject);
}

/** @param {Element | null | undefined} notice */
export function showNotice(notice) {
  change(() => {
    remove((old) => !subjects.has(old));
    if (!notice) return;
    // One with nothing to press or put right would only go on covering the page, such as a race's clock.
    if (!notice.matches(".warning") && !notice.querySelector("a, button")) {
      setTimeout(() => remove((old) => old === notice), CONFIRMATION_MS);
    }
    addDismiss(notice);
    area.append(notice);
    area.scrollTop = area.scrollHeight;
  });
}

/**
 * @param {string} text
 * @param {...Element} buttons
 */
export function problem(text, ...buttons) {
  const notice = Object.assign(document.createElement("div"), { className: "notice problem" });
  notice.setAttribute("role", "alert");
  notice.append(Object.assign(document.createElement("p"), { textContent: text }), ...buttons);
  return notice;
}

/**
 * @param {string} label
 * @param {() => void} act
 */
export function button(label, act) {
  const made = Object.assign(document.createElement("button"), { type: "button", textContent: label });
  made.addEventListener("click", act);
  return made;
}

/**
 * @param {Element} notice
 * @param {string} subject what it is about, of which only the latest problem is shown
 */
export function showProblem(notice, subject = notice.textContent ?? "") {
  change(() => {
    remove((old) => (subjects.get(old) ?? subject) === subject);
    for (const old of area.children) old.removeAttribute("id");
    subjects.set(notice, subject);
    addDismiss(notice);
    area.append(notice);
    area.scrollTop = area.scrollHeight;
  });
}

/** @param {"unsent" | "tooLarge" | "sendAgain"} kind a message that the page carries, for when the server cannot say it */
export function ownWords(kind) {
  return area.dataset[kind] ?? "";
}

/** @param {"unsent" | "tooLarge"} kind */
export function showOwnProblem(kind) {
  showProblem(problem(ownWords(kind)), kind);
}

export function runNotices() {
  showNotice(area.firstElementChild);
  // The page's last button can always be scrolled clear of the messages.
  const messages = document.getElementById("messages") ?? area;
  new ResizeObserver(() => document.documentElement.style.setProperty("--messages", `${messages.offsetHeight}px`)).observe(messages);
  area.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(".dismiss")) remove((notice) => notice.contains(target));
  });
}
