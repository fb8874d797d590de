// Makes the manual's pictures from the demo. Usage: npm run pictures

import { PHONE, Server, launch, openWindow, signIn } from "./harness.js";
import { tour } from "./tour.js";

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const WALL = { viewport: { width: 1280, height: 720 } };

/** Each picture's name, its page in the tour, and its screen. */
const PICTURES = [
  ["new-event", "new", LAPTOP],
  ["players", "desk-registration", LAPTOP],
  ["desk", "desk-result", LAPTOP],
  ["standings", "standings", LAPTOP],
  ["door", "door-arrival", LAPTOP],
  ["season", "season", LAPTOP],
  ["champion", "champion", LAPTOP],
  ["share", "share", LAPTOP],
  ["pods", "pods-desk", LAPTOP],
  ["game-editor", "game-editor", LAPTOP],
  ["wall", "projector-wall", WALL],
  ["own", "own", PHONE],
  ["floor", "floor", PHONE],
  ["race-clock", "race-clock", PHONE],
  ["deck-list", "own-deck", PHONE],
];

const [server, browser] = await Promise.all([Server.start("demo"), launch()]);
try {
  const pages = await tour(server);
  for (const [name, stop, screen] of PICTURES) {
    const page = await openWindow(browser, server, { ...screen, reducedMotion: "reduce" });
    if (!pages[stop].includes("/me/")) await signIn(page, server);
    const answer = await page.goto(pages[stop]);
    if (!answer.ok()) throw new Error(`${stop} answers ${answer.status()}`);
    await page.screenshot({ path: `docs/guide/pictures/${name}.png` });
    await page.context().close();
  }
} finally {
  await browser.close();
  await server.stop();
}
