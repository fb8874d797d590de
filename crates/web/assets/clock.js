// Counts down to the instants in `data-ends`, by the server's clock, and up once they have passed.

import { change } from "./change.js";
import { app, inTurn, load } from "./view.js";

const JUMP_MS = 2000;
/** No answer is waited for so long. */
const LONGEST_DELAY_MS = 40_000;
/** A clock that has just started must not flash as preparing on a device that runs a little behind. */
const SLACK_MS = 500;

let offset = 0;
/** This device's clock less the time that the page has been open, which changes only in a jump or in sleep. */
let opened = Date.now() - performance.now();
let isAsking = false;

/** A page that comes promptly tells the server's time. */
function askTheTime() {
  if (isAsking || !app().dataset.live) return;
  isAsking = true;
  void inTurn(load).finally(() => (isAsking = false));
}

/** The server's time in milliseconds, however wrong this device's clock is. */
export function serverNow() {
  const now = Date.now();
  const jump = now - performance.now() - opened;
  opened += jump;
  if (jump < -JUMP_MS) offset -= jump;
  // Only the server can tell a jump forward from sleep.
  if (jump > JUMP_MS) askTheTime();
  return now + offset;
}

/**
 * @param {number} seconds
 * @returns {string} such as 24:07
 */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {string | null} instant */
function secondsSince(instant) {
  return Math.max(0, Math.floor((serverNow() - Number(instant)) / 1000));
}

function tick() {
  for (const display of document.querySelectorAll("[data-ends]")) {
    const now = serverNow();
    const starts = Number(display.getAttribute("data-starts"));
    const preparing = starts - now > SLACK_MS;
    const left = Math.ceil(((preparing ? starts : Number(display.getAttribute("data-ends"))) - Math.max(now, preparing ? 0 : starts)) / 1000);
    const face = display.closest("[data-clock]") ?? display;
    // A race's clock is a badge, and stops at zero.
    const text = display.hasAttribute("data-badge") ? minutesAndSeconds(Math.max(left, 0)) : left < 0 ? `+${minutesAndSeconds(-left)}` : minutesAndSeconds(left);
    if (display.textContent !== text) display.textContent = text;
    face.classList.toggle("over", left <= 0);
    face.classList.toggle("preparing", preparing);
  }
  for (const display of document.querySelectorAll("[data-since]")) {
    display.textContent = minutesAndSeconds(secondsSince(display.getAttribute("data-since")));
  }
  for (const line of document.querySelectorAll("[data-until]:not([hidden])")) {
    if (serverNow() >= Number(line.getAttribute("data-until"))) change(() => line.toggleAttribute("hidden", true));
  }
  // Only the default moves on, so a figure that the judge has typed stays.
  for (const box of document.querySelectorAll("input[data-earned-since]")) {
    const seconds = secondsSince(box.getAttribute("data-earned-since"));
    const earned = String(seconds > 60 ? Math.ceil(seconds / 60) : Number(box.hasAttribute("data-all-earned")));
    if (box.getAttribute("value") !== earned) box.setAttribute("value", earned);
  }
}

/**
 * A delay only ever makes the server's time look earlier, so the latest-looking reading is the best. An earlier one is
 * believed only if it came promptly and is far off, which means that a clock was set.
 * @param {number} now the server's time, just received
 * @param {boolean} prompt
 */
export function synchronise(now, prompt = false) {
  const ahead = now - serverNow();
  if (ahead > 0 || (prompt && ahead < -JUMP_MS)) offset += ahead;
  else if (ahead < -LONGEST_DELAY_MS) askTheTime();
  tick();
}

export function runClocks() {
  offset = Number(app().dataset.now) - Date.now();
  tick();
  document.addEventListener("view-shown", (event) => {
    synchronise(Number(app().dataset.now), event instanceof CustomEvent && event.detail.took < JUMP_MS);
  });
  setInterval(tick, 250);
}
