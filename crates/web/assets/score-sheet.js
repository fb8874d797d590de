// Adds up a score sheet as it is typed. The server does the sum that counts.

/** @typedef {{ threat: number, eliminated: boolean, dead_heroes: number, damage: number }} PlayerScore */
/** @typedef {{ players: PlayerScore[], rounds: number, victory_points: number }} Sheet */

/** @param {Sheet} sheet */
export function total({ players, rounds, victory_points }) {
  const each = players.map((player) => (player.eliminated ? 50 : player.threat) + player.dead_heroes + player.damage);
  return each.reduce((sum, score) => sum + score, 10 * rounds - victory_points);
}

/**
 * @param {Element} within
 * @param {string} name
 */
function box(within, name) {
  const found = within.querySelector(`[name^="${name}-"]`);
  return found instanceof HTMLInputElement ? found : null;
}

/**
 * @param {Element} element a `data-sheet`
 * @returns {Sheet}
 */
export function readSheet(element) {
  /** @type {(within: Element, name: string) => number} */
  const number = (within, name) => box(within, name)?.valueAsNumber || 0;
  const players = [...element.querySelectorAll("[data-player]")].map((player) => ({
    threat: number(player, "threat"),
    eliminated: box(player, "eliminated")?.checked ?? false,
    dead_heroes: number(player, "dead_heroes"),
    damage: number(player, "damage"),
  }));
  return { players, rounds: number(element, "rounds"), victory_points: number(element, "victory_points") };
}

export function showTotals() {
  for (const player of document.querySelectorAll("[data-player]")) {
    const isNeeded = player.getAttribute("data-player") === "true";
    box(player, "threat")?.toggleAttribute("required", isNeeded && !box(player, "eliminated")?.checked);
  }
  for (const sheet of document.querySelectorAll("[data-sheet]")) {
    const isBegun = Boolean(box(sheet, "threat")?.value || box(sheet, "eliminated")?.checked);
    sheet.querySelector("output")?.replaceChildren(isBegun ? String(total(readSheet(sheet))) : "");
  }
}

export function runScoreSheets() {
  showTotals();
  document.addEventListener("input", showTotals);
  document.addEventListener("view-shown", showTotals);
}
