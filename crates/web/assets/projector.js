// Turns the pages of the projector and the wall, and sounds at time if someone has asked it to.

const PAGE_MS = 8000;
const NOTES = [660, 880, 660, 880];
const NOTE_SECONDS = 0.45;

let screenful = 0;
/** The id of the screen that is shown. */
let shown = "";
/** @type {Set<Element>} */
const running = new Set();
/** @type {AudioContext | undefined} */
let audio;

/** Two lines of this size fit in a row. */
const TWO_LINES = 0.53;

/** Sets each name that is too long in smaller type. All are measured first, so the page is laid out only twice. */
function fit() {
  const names = [...document.querySelectorAll(".shown .lines span")].filter((name) => name instanceof HTMLElement);
  for (const name of names) {
    name.style.removeProperty("font-size");
    name.classList.remove("two-lines");
  }
  const shares = names.map((name) => (name.scrollWidth > name.clientWidth ? (0.97 * name.clientWidth) / name.scrollWidth : 1));
  names.forEach((name, place) => {
    const share = shares[place];
    // Words break where they can, so two lines hold less than twice one.
    if (share < 1) name.style.fontSize = `${share < TWO_LINES ? Math.min(TWO_LINES, 1.6 * share) : share}em`;
    name.classList.toggle("two-lines", share < TWO_LINES);
  });
}

/** What is left for a podium depends on the clocks and the announcements above it. */
function fitPodium() {
  const podium = document.querySelector(".shown .podium");
  if (!(podium instanceof HTMLElement)) return;
  podium.style.removeProperty("font-size");
  const full = parseFloat(getComputedStyle(podium).fontSize);
  for (let share = 0.9; share > 0.35 && podium.scrollHeight > podium.clientHeight; share -= 0.1) podium.style.fontSize = `${share * full}px`;
}

/** @param {Element | null} lines */
function screenfulsOf(lines) {
  if (!lines?.lastElementChild) return 1;
  const { left, width } = lines.getBoundingClientRect();
  return Math.max(1, Math.floor((lines.lastElementChild.getBoundingClientRect().left - left + lines.scrollLeft + 1) / width) + 1);
}

/** After a screen's last screenful comes the next screen, and after one that has gone, the first. */
function show() {
  const screens = [...document.querySelectorAll(".screen")];
  /** @param {number} place */
  const open = (place) => {
    const screen = screens[place % screens.length];
    if (screen.id !== shown) [shown, screenful] = [screen.id, 0];
    for (const one of screens) one.classList.toggle("shown", one === screen);
    fit();
    fitPodium();
    return screen.querySelector(".lines");
  };
  if (!screens.length) return;
  const place = Math.max(0, screens.findIndex(({ id }) => id === shown));
  let lines = open(place);
  if (screenful >= screenfulsOf(lines)) {
    screenful = 0;
    if (screens.length > 1) lines = open(place + 1);
  }
  if (lines) lines.scrollLeft = screenful * lines.getBoundingClientRect().width;
  const [count, screenfuls] = [document.getElementById("screenful"), screenfulsOf(lines)];
  if (count) count.textContent = screenfuls > 1 ? `${screenful + 1} / ${screenfuls}` : "";
}

/** @param {AudioContext} context */
function chime(context) {
  NOTES.forEach((pitch, place) => {
    const start = context.currentTime + place * NOTE_SECONDS;
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.5, start).exponentialRampToValueAtTime(0.01, start + NOTE_SECONDS);
    const note = new OscillatorNode(context, { frequency: pitch });
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS);
  });
}

/** Only a clock that is seen to run out sounds, so opening the page after time is silent. */
function listen() {
  const clocks = [...document.querySelectorAll(".top [data-ends]")];
  const over = clocks.filter(({ textContent: left }) => left === "0:00" || left?.startsWith("+"));
  if (audio && over.some((clock) => running.has(clock))) chime(audio);
  running.clear();
  for (const clock of clocks) if (clock.textContent && !over.includes(clock)) running.add(clock);
}

/** @param {Element} button */
function toggleSound(button) {
  void audio?.close();
  audio = audio ? undefined : new AudioContext();
  button.setAttribute("aria-pressed", String(Boolean(audio)));
  // So that the volume can be set before it matters.
  if (audio) chime(audio);
}

/* eslint-disable compat/compat, no-restricted-properties -- Each is used only where the browser has it. */
function toggleFullScreen() {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

/** Browsers offer it on the server's own laptop and over HTTPS, and take it back whenever the page is hidden. */
function keepLit() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}
document.body.classList.toggle("no-full-screen", !document.fullscreenEnabled);
/* eslint-enable compat/compat, no-restricted-properties */

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  if (event.target.id === "sound") toggleSound(event.target);
  if (event.target.id === "full-screen") toggleFullScreen();
});
document.addEventListener("view-shown", show);
document.addEventListener("visibilitychange", keepLit);
window.addEventListener("resize", show);
setInterval(() => {
  screenful += 1;
  show();
}, PAGE_MS);
setInterval(listen, 250);
show();
keepLit();
