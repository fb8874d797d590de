// The one message at the foot of the page: what was just done, or why it was not.

const area = document.getElementById("notices") ?? document.createElement("div");

const CONFIRMATION_MS = 10_000;

/** @param {Element | null | undefined} notice */
export function showNotice(notice) {
  area.replaceChildren(...(notice ? [notice] : []));
  // One with nothing to press or put right would only go on covering the page, such as a race's clock.
  if (notice && !notice.matches(".problem, .warning, :has(a, button)")) setTimeout(() => notice.remove(), CONFIRMATION_MS);
  const dismiss = document.getElementById("dismiss");
  if (dismiss instanceof HTMLTemplateElement) notice?.append(dismiss.content.cloneNode(true));
}

/** @param {"unsent" | "tooLarge"} kind a message that the page carries, for when the server cannot say it */
export function showOwnProblem(kind) {
  showProblem(area.dataset[kind] ?? "");
}

/** @param {string} text */
export function showProblem(text) {
  const notice = Object.assign(document.createElement("div"), { className: "notice problem", role: "alert" });
  notice.append(Object.assign(document.createElement("p"), { textContent: text }));
  showNotice(notice);
}

export function runNotices() {
  showNotice(area.firstElementChild);
  area.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest(".dismiss")) showNotice(null);
  });
}
