// The box for adding players. It empties at once, so that the next name can be typed while this one is on its way.
// A name that does not get in has a line of its own under the box, which lasts through a reload.

import { change } from "./change.js";
import { addDismiss, button, ownWords, problem } from "./notices.js";
import { requestSubmit } from "./older.js";
import { post, showAnswer } from "./post.js";
import { picked } from "./regulars.js";
import { inTurn } from "./view.js";

/**
 * @typedef {object} Name
 * @property {string} key its own, or a namesake typed ahead would count as a repeat
 * @property {Record<string, string>} typed
 * @property {"sending" | "refused" | "unanswered" | "unfinished"} state
 * @property {string} cause
 * @property {string[][]} links the words and address of each way out
 */

/** @type {Map<Name, Element | null>} each name that is not in yet, and its line */
const names = new Map();
/** @type {Name | undefined} the one that was taken back into the box */
let edited;
/** @type {{ form: HTMLFormElement, list: HTMLElement } | undefined} the last that the page had */
let place;

const shelf = () => `names ${place?.form.getAttribute("action")}`;
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {HTMLFormElement} form */
function boxesOf(form) {
  const all = [...form.querySelectorAll("[name]:not([type=hidden])")];
  return all.filter((box) => box instanceof HTMLInputElement || box instanceof HTMLSelectElement);
}

/**
 * @param {HTMLFormElement} form
 * @returns {Name}
 */
function read(form) {
  const typed = { ...Object.fromEntries(boxesOf(form).map((box) => [box.name, box.value])), ...picked() };
  // Typing a name again after it got no answer is trying again.
  const earlier = [edited, ...names.keys()].find((name) => name && name.state !== "sending" && name.typed.name === typed.name);
  edited = undefined;
  if (earlier) forget(earlier);
  return { key: earlier?.key ?? newKey(), typed, state: "unfinished", cause: "", links: [] };
}

function store() {
  try {
    sessionStorage.setItem(shelf(), JSON.stringify([...names.keys()]));
  } catch {
    // Without storage, the lines last as long as the page.
  }
}

/** @param {Name} name */
function forget(name) {
  change(() => names.get(name)?.remove());
  names.delete(name);
  store();
}

/** @param {Name} name */
function keep(name) {
  if (!place) return;
  const { list } = place;
  const what = (list.dataset[name.state] ?? "").split("{}").join(name.typed.name.trim());
  const line = problem(
    ` ${name.cause}`,
    button(ownWords("sendAgain"), () => void send(name)),
    Object.assign(button(list.dataset.edit ?? "", () => edit(name)), { className: "edit" }),
    ...name.links.map(([textContent, href]) => Object.assign(document.createElement("a"), { className: "button", textContent, href })),
  );
  line.firstElementChild?.prepend(Object.assign(document.createElement("b"), { textContent: what }));
  addDismiss(line);
  line.querySelector(".dismiss")?.addEventListener("click", () => forget(name));
  const old = names.get(name);
  change(() => (old ? old.replaceWith(line) : list.append(line)));
  names.set(name, line);
  store();
}

/** @param {Name} name */
function edit(name) {
  if (!place || name.state === "sending") return;
  const { form } = place;
  const boxes = boxesOf(form);
  change(() => {
    forget(name);
    if (boxes[0].value.trim()) keep(read(form));
    edited = name;
    for (const box of boxes) box.value = name.typed[box.name] ?? "";
    boxes[0].focus();
  });
}

/** @param {Name} name */
async function send(name) {
  if (!place || name.state === "sending") return;
  const { form } = place;
  name.state = "sending";
  names.set(name, names.get(name) ?? null);
  store();
  await inTurn(async () => {
    const fields = new FormData(form);
    for (const [field, value] of Object.entries({ ...name.typed, key: name.key })) fields.set(field, value);
    form.setAttribute("aria-busy", "true");
    const answer = await post(form, fields);
    form.removeAttribute("aria-busy");
    change(() => {
      if (answer.accepted) {
        forget(name);
        return showAnswer(answer);
      }
      name.state = answer.answered ? "refused" : "unanswered";
      name.cause = answer.problem.querySelector("p")?.textContent ?? "";
      name.links = [...answer.problem.querySelectorAll("a")].map((link) => [link.text, link.getAttribute("href") ?? ""]);
      keep(name);
    });
  });
}

/** @param {SubmitEvent} event */
function submit(event) {
  const form = place?.form;
  if (event.target !== form) return;
  event.preventDefault();
  change(() => {
    void send(read(form));
    form.reset();
    boxesOf(form)[0].focus();
    // Whoever types names one by one wants to see them arrive, which the open box for a list is in the way of.
    if (!listBox()?.value) document.getElementById("add-many")?.removeAttribute("open");
  });
}

/**
 * Enter in the list of nations would only open it, and the next name would be typed into that.
 * @param {KeyboardEvent} event
 */
function enterInChoice(event) {
  const { key, target } = event;
  if (key !== "Enter" || !(target instanceof HTMLSelectElement) || !place || target.form !== place.form) return;
  event.preventDefault();
  requestSubmit(place.form);
}

function listBox() {
  return document.getElementById("add-many")?.querySelector("textarea");
}

/**
 * Several lines pasted into the box for one name would become one long name, so they go to the box for a list.
 * @param {ClipboardEvent} event
 */
function pasteList(event) {
  const [text, list] = [event.clipboardData?.getData("text") ?? "", listBox()];
  if (event.target !== document.getElementById("new-name") || !text.trim().includes("\n") || !list) return;
  event.preventDefault();
  list.closest("details")?.setAttribute("open", "");
  list.value = [list.value, text].filter(Boolean).join("\n");
  list.focus();
}

/** @returns {Name[]} */
function stored() {
  try {
    return JSON.parse(sessionStorage.getItem(shelf()) ?? "[]");
  } catch {
    return [];
  }
}

function findPlace() {
  const [form, list] = [document.getElementById("add-one"), document.querySelector("#app #kept-names")];
  if (!(form instanceof HTMLFormElement) || !(list instanceof HTMLElement)) {
    // The box goes when someone starts the round, and the names that did not get in must not go with it.
    if (place && !place.list.isConnected) document.getElementById("messages")?.prepend(place.list);
    return;
  }
  const last = place;
  place = { form, list };
  if (!last) {
    for (const name of stored()) keep(name.state === "sending" ? { ...name, state: "unanswered" } : name);
  } else if (last.list !== list) {
    list.append(...last.list.children);
    last.list.remove();
  }
}

export function runNames() {
  findPlace();
  document.addEventListener("view-shown", findPlace);
  document.addEventListener("submit", submit);
  document.addEventListener("keydown", enterInChoice);
  document.addEventListener("paste", pasteList);
}
