// What the oldest browsers in package.json's list lack, done in a way that all of them know.

/**
 * As `AbortSignal.timeout`.
 * @param {number} milliseconds
 */
export function timeout(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/**
 * As `form.requestSubmit`.
 * @param {HTMLFormElement} form
 */
export function requestSubmit(form) {
  const button = Object.assign(document.createElement("button"), { hidden: true });
  form.append(button);
  button.click();
  button.remove();
}

/** @type {HTMLButtonElement | null} */
let clicked = null;
addEventListener("click", ({ target }) => (clicked = target instanceof Element ? target.closest("button") : null), true);

/**
 * As `event.submitter`. Enter in a field counts as a click on the form's first button.
 * @param {HTMLFormElement} form one that is being submitted
 */
export function submitterOf(form) {
  return clicked?.form === form ? clicked : null;
}
