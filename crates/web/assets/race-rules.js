// The race's state machine, copied from core's `race/machine.rs` so that a phone can go on without a network.
// Both must pass core's `tests/race-vectors.json`. Times are Unix milliseconds, and pairs are by side.

/** @typedef {"finished" | "eliminated" | null} Fate */
/** @typedef {{ how: string, team?: number, scores?: (number | null)[] }} Ending */
/** @typedef {{ action: string, at: number, by?: number, team?: number, score?: number }} Tap */
/**
 * @typedef {object} Race
 * @property {number} starter
 * @property {boolean} started
 * @property {number} turn
 * @property {number[]} left
 * @property {number | null} since
 * @property {boolean} paused
 * @property {Fate[]} fates
 * @property {(number | null)[]} scores
 * @property {Ending | null} ending
 * @property {number | null} claimed_by
 * @property {Race | null} previous
 */

/** @param {Race} race */
export const active = (race) => (race.starter + race.turn) % 2;
/** @param {{ turn: number }} race */
export const gameRound = ({ turn }) => Math.floor(turn / 6) + 1;
/** @param {Race} race */
export const phaseGroup = (race) => (Math.floor(race.turn / 2) % 3) + 1;
/** @param {Race} race */
export const awaitsScores = (race) => !race.ending && race.fates.every((fate) => fate === "finished");
/** @param {Race} race */
export const inPlay = (race) => race.started && !race.ending && !awaitsScores(race);

/**
 * @param {Race} race
 * @param {number} side
 * @param {number} now
 */
export function leftAt(race, side, now) {
  const running = race.since !== null && side === active(race);
  return Math.max(race.left[side] - (running ? Math.max(now - (race.since ?? now), 0) : 0), 0);
}

/**
 * @param {Ending} ending
 * @returns {string} from the first entrant's side, as a results sheet writes it
 */
export function resultOf({ how, team, scores }) {
  if (scores) return ["win", "draw", "loss"][Math.sign(Number(scores[0]) - Number(scores[1])) + 1];
  if (team === undefined) return "modified-loss";
  return (how === "finished") === (team === 0) ? "win" : "loss";
}

/**
 * @param {Race} race
 * @param {Fate} fate
 */
function endTurn(race, fate) {
  const team = active(race);
  const theirs = race.fates[1 - team];
  race.fates[team] = fate;
  if (theirs === "finished") {
    race.ending = fate === "finished" ? null : { how: "finished", team: 1 - team };
  } else if (fate === "eliminated" && theirs) {
    race.ending = { how: "both-eliminated" };
  } else if (fate === "finished" && (theirs || team !== race.starter)) {
    race.ending = { how: "finished", team };
  } else {
    const turn = race.turn + (theirs ? 2 : 1);
    const beaten = race.fates.indexOf("eliminated");
    if (beaten >= 0 && gameRound({ turn }) > gameRound(race)) race.ending = { how: "eliminated", team: beaten };
    else race.turn = turn;
  }
}

/**
 * @param {Race} race
 * @param {number[]} now the time left now
 * @param {number} at
 * @returns {Race | null}
 */
function takenBack({ previous, paused }, now, at) {
  if (!previous) return null;
  const ran = previous.started ? Math.max(previous.left[0] + previous.left[1] - now[0] - now[1], 0) : 0;
  const left = previous.left.map((each, side) => (side === active(previous) ? Math.max(each - ran, 0) : each));
  const race = { ...previous, left, paused: paused && previous.started };
  return { ...race, since: inPlay(race) && !race.paused ? at : null };
}

/**
 * Only the taps that a team can make.
 * @param {Race} race
 * @param {Tap} tap
 * @returns {Race | null} null if the tap means nothing in this state
 */
export function after(race, { action, at, by, team = 0, score }) {
  const side = active(race);
  const left = race.left.map((_, each) => leftAt(race, each, at));
  if (action === "take_back") return inPlay(race) && left[side] === 0 ? null : takenBack(race, left, at);
  // A score sheet leaves the finish that it follows within reach.
  const beforeFinish = race.fates.every((fate) => fate === "finished") ? (race.previous?.previous ?? race.previous) : null;
  const before = { ...race, left, since: race.since === null ? null : at, previous: beforeFinish };
  /** @type {Race} */
  const next = { ...before, fates: [...race.fates], scores: [...race.scores], previous: before };
  const endsTurn = inPlay(race) && ["pass", "finish", "eliminated"].includes(action);

  if (action === "start" && !race.started) {
    next.started = true;
  } else if (inPlay(race) && action === (race.paused ? "resume" : "pause")) {
    next.paused = !race.paused;
    next.previous = race.previous;
  } else if (left[side] === 0 && (endsTurn || (inPlay(race) && action === "flag"))) {
    next.ending = race.fates[1 - side] === "eliminated" ? { how: "both-eliminated" } : { how: "out-of-time", team: side };
  } else if (endsTurn) {
    if (action === "finish") next.scores[side] = score ?? null;
    endTurn(next, action === "finish" ? "finished" : action === "eliminated" ? "eliminated" : null);
  } else if (action === "score" && !race.ending && race.fates[team] === "finished") {
    next.scores[team] = score ?? null;
  } else {
    return null;
  }
  if (awaitsScores(next) && !next.scores.includes(null)) next.ending = { how: "both-finished", scores: next.scores };
  next.claimed_by = next.ending ? (by ?? null) : null;
  next.since = inPlay(next) && !next.paused ? at : null;
  return next;
}
