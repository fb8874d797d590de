// Sends forms without leaving the page. A refusal appears as a notice, and what was typed stays.

import { showNotice, showOwnProblem } from "./notices.js";
import { app, inTurn, parse, setAddress, show } from "./view.js";

const PATIENCE_MS = 120_000;

/**
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 * @returns {Promise<boolean>} whether the server accepted it
 */
async function send(form, fields) {
  const entries = [...fields];
  const bytes = entries.reduce((sum, [, value]) => sum + (value instanceof File ? value.size : value.length), 0);
  if (bytes > Number(app().dataset.uploadLimit) && !form.hasAttribute("data-any-size")) {
    showOwnProblem("tooLarge");
    return false;
  }
  const plain = () => new URLSearchParams(entries.map(([name, value]) => [name, String(value)]));
  const body = form.enctype === "multipart/form-data" ? fields : plain();
  try {
    const target = form.getAttribute("action") ?? "";
    const response = await fetch(target, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE_MS) });
    if (response.ok && new URL(response.url).pathname !== location.pathname) {
      location.assign(response.url);
      return true;
    }
    const fresh = await parse(response);
    showNotice(response.ok ? fresh.querySelector("#notices > *") : fresh.getElementById("problem"));
    if (response.ok) {
      if (!form.hasAttribute("data-clears")) form.reset();
      form.closest("details")?.removeAttribute("open");
      setAddress(response.url);
      show(fresh);
    }
    return response.ok;
  } catch {
    showOwnProblem("unsent");
    return false;
  }
}

/** @param {SubmitEvent} event */
async function submit(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post" || form.hasAttribute("data-native")) return;
  event.preventDefault();
  // Such a box empties at once, so that the next name can be typed while this one is on its way.
  const box = form.hasAttribute("data-clears") ? form.querySelector("input:not([type=hidden])") : null;
  if (form.ariaBusy && !box) return;
  const fields = new FormData(form);
  if (event.submitter instanceof HTMLButtonElement && event.submitter.name) {
    fields.set(event.submitter.name, event.submitter.value);
  }
  if (box instanceof HTMLInputElement) {
    form.reset();
    box.focus();
    // Whoever types names one by one wants to see them arrive, which the open box for a list is in the way of.
    if (form.id === "add-one") document.querySelector("#add-many:has(textarea:invalid)")?.removeAttribute("open");
  }
  form.ariaBusy = "true";
  const accepted = await inTurn(() => {
    // The answer before this one has renewed the key, without which a namesake typed ahead would count as a repeat.
    if (box) fields.set("key", new FormData(form).get("key") ?? "");
    return send(form, fields);
  });
  form.ariaBusy = null;
  if (!accepted && box instanceof HTMLInputElement && !box.value) {
    for (const each of form.querySelectorAll("input")) {
      if (each.type !== "hidden") each.value = String(fields.get(each.name));
    }
  }
  document.dispatchEvent(new CustomEvent("form-sent", { detail: { accepted } }));
}

/**
 * Several lines pasted into the box for one name would become one long name, so they go to the box for a list.
 * @param {ClipboardEvent} event
 */
function pasteList(event) {
  const [text, list] = [event.clipboardData?.getData("text") ?? "", document.querySelector("#add-many textarea")];
  if (event.target !== document.getElementById("new-name") || !text.trim().includes("\n") || !(list instanceof HTMLTextAreaElement)) return;
  event.preventDefault();
  list.closest("details")?.setAttribute("open", "");
  list.value = [list.value, text].filter(Boolean).join("\n");
  list.focus();
}

export function runForms() {
  document.addEventListener("paste", pasteList);
  document.addEventListener("change", (event) => {
    if (event.target instanceof HTMLSelectElement && event.target.hasAttribute("data-sends")) event.target.form?.requestSubmit();
  });
  document.addEventListener("submit", (event) => void submit(event));
}
