import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { after } from "../../crates/web/assets/race-rules.js";
import { total } from "../../crates/web/assets/score-sheet.js";

const { races, sheets } = JSON.parse(readFileSync("crates/core/tests/race-vectors.json"));

function tap(text) {
  const [[action, team, score], [seconds]] = text.split("@").map((part) => part.split(":"));
  return { action, at: seconds * 1000, ...(team && { team: Number(team), score: Number(score) }) };
}

test("the clock page's state machine follows core's vectors", () => {
  assert.ok(races.length > 20);
  for (const { name, starter, taps, ...wanted } of races) {
    const nothing = { since: null, ending: null, claimed_by: null, previous: null, fates: [null, null], scores: [null, null] };
    const opening = { starter, started: false, paused: false, turn: 0, left: [600_000, 600_000], ...nothing };
    const { turn, left, since, ending } = taps.split(" ").map(tap).reduce((race, next) => after(race, next) ?? race, opening);
    assert.deepEqual({ turn, left: left.map((ms) => ms / 1000), running: since !== null, ending }, wanted, name);
  }
});

test("the page's score sheet adds up as core's does", () => {
  assert.deepEqual(sheets.map(({ sheet }) => total(sheet)), sheets.map((each) => each.total));
});
