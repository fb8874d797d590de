// Every form that the sweep can find is pressed twice and sent again, and must count once.

import assert from "node:assert/strict";
import test from "node:test";
import { unreliable, venue } from "./harness.js";
import { STATES } from "./sweep-states.js";
import { WAYS, crawl, fill, prepare } from "./sweep.js";

/** If one of these goes missing, the sweep has lost its way. */
const AT_LEAST = `
  add_one add_list rename remove drop reinstate check_in replace_link forget forget_name configure appoint announce undo close reopen
  pair_round begin_round publish_round start_clock pause_clock resume_clock record_result correct_result record_seats
  call_judge claim_call close_call appeal decide_appeal extend_time penalize rescind no_show concede report
  start_deck_check finish_deck_check issue_proxy hand-in fix_cut mend race adjust_race_time set_race_time set_time_left
  admit confirm_penalty delegate_appeals unlock_deck
  deal_draft start_draft_clock set_division
  arrive pay refund dismiss_absent collect_prize give_item set_codes configure_till move_match move_to_tables
`.trim().split(/\s+/);

/** Forms that leave no entry in the history when they are filled in blindly. Any other such form fails the sweep. */
const UNCOUNTED = {
  "staff: data": "deleting the event asks for its name",
  "staff: drop-and-join event here there": "its entry is in the other event",
  "staff: import": "it needs a file, and only shows a preview",
  "staff: import_save": "it needs a TOM file, which pods.test.js sends twice",
  "staff: leave": "it only signs an official's device out",
  "staff: race action=flag match": "it shows only once a team's time has run out",
};

test("every form of the desk, the floor and a player's page counts once", async (t) => {
  const { server, desk, open } = await venue(t);
  const prepared = async (page) => ({ page, loseAnswer: await prepare(page).then(() => unreliable(page)) });
  const [organiser, official] = [await prepared(desk), await prepared(await open())];
  const [found, counted] = [new Set(), new Map()];

  for (const [state, setUp] of Object.entries(STATES)) {
    await t.test(state, async () => {
      // Events of one day take notice of each other.
      for (const { id } of (await server.api("/tournaments")).tournaments) await server.delete(id);
      const event = await setUp(server);
      const [restore, version] = [await server.snapshot(event.id), (await event.history()).at(-1).version];
      const own = (await event.entrants()).map(({ code }) => `${event.path}/me/${code}`);
      const { page, loseAnswer } = event.invitation ? official : organiser;
      await page.goto(event.invitation ? `${event.path}/join/${event.invitation}` : `${event.path}/desk`);
      const faults = [];

      /** What the history gains. */
      async function attempt(target, way, thorough) {
        const button = await fill(page, target, thorough);
        if (!button) return { done: [] };
        await WAYS[way]({ page, button, loseAnswer, event }).catch((error) => faults.push(`${target.kind}, after ${way}: ${error.message}`));
        const entries = await event.history(version);
        const problems = await page.locator(".problem:visible").allInnerTexts().catch(() => []);
        await page.goto("/assets/icon.svg");
        if (entries.length > 0) await restore();
        return { done: entries.map(({ what }) => what), unsent: problems.some((text) => text.includes("did not answer")) };
      }

      for (const target of await crawl(page, [`${event.path}/desk`, ...own])) {
        if (counted.has(target.kind)) continue;
        found.add(target.kind);
        if (target.kind in UNCOUNTED) continue;
        let thorough = true;
        for (const [place, way] of Object.keys(WAYS).entries()) {
          let { done, unsent } = await attempt(target, way, thorough);
          if (place === 0 && done.length === 0) ({ done, unsent } = await attempt(target, way, (thorough = false)));
          // Refused here, it may be accepted in another state.
          if (place === 0 && done.length === 0) break;
          counted.set(target.kind, target.type);
          if (done.length !== 1) faults.push(`${target.kind}, after ${way}: ${JSON.stringify(done)}`);
          if (unsent) faults.push(`${target.kind}, after ${way}: it is still said to have no answer`);
        }
      }
      assert.deepEqual(faults, []);
    });
  }

  t.diagnostic(`${counted.size} kinds of button, of ${new Set(counted.values()).size} commands`);
  assert.deepEqual([...found].filter((kind) => !counted.has(kind) && !(kind in UNCOUNTED)), [], "found, but never accepted");
  assert.deepEqual(AT_LEAST.filter((type) => ![...counted.values()].includes(type)), [], "never found");
});
