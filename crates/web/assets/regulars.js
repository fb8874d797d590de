// Suggests regulars under the box for a name. Enter takes the line that is marked, and never one that was not on show.

import { change } from "./change.js";
import { requestSubmit } from "./older.js";

/**
 * @typedef {object} Regular
 * @property {string} person
 * @property {string} name
 * @property {boolean} exact
 * @property {boolean} begins
 * @property {boolean} entered
 * @property {string | null} last_played
 * @property {string | null} told_apart_by
 */

/** @type {{ typed: string, regulars: Regular[], marked: number } | undefined} the place after the regulars is the name as typed */
let shown;

function parts() {
  const [box, place] = [document.getElementById("new-name"), document.getElementById("regulars")];
  return box instanceof HTMLInputElement && place ? { box, place, ofTeams: "teams" in place.dataset } : undefined;
}

/** In a team's line, only the last member is being typed. @param {string} typed */
const lastMember = (typed) => (typed.includes(":") ? (typed.split(/[:,]/).pop() ?? "") : "");

/**
 * One word or small letters are a search, for a name that begins so. A full name that is not quite a regular's is someone new.
 * @param {string} typed
 * @param {Regular} first
 */
const meansARegular = (typed, first) => first.exact || (first.begins && (!typed.trim().includes(" ") || typed === typed.toLowerCase()));

/**
 * @param {string} text
 * @param {string} aside
 * @param {number} at
 */
function option(text, aside, at) {
  const line = Object.assign(document.createElement("li"), { id: `regular-${at}` });
  line.setAttribute("role", "option");
  line.setAttribute("aria-selected", String(at === shown?.marked));
  line.append(text, Object.assign(document.createElement("small"), { textContent: aside }));
  // The box keeps the focus.
  line.addEventListener("mousedown", (event) => event.preventDefault());
  line.addEventListener("click", () => take(at));
  return line;
}

function draw() {
  const found = parts();
  if (!found) return;
  const { box, place, ofTeams } = found;
  if (shown?.typed !== box.value) shown = undefined;
  const day = (/** @type {string | null} */ date) => (date ? new Date(`${date}T12:00`).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" }) : "");
  /** @param {Regular} one */
  const about = (one) => [one.entered ? place.dataset.entered : day(one.last_played), one.told_apart_by].filter(Boolean).join(" · ");
  const lines = (shown?.regulars ?? []).map((one, at) => option(one.name, about(one), at));
  if (lines.length && !ofTeams) lines.push(option((place.dataset.new ?? "").split("{}").join(box.value.trim()), "", lines.length));
  const list = Object.assign(document.createElement("ul"), { id: "regulars-list" });
  list.setAttribute("role", "listbox");
  list.setAttribute("aria-label", place.dataset.label ?? "");
  list.append(...lines);
  place.replaceChildren(...(lines.length ? [list] : []));
  const active = lines[shown?.marked ?? -1]?.id;
  const states = { role: "combobox", "aria-autocomplete": "list", "aria-expanded": String(lines.length > 0), "aria-controls": lines.length ? list.id : undefined, "aria-activedescendant": active };
  for (const [name, value] of Object.entries(states)) {
    if (value) box.setAttribute(name, value);
    else box.removeAttribute(name);
  }
}

function close() {
  shown = undefined;
  draw();
}

/** @param {number} at */
function take(at) {
  const [found, regular] = [parts(), shown?.regulars[at]];
  if (!found || !shown) return;
  const { box, ofTeams } = found;
  shown.marked = at;
  if (!ofTeams && box.form) return requestSubmit(box.form);
  if (regular) box.value = `${box.value.slice(0, box.value.length - lastMember(box.value).length)} ${regular.name}`;
  close();
}

/**
 * What the marked line adds to the name that is being sent.
 * @returns {Record<string, string>}
 */
export function picked() {
  const [found, last] = [parts(), shown];
  shown = undefined;
  queueMicrotask(draw);
  if (!found || found.ofTeams || last?.typed !== found.box.value) return {};
  const regular = last.regulars[last.marked];
  return regular ? { name: regular.name, person: regular.person } : { person: "new" };
}

/** @param {Event} event */
async function suggest({ target }) {
  const found = parts();
  if (!found || target !== found.box) return;
  const { box, place, ofTeams } = found;
  const typed = box.value;
  const sought = (ofTeams ? lastMember(typed) : typed).trim();
  close();
  if (!sought) return;
  try {
    const answer = await fetch(`${place.dataset.from}?${new URLSearchParams({ q: sought })}`);
    /** @type {{ regulars: Regular[] }} */
    const { regulars } = await answer.json();
    if (box.value !== typed || !regulars.length || document.activeElement !== box) return;
    const marked = ofTeams ? -1 : meansARegular(typed, regulars[0]) ? 0 : regulars.length;
    shown = { typed, regulars, marked };
    change(draw);
  } catch {
    // The name can still be typed in full.
  }
}

/** @param {KeyboardEvent} event */
function press(event) {
  const found = parts();
  if (!found || !shown || event.target !== found.box || event.isComposing) return;
  const count = shown.regulars.length + (found.ofTeams ? 0 : 1);
  if (event.key === "ArrowDown") shown.marked = (shown.marked + 1) % count;
  else if (event.key === "ArrowUp") shown.marked = (Math.max(shown.marked, 0) + count - 1) % count;
  else if (event.key === "Escape") shown = undefined;
  else if (event.key === "Enter" && found.ofTeams && shown.marked >= 0) take(shown.marked);
  // On the way to the nation, the box gets the name that Enter would have taken.
  else if (event.key === "Tab" && shown.regulars[shown.marked] && !found.ofTeams) return keepMarked(found.box, shown.regulars[shown.marked]);
  else return;
  event.preventDefault();
  draw();
}

/**
 * @param {HTMLInputElement} box
 * @param {Regular} regular
 */
function keepMarked(box, regular) {
  box.value = regular.name;
  close();
}

export function runRegulars() {
  document.addEventListener("input", (event) => void suggest(event));
  document.addEventListener("keydown", press);
  document.addEventListener("view-shown", draw);
  document.addEventListener("focusout", ({ target, relatedTarget }) => {
    const box = parts()?.box;
    // The Add button takes what is marked too.
    if (target === box && !(relatedTarget instanceof HTMLButtonElement && relatedTarget.form === box?.form)) close();
  });
  draw();
}
