// Judges a deck list as it is typed. The server does the judging; this only asks it and shows the answer.
import { change } from "./change.js";
import { morph } from "./morph.js";
import { clearProblem, showOwnProblem, showProblem } from "./notices.js";
import { timeout } from "./older.js";
import { app, inTurn, parse } from "./view.js";

const PAUSE_MS = 300;
const PATIENCE_MS = 15_000;

let timer = 0;

/** @param {HTMLFormElement} form */
async function judge(form) {
  const fields = new FormData(form);
  const file = fields.get("file");
  const size = file instanceof File ? file.size : 0;
  const uploaded = size > 0 || fields.has("file_encoding");
  const picker = form.querySelector("input[type=file]");
  const picked = picker instanceof HTMLInputElement ? picker.files?.[0] : undefined;
  try {
    if (size > Number(app().dataset.uploadLimit)) return showOwnProblem("tooLarge");
    const response = await fetch(form.action, { method: "POST", body: fields, signal: timeout(PATIENCE_MS) });
    const fresh = await parse(response);
    const [old, reading] = [document, fresh].map((page) => page.getElementById("reading"));
    const refusal = fresh.getElementById("problem");
    if (refusal) return showProblem(refusal, "tooLarge");
    if (!old || !reading) return;
    clearProblem("unsent");
    clearProblem("tooLarge");
    change(() => morph(old, reading));
    // A live update brings what was handed in, which must not replace the verdict on what is being typed.
    old.setAttribute("data-draft", "");
    const box = document.getElementById("list");
    if (uploaded && box instanceof HTMLTextAreaElement) box.value = fresh.getElementById("list")?.textContent ?? "";
  } catch {
    showOwnProblem("unsent");
  } finally {
    // Until its text is in the box, handing in sends the file itself.
    if (picker instanceof HTMLInputElement && picker.files?.[0] === picked) picker.value = "";
  }
}

function markLive() {
  document.querySelector("form[data-deck]")?.setAttribute("data-deck", "live");
}

export function runDeck() {
  markLive();
  document.addEventListener("view-shown", markLive);
  document.addEventListener("input", (event) => {
    const form = event.target instanceof Element ? event.target.closest("form[data-deck]") : null;
    if (!(form instanceof HTMLFormElement)) return;
    clearTimeout(timer);
    timer = setTimeout(() => void inTurn(() => judge(form)), PAUSE_MS);
  });
  // On slow wifi, a list may be pasted or chosen before this script arrives.
  const form = document.querySelector("form[data-deck]");
  const [box, picker] = [form?.querySelector("textarea"), form?.querySelector("input[type=file]")];
  if ((box && box.value !== box.defaultValue) || (picker instanceof HTMLInputElement && picker.value)) {
    box?.dispatchEvent(new Event("input", { bubbles: true }));
  }
  document.addEventListener("reset", (event) => {
    if (!(event.target instanceof Element) || !event.target.hasAttribute("data-deck")) return;
    clearTimeout(timer);
    document.getElementById("reading")?.removeAttribute("data-draft");
  });
}
