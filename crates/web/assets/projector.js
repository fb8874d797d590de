// Turns the projector's pages, and sounds at time if someone has asked it to.

const PAGE_MS = 8000;
const NOTES = [660, 880, 660, 880];
const NOTE_SECONDS = 0.45;

let screenful = 0;
let wasRunning = false;
/** @type {AudioContext | undefined} */
let audio;

/** Two lines of this size fit in a row. */
const TWO_LINES = 0.53;

/** Sets each name that is too long in smaller type. All are measured first, so the page is laid out only twice. */
function fit() {
  const names = [...document.querySelectorAll("#lines span")].filter((name) => name instanceof HTMLElement);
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

function show() {
  const [lines, count] = ["lines", "screenful"].map((id) => document.getElementById(id));
  if (!lines || !count) return;
  const width = lines.getBoundingClientRect().width;
  const last = lines.lastElementChild?.getBoundingClientRect().left ?? 0;
  const screenfuls = Math.floor((last - lines.getBoundingClientRect().left + lines.scrollLeft + 1) / width) + 1;
  screenful %= Math.max(screenfuls, 1);
  lines.scrollLeft = screenful * width;
  count.textContent = screenfuls > 1 ? `${screenful + 1} / ${screenfuls}` : "";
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
  const left = document.querySelector("#room-clock [data-ends]")?.textContent;
  const over = left === "0:00" || Boolean(left?.startsWith("+"));
  if (over && wasRunning && audio) chime(audio);
  wasRunning = Boolean(left) && !over;
}

/** @param {Element} button */
function toggleSound(button) {
  void audio?.close();
  audio = audio ? undefined : new AudioContext();
  button.setAttribute("aria-pressed", String(Boolean(audio)));
  // So that the volume can be set before it matters.
  if (audio) chime(audio);
}

/* eslint-disable compat/compat, no-restricted-properties -- Where there is no full screen, there is no button for it. */
function toggleFullScreen() {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}
document.body.classList.toggle("no-full-screen", !document.fullscreenEnabled);
/* eslint-enable compat/compat, no-restricted-properties */

document.addEventListener("click", (event) => {
  if (!(event.target instanceof Element)) return;
  if (event.target.id === "sound") toggleSound(event.target);
  if (event.target.id === "full-screen") toggleFullScreen();
});
for (const step of [fit, show]) {
  document.addEventListener("view-shown", step);
  window.addEventListener("resize", step);
}
setInterval(() => {
  screenful += 1;
  show();
}, PAGE_MS);
setInterval(listen, 250);
fit();
show();
