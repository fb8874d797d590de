// Whatever moves, adds or refocuses controls goes through here, so that press.js can compare before with after.

let depth = 0;

/** @param {() => void} work */
export function change(work) {
  if (depth++ === 0) document.dispatchEvent(new Event("before-change"));
  try {
    work();
  } finally {
    if (--depth === 0) document.dispatchEvent(new Event("after-change"));
  }
}
