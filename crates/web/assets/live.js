// Follows the event's stream. A hidden tab lets go of it, since browsers allow only six to one host.

import { change } from "./change.js";
import { synchronise } from "./clock.js";
import { app, inTurn, load, version } from "./view.js";

/** Over twice the server's heartbeat. */
const SILENCE_MS = 35_000;
const RETRY_MS = 2000;

/** @typedef {{ key: string, text: string, tone: string, ends: number | null }} Badge */
/** @typedef {{ now: number, version?: number, mark?: number, badges?: Badge[], tables?: string[], odds?: string, again?: boolean }} News */

/** @type {EventSource | undefined} */
let stream;
let timer = 0;
let followed = "";

/** @param {boolean} lost */
function showLost(lost) {
  const line = document.getElementById("offline");
  if (line?.hidden === lost) change(() => line.toggleAttribute("hidden", !lost));
}

/** @param {string[]} tables those of a round that the page does not show yet */
function showTables(tables) {
  const line = document.getElementById("new-tables");
  if (!line || (line.hidden && !tables.length)) return;
  change(() => Object.assign(line, { textContent: tables.join("\n"), hidden: !tables.length }));
}

/** @param {string} [answer] whether the player will make the cut */
function showOdds(answer) {
  const line = document.getElementById("odds-answer");
  if (line && answer && line.textContent !== answer) change(() => Object.assign(line, { textContent: answer }));
}

function disconnect() {
  stream?.close();
  clearTimeout(timer);
}

function retry() {
  disconnect();
  showLost(true);
  // At random, so that a hall full of phones does not come back in the same instant.
  timer = setTimeout(connect, RETRY_MS * (0.5 + Math.random()));
}

/** @param {News} news */
async function follow({ version: latest = 0, mark, badges, again }) {
  if (again) return void (await load());
  // An older version without badges, or the same with another mark, means that the event has gone back.
  const isShown = latest === version() && (!mark || String(mark) === app().dataset.mark);
  if (!latest || isShown || (badges && latest < version())) return;
  if (!badges) {
    if (!(await load())) retry();
    return;
  }
  for (const { key, text, tone, ends } of badges) {
    for (const badge of document.querySelectorAll(`[data-badge="${key}"]`)) {
      badge.textContent = text;
      badge.setAttribute("data-tone", tone);
      badge.classList.remove("over");
      if (ends) badge.setAttribute("data-ends", String(ends));
      else badge.removeAttribute("data-ends");
    }
  }
}

function connect() {
  disconnect();
  const path = app().dataset.live;
  if (!path || document.hidden) return;
  followed = path;
  stream = new EventSource(path);
  timer = setTimeout(retry, SILENCE_MS);
  stream.addEventListener("error", () => {
    // A stream that was refused, and not cut, may mean that this page has ended.
    if (stream?.readyState === EventSource.CLOSED) void inTurn(load);
    retry();
  });
  stream.addEventListener("message", (event) => {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
    showLost(false);
    /** @type {News} */
    const news = JSON.parse(event.data);
    synchronise(news.now);
    if (news.tables && Number(news.version) > version()) showTables(news.tables);
    // The odds go first, since a page that is then fetched has newer ones.
    void inTurn(() => {
      showOdds(news.odds);
      return follow(news);
    });
  });
}

export function runLive() {
  if (!app().dataset.live) return;
  connect();
  document.addEventListener("visibilitychange", connect);
  // A search narrows what the page has to hear of.
  document.addEventListener("view-shown", () => app().dataset.live !== followed && connect());
  document.addEventListener("view-shown", () => showTables([]));
  window.addEventListener("online", connect);
  window.addEventListener("offline", retry);
  // Leaving a page breaks its stream, which is no lost connection.
  window.addEventListener("pagehide", disconnect);
  window.addEventListener("pageshow", (event) => event.persisted && connect());
}
