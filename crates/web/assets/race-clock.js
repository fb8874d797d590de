// The race clock page. What it shows is the server's state with the unsent taps played on top, so a tap shows at once.

import "./main.js";
import { minutesAndSeconds, serverNow } from "./clock.js";
import { clearNotices } from "./notices.js";
import { timeout } from "./older.js";
import { outboxFor, sendLeftOvers } from "./race-outbox.js";
import { active, after, awaitsScores, gameRound, inPlay, leftAt, phaseGroup, resultOf } from "./race-rules.js";
import { readSheet, showTotals, total } from "./score-sheet.js";
import { setAddress } from "./view.js";

/** A second tap this soon after the first is a bounce, even if another button has come under the finger. */
const BOUNCE_MS = 450;
const LOW_MS = 5 * 60_000;
const REPORT_MS = 5000;

/** @typedef {import("./race-rules.js").Race} Race */
/** @typedef {import("./race-outbox.js").Outbox} Outbox */
/** The side of a page that was opened from the table's slip, and so is neither team's. */
const TABLE = -1;

/** @typedef {{ api: string, code: string, match: number, side: number, state: Race }} Handover */

/** @type {{ root: HTMLElement, handover: Handover, outbox: Outbox } | null} */
let table = null;
let lastTap = -Infinity;

/** @param {NonNullable<typeof table>} current */
function raceAt({ handover, outbox }) {
  /** @type {(race: Race, tap: Outbox["taps"][number]) => Race} */
  const play = (race, tap) => (tap.turn === race.turn || tap.action === "score" ? after(race, tap) : null) ?? race;
  return outbox.taps.reduce(play, handover.state);
}

/**
 * @param {Race} race
 * @param {number} own
 * @param {boolean} offline
 * @returns {Set<string>} the words that the page's `data-when` attributes ask about
 */
function conditions(race, own, offline) {
  const flag = inPlay(race) && leftAt(race, active(race), serverNow()) === 0;
  const { ending } = race;
  const result = ending && resultOf(ending);
  const holds = {
    offline,
    flag,
    started: race.started,
    playing: inPlay(race),
    running: inPlay(race) && !race.paused && !flag,
    paused: inPlay(race) && race.paused && !flag,
    scoring: awaitsScores(race),
    ended: ending !== null,
    claimed: own === TABLE || race.claimed_by === own,
    "can-take-back": race.previous !== null && !flag,
    "won-0": result === "win",
    "won-1": result === "loss",
    drawn: result === "draw",
    "modified-loss": result === "modified-loss",
  };
  return new Set([
    ...Object.entries(holds).flatMap(([word, held]) => (held ? [word] : [])),
    ...race.fates.map((fate, side) => `${fate}-${side}`),
    ...race.scores.map((score, side) => (score === null ? "" : `scored-${side}`)),
    `active-${active(race)}`,
    `group-${phaseGroup(race)}`,
    ending ? ["ended", ending.how, ending.team].filter((part) => part !== undefined).join("-") : "",
  ]);
}

/**
 * @param {Element} within
 * @param {string} selector
 * @param {string | number | null} text
 */
function write(within, selector, text) {
  const element = within.querySelector(selector);
  if (element && element.textContent !== String(text)) element.textContent = String(text);
}

function render() {
  if (!table) return;
  const { root, handover, outbox } = table;
  const race = raceAt(table);
  const words = conditions(race, handover.side, outbox.stuck || !document.getElementById("offline")?.hidden);
  for (const element of root.querySelectorAll("[data-when]")) {
    const wanted = element.getAttribute("data-when")?.split(" ") ?? [];
    element.toggleAttribute("hidden", !wanted.every((word) => words.has(word.replace("!", "")) !== word.startsWith("!")));
  }
  root.classList.toggle("scoring", words.has("scoring"));
  for (const half of root.querySelectorAll("[data-side]")) {
    const side = Number(half.getAttribute("data-side"));
    const left = leftAt(race, side, serverNow());
    write(half, "[data-time]", minutesAndSeconds(Math.ceil(left / 1000)));
    write(root, `[data-score="${side}"]`, race.scores[side]);
    write(root, `[data-final-score="${side}"]`, race.scores[side]);
    half.classList.toggle("on", words.has("running") && side === active(race));
    half.classList.toggle("low", left < LOW_MS);
    half.classList.toggle("out", left === 0);
  }
  write(root, "[data-game-round]", gameRound(race));
  // The server's count of game rounds is behind while taps are unsent.
  for (const box of root.querySelectorAll("[name^=rounds-]")) {
    const isHandedIn = race.scores[Number(box.closest("[data-sheet]")?.getAttribute("data-sheet"))] !== null;
    if (isHandedIn || box.getAttribute("value") === String(gameRound(race) - 1)) continue;
    box.setAttribute("value", String(gameRound(race) - 1));
    showTotals();
  }
}

