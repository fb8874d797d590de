// Counts down to the instants in `data-ends`, by the server's clock, and up once they have passed.

import { app } from "./view.js";

let offset = 0;

/** The server's time in milliseconds, however wrong this device's clock is. */
export function serverNow() {
  return Date.now() + offset;
}

/**
 * @param {number} seconds
 * @returns {string} such as 24:07
 */
export function minutesAndSeconds(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function tick() {
  for (const display of document.querySelectorAll("[data-ends]")) {
    const left = Math.ceil((Number(display.getAttribute("data-ends")) - serverNow()) / 1000);
    const text = left < 0 ? `+${minutesAndSeconds(-left)}` : minutesAndSeconds(left);
    if (display.textContent !== text) display.textContent = text;
    display.closest("[data-clock]")?.classList.toggle("over", left <= 0);
  }
}

/** @param {number} now the server's time, just received */
export function synchronise(now) {
  offset = now - Date.now();
  tick();
}

export function runClocks() {
  const fromPage = () => synchronise(Number(app().dataset.now));
  fromPage();
  document.addEventListener("view-shown", fromPage);
  setInterval(tick, 250);
}
