// Keeps the wall up to date. It asks again and again, since what it shows also changes with the time and with new events.

import { inTurn, load } from "./view.js";

const EVERY_MS = 3000;

async function ask() {
  const answered = await inTurn(load);
  document.getElementById("offline")?.toggleAttribute("hidden", answered);
  setTimeout(ask, EVERY_MS);
}

setTimeout(ask, EVERY_MS);
