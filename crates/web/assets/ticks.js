// Keeps a deck check's ticks on the judge's phone, which may reload the page whenever it wakes.

const KEY = `ticks:${location.pathname}`;

/** @returns {HTMLInputElement[]} */
const boxes = () => [...(document.querySelector("[data-ticks]")?.querySelectorAll("input") ?? [])];

export function runTicks() {
  if (!boxes().length) return;
  try {
    const kept = sessionStorage.getItem(KEY);
    // Another number of boxes means that a list has changed.
    if (kept?.length === boxes().length) boxes().forEach((box, place) => (box.checked = kept[place] === "1"));
    document.addEventListener("change", () => sessionStorage.setItem(KEY, boxes().map((box) => Number(box.checked)).join("")));
  } catch {
    // A browser that refuses storage still has the ticks until it reloads.
  }
}