/**
 * @param {string} action
 * @param {{ team?: number, sheet?: import("./score-sheet.js").Sheet, code?: string }} details
 */
function tap(action, { team, sheet, code } = {}) {
  if (!table || Math.abs(Date.now() - lastTap) < BOUNCE_MS) return;
  const { handover, outbox } = table;
  const race = raceAt(table);
  const made = { action, at: Math.round(serverNow()), turn: race.turn, by: Math.max(handover.side, 0), team, score: sheet && total(sheet) };
  if (action !== "confirm" && !after(race, made)) return;
  lastTap = Date.now();
  clearNotices();
  const result = action === "confirm" && race.ending ? resultOf(race.ending) : undefined;
  const at = new Date(made.at).toISOString();
  const command = { type: "race", match: handover.match, action, turn: made.turn, at, team, sheet, result };
  outbox.add({ code: code ?? handover.code, tap: made, command });
  // Browsers grant this only over HTTPS. Elsewhere the screen may sleep, which loses no time.
  // eslint-disable-next-line compat/compat, no-restricted-properties
  navigator.wakeLock?.request().catch(() => {});
}

/** So that the desk can tell a phone that is away from one that has nothing to say. */
function reportPresence() {
  if (!table) return;
  const { api, match, code } = table.handover;
  const request = { method: "POST", headers: { authorization: `Bearer ${code}` }, signal: timeout(REPORT_MS) };
  fetch(`${api}/matches/${match}/presence`, request).catch(() => {});
}

/** @param {MouseEvent} event */
function click(event) {
  const { target } = event;
  if (!table || !(target instanceof Element)) return;
  const link = target.closest("a[data-turns-page]");
  if (link instanceof HTMLAnchorElement) {
    event.preventDefault();
    setAddress(link.href);
    for (const back of document.querySelectorAll("#own [name=back]")) back.setAttribute("value", link.pathname + link.search);
    document.getElementById("own")?.toggleAttribute("hidden", !table.root.toggleAttribute("hidden"));
    return;
  }
  const action = target.closest("[data-tap]")?.getAttribute("data-tap");
  if (action) tap(action);
  else if (target.closest("[data-turn-over]")) document.body.classList.toggle("one-way");
  else if (target.closest("[data-face]") && !raceAt(table).started) tap("start");
  else if (target.closest(".on [data-face]")) tap("pass");
}

/** @param {SubmitEvent} event */
function submit(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !table?.root.contains(form)) return;
  event.preventDefault();
  const sheet = form.querySelector("[data-sheet]");
  if (sheet) tap("score", { team: Number(sheet.getAttribute("data-sheet")), sheet: readSheet(sheet) });
  else tap("confirm", { code: String(new FormData(form).get("code")).replace(/[^a-z0-9]/gi, "") || "-" });
}

function takeOver() {
  const root = document.querySelector("[data-race]");
  if (!(root instanceof HTMLElement)) {
    table = null;
    return;
  }
  /** @type {Handover} */
  const handover = JSON.parse(root.dataset.race ?? "");
  table = { root, handover, outbox: outboxFor(`${handover.api}/commands`, handover.match, render) };
  render();
}

takeOver();
sendLeftOvers(render);
reportPresence();
setInterval(reportPresence, REPORT_MS);
document.addEventListener("view-shown", takeOver);
document.addEventListener("click", click);
document.addEventListener("submit", submit);
setInterval(render, 100);
