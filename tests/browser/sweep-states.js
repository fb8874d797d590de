// Events in the states that between them show the forms of the desk, the floor and a player's page.

import { LIST } from "./deck-list.js";

const SIX = ["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid"];
const FOUR = SIX.slice(0, 4);
const teams = (size) => ["Otters", "Herons"].map((name) => ({ name, members: SIX.slice(0, size).map((one) => ({ name: `${one} of ${name}` })) }));

async function playRound(event, round) {
  await event.run({ type: "begin_round", round });
  for (const { id } of await event.matches(round)) await event.run({ type: "record_result", match: id, result: "win" });
}

const playing = (rules) => async (server) => {
  const event = await server.event(FOUR, { rules });
  await event.run({ type: "begin_round", round: 1 });
  return event;
};

async function appoint(server, event, name, role) {
  await event.run({ type: "appoint", name, roles: [role] });
  return (await server.api(`/tournaments/${event.id}/officials`)).officials.at(-1).invitation;
}

/** Each sets an event up. It is swept as the organiser sees it, or as the holder of its `invitation` does. */
export const STATES = {
  async "taking entries"(server) {
    const event = await server.event(SIX, { entry: { check_in: true, sign_up: true }, decks: { due: "before" } });
    for (const entrant of [1, 2, 3, 4]) await event.run({ type: "check_in", entrant, checked_in: true });
    await event.run({ type: "set_eligibility", barred: ["Farid"], invited: [] });
    await event.run({ type: "appoint", name: "Jan", roles: ["judge"] });
    await server.api(`/tournaments/${event.id}/decks/1`, LIST);
    return event;
  },

  async "with a waiting list and a locked deck list"(server) {
    const event = await server.event(FOUR, { entry: { sign_up: true, cap: 4 }, decks: { due: "before" } });
    await server.api(`/tournaments/${event.id}/sign-ups`, { name: "Ewa" });
    await event.run({ type: "receive_paper_deck", entrant: 1 });
    return event;
  },

  async "at the door, beside another event"(server) {
    await (await server.event(FOUR)).run({ type: "begin_round", round: 1 });
    const event = await server.event(FOUR, { fee: 500, currency: "EUR", entry: { check_in: true, player_ids: true } });
    await event.run({ type: "arrive", entrant: 1, method: "cash" });
    await event.run({ type: "pay", entrant: 2, method: "online", amount: 200 });
    return event;
  },

  async "handing out prizes"(server) {
    const event = await server.event(FOUR, { rounds: 1, fee: 500, currency: "EUR", prizes: { places: [{ credit: 300, item: "Playmat" }] } });
    await playRound(event, 1);
    return event;
  },

  async "before the head judge"(server) {
    const event = await server.event(FOUR);
    await event.run({ type: "begin_round", round: 1 });
    const judge = await appoint(server, event, "Jan", "judge");
    const proposal = { type: "penalize", entrant: 1, infraction: "other", penalty: "disqualification", note: "Marked sleeves" };
    await server.api(`/tournaments/${event.id}/commands`, proposal, judge);
    return { ...event, invitation: await appoint(server, event, "Hana", "head-judge") };
  },

  async "previewing pairings"(server) {
    const event = await server.event(FOUR);
    await event.run({ type: "pair_round", round: 1 });
    return event;
  },

  async "before the clock"(server) {
    const event = await server.event(FOUR);
    await event.run({ type: "pair_round", round: 1 });
    await event.run({ type: "publish_round", round: 1 });
    return event;
  },

  async "playing, with a busy floor"(server) {
    const event = await server.event([...SIX, "Gita", "Hadi", "Ida", "Jurek"], { best_of: 3, decks: { due: "during" } });
    await event.run({ type: "begin_round", round: 1 });
    await event.run({ type: "start_clock", round: 1 });
    const matches = await event.matches(1);
    for (const table of [1, 2, 3, 4]) await event.run({ type: "call_judge", table });
    for (const call of [2, 3, 4]) await event.run({ type: "claim_call", call });
    for (const call of [3, 4]) await event.run({ type: "close_call", call, ruling: "Play on." });
    await event.run({ type: "appeal", call: 4, entrant: matches[3].entrants[0].number });
    await event.run({ type: "penalize", entrant: matches[0].entrants[0].number, infraction: "slow-play" });
    await event.run({ type: "issue_proxy", entrant: 1, card: "Paper Egg" });
    await event.run({ type: "start_deck_check", table: 2 });
    await event.run({ type: "record_result", match: matches[4].id, result: "0-2" });
    await event.run({ type: "drop", entrant: matches[4].entrants[1].number });
    return event;
  },

  async paused(server) {
    const event = await server.event(FOUR);
    for (const type of ["begin_round", "start_clock", "pause_clock"]) await event.run({ type, round: 1 });
    return event;
  },

  async "at the cut"(server) {
    const event = await server.event(FOUR, { rounds: 2, later_stages: [{ system: "single-elimination", cut: { places: 4 } }] });
    for (const round of [1, 2]) await playRound(event, round);
    return event;
  },

  async closed(server) {
    const event = await server.event(FOUR, { rounds: 1, decks: { due: "during" }, prizes: { places: [{ item: "Playmat" }] } });
    await playRound(event, 1);
    await event.run({ type: "close" });
    return event;
  },

  async "teams playing"(server) {
    const event = await server.event(teams(3), { team_size: 3 });
    await event.run({ type: "begin_round", round: 1 });
    return event;
  },

  async "pods playing"(server) {
    const event = await server.event([...SIX, "Gita"], { rules: "commander" });
    await event.run({ type: "begin_round", round: 1 });
    await event.run({ type: "record_result", match: 2, result: "2" });
    return event;
  },

  async "with age divisions"(server) {
    return server.event(FOUR.map((name, place) => ({ name, born: 2016 - 3 * place })), { rules: "pokemon" });
  },

  async "before a draft"(server) {
    return server.event(SIX, { rules: "magic-draft" });
  },

  async "dealt for a draft"(server) {
    const event = await server.event(FOUR, { rules: "magic-draft" });
    await event.run({ type: "deal_draft" });
    return event;
  },

  async drafting(server) {
    const event = await server.event(FOUR, { rules: "magic-draft" });
    await event.run({ type: "deal_draft" });
    await event.run({ type: "start_draft_clock", clock: "drafting" });
    await event.run({ type: "register", entrants: [{ name: "Ewa" }] });
    return event;
  },

  ...Object.fromEntries(["magic", "lorcana", "one-piece", "vanguard-standard"].map((rules) => [`playing ${rules}`, playing(rules)])),

  async racing(server) {
    const event = await server.event(teams(2), { rules: "lotr-race" });
    await event.run({ type: "begin_round", round: 1, scenario: "The Long Road" });
    await event.run({ type: "race", match: 1, action: "start" });
    return event;
  },
};
