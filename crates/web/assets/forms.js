// Sends forms without leaving the page. A refusal appears as a notice, and what was typed stays.

import { change } from "./change.js";
import { purposeOf } from "./morph.js";
import { button, clearProblem, ownWords, showProblem } from "./notices.js";
import { requestSubmit, submitterOf } from "./older.js";
import { post, showAnswer } from "./post.js";
import { inTurn } from "./view.js";

/**
 * @typedef {object} Attempt
 * @property {HTMLFormElement} form
 * @property {FormData} fields
 * @property {string} purpose
 * @property {string} choice the button that was pressed
 * @property {string} label that button's words, after its row's
 */

/**
 * Every load brings the page a new key. These keep theirs until they have an answer, so sent again they count once.
 * @type {Attempt[]}
 */
let unanswered = [];

/** @param {Element | null} pressed */
function choiceOf(pressed) {
  return pressed instanceof HTMLButtonElement && pressed.name ? `${pressed.name}=${pressed.value}` : "";
}

/** Once the page no longer offers an action, the next one like it is a new action: drop, reinstate, drop. */
function forgetWithdrawn() {
  unanswered = unanswered.filter(({ purpose, choice }) =>
    [...document.forms].some(
      (form) => purposeOf(form) === purpose && (!choice || [...form.querySelectorAll("button")].some((one) => choiceOf(one) === choice)),
    ),
  );
}

/**
 * @param {Attempt} attempt
 * @param {import("./post.js").Failed} failure
 */
function showFailure(attempt, { answered, problem }) {
  if (!answered) {
    // The form itself may be gone by now, or do the opposite.
    problem.append(button(ownWords("sendAgain"), () => void send(attempt)));
    problem.setAttribute("data-unanswered", "");
    if (attempt.label) problem.querySelector("p")?.prepend(Object.assign(document.createElement("b"), { textContent: `${attempt.label}: ` }));
  }
  showProblem(problem, attempt.purpose);
}

/** @param {Attempt} attempt */
async function send(attempt) {
  const { form, fields, purpose } = attempt;
  if (form.hasAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  await inTurn(async () => {
    const answer = await post(form, fields);
    const answered = answer.accepted || answer.answered;
    unanswered = unanswered.filter((other) => other.purpose !== purpose || other.choice !== attempt.choice);
    if (!answered && fields.has("key")) unanswered.push(attempt);
    forgetWithdrawn();
    const leaves = answer.accepted && !answer.page;
    // A form that leads to another page stays busy until that arrives.
    if (!leaves) form.removeAttribute("aria-busy");
    change(() => {
      // A way out of a refusal has served once it is answered.
      if (answered) form.closest("#notices > .problem")?.remove();
      if (!answer.accepted) return showFailure(attempt, answer);
      clearProblem(purpose);
      if (!leaves) {
        form.reset();
        form.closest("details")?.removeAttribute("open");
      }
      showAnswer(answer);
    });
    change(() => document.dispatchEvent(new CustomEvent("form-sent", { detail: { accepted: answer.accepted, answered, leaves, form } })));
  });
}

/** @param {SubmitEvent} event */
function submit(event) {
  const form = event.target;
  // A field called "method" hides the form's own property.
  if (!(form instanceof HTMLFormElement) || form.getAttribute("method") !== "post" || form.matches("[data-native], [data-clears]")) return;
  event.preventDefault();
  const submitter = submitterOf(form);
  const [fields, purpose, choice] = [new FormData(form), purposeOf(form), choiceOf(submitter)];
  if (submitter?.name) fields.set(submitter.name, submitter.value);
  const key = unanswered.find((other) => other.purpose === purpose && other.choice === choice)?.fields.get("key");
  if (key) fields.set("key", key);
  const words = [...(submitter?.childNodes ?? [])].filter((node) => node.nodeName !== "KBD").map((node) => node.textContent);
  const row = form.closest("li")?.querySelector(".lead, .name")?.textContent;
  void send({ form, fields, purpose, choice, label: [row, words.join("")].map((part) => part?.trim().replace(/\s+/g, " ")).filter(Boolean).join(" · ") });
}

export function runForms() {
  document.addEventListener("change", ({ target }) => {
    const isField = target instanceof HTMLSelectElement || target instanceof HTMLInputElement;
    if (isField && target.form && target.hasAttribute("data-sends")) requestSubmit(target.form);
    // The way out of a refusal would send the earlier file.
    if (isField && target.form && target.type === "file") clearProblem(purposeOf(target.form));
  });
  document.addEventListener("submit", submit);
  document.addEventListener("view-shown", forgetWithdrawn);
  window.addEventListener("pageshow", (event) => {
    if (event.persisted) for (const form of document.forms) form.removeAttribute("aria-busy");
  });
}
