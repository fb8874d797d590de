// Shows how far a long backup or restore has come, and brings what a restore did into view.

const EVERY_MS = 500;
/** A download gives no word when it starts, so the server is asked this often before it is taken to be over. */
const QUIET_LOOKS = 6;

let watching = false;

async function watch() {
  if (watching) return;
  watching = true;
  for (let quiet = 0; quiet < QUIET_LOOKS; ) {
    await new Promise((resolve) => setTimeout(resolve, EVERY_MS));
    const line = document.getElementById("progress");
    const bar = line?.querySelector("progress");
    if (!line || !bar) break;
    const state = await fetch(line.dataset.from ?? "").then((answer) => answer.json()).catch(() => null);
    /** @type {{ done: number, all: number } | undefined} */
    const progress = state?.progress;
    const isSending = document.querySelector("form[aria-busy]") !== null;
    const wasHidden = line.hidden;
    line.hidden = !progress && !isSending;
    if (wasHidden && !line.hidden) line.scrollIntoView({ block: "nearest" });
    if (progress?.all) [bar.max, bar.value] = [progress.all, progress.done];
    else bar.removeAttribute("value");
    quiet = line.hidden ? quiet + 1 : 0;
  }
  watching = false;
}

for (const kind of ["click", "submit"]) {
  document.addEventListener(kind, (event) => {
    if (event.target instanceof Element && event.target.matches("[data-takes-long]")) void watch();
  });
}

document.addEventListener("form-sent", (event) => {
  if (event instanceof CustomEvent && event.detail.accepted) document.getElementById("restored")?.scrollIntoView();
});
