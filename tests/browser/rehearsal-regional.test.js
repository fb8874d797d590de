// A level 2 Vanguard regional from the spreadsheet to the verified record. Only repetition goes through the API.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import test from "node:test";
import { LIST } from "./deck-list.js";
import { BINARY, PHONE, follow, press, sees, venue } from "./harness.js";

const GIVEN = "Ada Bram Cleo Dara Emil Faye Gus Hedy Ivo Juno Kit Lena Milo Nia Otto Pia Quin Rhea Saul Tess Ugo Vera Wim Xena Yuri".split(" ");
const FAMILY = "Ashcombe Birchall Coldwater Dunmarsh Elderby Fenwright Gorsefield Hollowell Ivybridge Juniper-Vale".split(" ");
const NATIONS = ["Dragon Empire", "Dark States", "Keter Sanctuary", "Dragon Empire", "Brandt Gate", "Stoicheia", "Lyrical Monasterio"];
const PLAYERS = Array.from({ length: 250 }, (_, place) => ({
  name: `${GIVEN[place % 25]} ${FAMILY[Math.floor(place / 25)]}`,
  nation: NATIONS[place % 7],
}));
const HEADS = ["Hana Oakhurst", "Idris Pellow"];
const JUDGES = ["Jan Quarrie", "Kaya Rudd", "Lars Sedge", "Mei Thorne"];

const text = (page) => page.locator("main").innerText();
const nationOf = (name) => PLAYERS.find((player) => player.name === name).nation;

test("a 250-player regional runs in two double-loss blocks, through a cut by nation, to a record that verifies", async (t) => {
  const { server, desk, open } = await venue(t);
  const [visitor, player, opponent] = [await open(PHONE), await open(PHONE), await open(PHONE)];
  const [heads, judges] = [[], []];
  // The test's own tally, against which the cut is checked.
  const losses = new Map(PLAYERS.map(({ name }) => [name, 0]));
  const blockOf = new Map();
  let id, path, fingerprint, entrants, cheat, finalists, champion;

  const api = (rest, body) => server.api(`/tournaments/${id}${rest}`, body);
  const tables = async (round) => (await api(`/rounds/${round}`)).matches.filter(({ table }) => table);
  const ownPage = ({ number }) => `${path}/me/${entrants[number - 1].code}`;
  const floor = (judge) => judge.goto(`${path}/desk/floor`);
  // Ten windows that all follow hundreds of results would slow the test down.
  const pocket = (...phones) => Promise.all(phones.map((phone) => phone.goto("about:blank")));

  /** Each step rests on the one before it, so the first failure ends the event. */
  async function step(name, body) {
    let done = false;
    await t.test(name, () => body().then(() => (done = true)));
    assert.ok(done, `stopped at: ${name}`);
  }

  async function start(round, button = `Start round ${round}`) {
    await press(desk, button);
    await sees(desk, `Result in round ${round}`);
    const matches = await tables(round);
    await sees(desk, new RegExp(`${matches.length} of ${matches.length} tables? still playing`));
    return matches;
  }

  /** Whoever is paired up wins, so that fewer stay undefeated than there are places, whatever the draw. */
  async function finish(round) {
    const playing = (await tables(round)).filter(({ result }) => !result);
    const leftWins = ({ entrants: [left, right] }) => losses.get(left.name) >= losses.get(right.name);
    for (const match of playing.slice(0, 2)) {
      await desk.getByLabel(`Result in round ${round}`).focus();
      await desk.keyboard.type(`${match.table}\n${leftWins(match) ? 1 : 2}`);
      await sees(desk, `Round ${round}, table ${match.table}:`);
    }
    for (const match of playing.slice(2)) await api("/commands", { type: "record_result", match: match.id, result: leftWins(match) ? "win" : "loss" });
  }

  async function tally(round) {
    for (const { entrants: seated, result } of await tables(round)) {
      const { name } = seated[{ win: 1, loss: 0 }[result]];
      losses.set(name, losses.get(name) + 1);
    }
  }

  async function openTable(judge, match) {
    await floor(judge);
    await judge.getByLabel("Table number or name").fill(match.entrants[0].name);
    await judge.keyboard.press("Enter");
    await judge.locator(`#match-${match.id}`).getByRole("link").last().click();
    await sees(judge, "End of time");
  }

  await step("the organiser sets the event up, and the public page announces it", async () => {
    await follow(desk, "New event");
    await desk.getByLabel("Event name").fill("Fenland Regional");
    await desk.getByText("More settings").click();
    await desk.getByLabel("Place", { exact: true }).fill("Corn Exchange, Marshby");
    await desk.getByLabel("Date", { exact: true }).fill("2031-03-08");
    await desk.getByLabel("System").selectOption({ label: "Double-loss" });
    await desk.getByLabel("Blocks").fill("2");
    await desk.getByLabel("Afterwards").selectOption({ label: "A playoff" });
    await desk.locator("[name=playoff-places]").fill("16");
    await desk.locator("[name=playoff-by]").selectOption({ label: "By nation, then rank" });
    await press(desk, "Create event");
    await sees(desk, "Enter the players");
    id = /\/t\/(\w+)/.exec(desk.url())[1];
    path = `/t/${id}`;

    await follow(desk, "Settings");
    await follow(desk, "Floor and time");
    await desk.locator("[name=level]").selectOption("2");
    await desk.getByLabel("Appendix A").check();
    await press(desk, "Save");
    await sees(desk, "Changed the floor and time settings.");
    await follow(desk, "Decks");
    await desk.getByLabel("Players hand in lists").selectOption({ label: "Before round 1" });
    await press(desk, "Save");
    await sees(desk, "Changed the deck settings.");

    await visitor.goto(path);
    await follow(visitor, "Rules");
    await sees(visitor, "Rules in force");
    const rules = await text(visitor);
    for (const rule of ["Double-loss", "2 blocks", "Up to 16 go on", "level 2", "(Appendix A)", "due before round 1"]) assert.ok(rules.includes(rule), rule);
    await follow(visitor, "How to check");
    await sees(visitor, "Fingerprint");
    fingerprint = /\b[0-9a-f]{64}\b/.exec(await text(visitor))[0];
  });

  await step("250 players and their nations come from a spreadsheet", async () => {
    const rows = PLAYERS.map(({ name, nation }) => `${name.replace(" ", ",")},${nation}`);
    const buffer = Buffer.from(["First name,Last name,Nation", ...rows].join("\r\n"));
    await follow(desk, "Players");
    await desk.getByLabel("Roster file").setInputFiles({ name: "entries.csv", mimeType: "text/csv", buffer });
    await press(desk, "Upload");
    await sees(desk, "Rows: 250.");
    await press(desk, "Register those ticked");
    await sees(desk, "Registered 250 players.");
    ({ entrants } = await api("/entrants"));
    assert.deepEqual(entrants.map(({ name, nation }) => ({ name, nation })), PLAYERS);
  });

  await step("lists come from a phone, at the desk and on paper, and are accepted", async () => {
    await desk.locator("#roster li", { hasText: PLAYERS[0].name }).getByRole("link", { name: "QR and details" }).click();
    await sees(desk, "Fixed table");
    await player.goto(ownPage(entrants[0]));
    await follow(player, "Deck list");
    // The list is judged as it is typed only once the scripts have loaded.
    await player.waitForLoadState();
    await player.getByLabel("Paste or type the list").fill(LIST.replace("4x Moth", "5x Moth"));
    await sees(player, "Moth Courier: 5 copies, and the limit is 4.");
    await player.getByLabel("Paste or type the list").fill(LIST);
    await sees(player, "The list breaks no rule that could be checked.");
    await press(player, "Hand in this list");
    await sees(player, "Your list has been handed in.");

    await follow(desk, "Decks");
    await follow(desk, PLAYERS[1].name);
    await desk.getByLabel("Paste or type the list").fill(LIST);
    await press(desk, "Hand in this list");
    await sees(desk.locator("#deck-heading"), "Handed in");
    await follow(desk, "Decks");
    await follow(desk, PLAYERS[2].name);
    await press(desk, "Received on paper");
    await sees(desk, `Received the deck list of ${PLAYERS[2].name} on paper.`);

    for (const { number, code } of entrants.slice(3)) {
      const address = `http://127.0.0.1:${server.port}/api/v1/tournaments/${id}/decks/${number}`;
      const response = await fetch(address, { method: "POST", headers: { authorization: `Bearer ${code}` }, body: LIST });
      assert.ok(response.ok, await response.text());
    }
    await follow(desk, "Decks");
    await press(desk, "Accept all legal lists");
    await sees(desk, "Accepted deck lists: 249.");
    await sees(player, "This list has been accepted, and can no longer be changed.");
    assert.deepEqual((await api("/entrants")).entrants.map(({ nation }) => nation), PLAYERS.map(({ nation }) => nation));
  });

  await step("six judges join on phones, with a head judge for each block", async () => {
    await follow(desk, "Settings");
    await follow(desk, "Officials");
    for (const [place, name] of [...HEADS, ...JUDGES].entries()) {
      const head = place < HEADS.length;
      await desk.goto(`${path}/desk/settings/officials`);
      const form = desk.locator("form", { has: desk.getByRole("button", { name: "Appoint" }) });
      await form.getByLabel("Name", { exact: true }).fill(name);
      await form.getByLabel("Judge", { exact: true }).setChecked(!head);
      await form.getByLabel("Head judge", { exact: true }).setChecked(head);
      if (head) await form.getByLabel("A head judge’s block").selectOption(String(place + 1));
      await press(desk, "Appoint");
      await sees(desk, `Appointed ${name}`);
      const phone = await open(PHONE);
      await phone.goto(await desk.locator("a.invitation").innerText());
      await sees(phone, "No calls are waiting.");
      await pocket(phone);
      (head ? heads : judges).push(phone);
    }
  });

  await step("round 1 deals two blocks, and a player finds their table and reports from it", async () => {
    await follow(desk, "Desk");
    await sees(desk, "250 players");
    const matches = await start(1);
    assert.equal(matches.length, 124);
    await press(desk, "Start play now");
    for (const { block, entrants: seated } of (await api("/rounds/1")).matches) for (const { name } of seated) blockOf.set(name, block);
    assert.deepEqual([1, 2].map((block) => [...blockOf.values()].filter((one) => one === block).length), [125, 125]);

    const [left, right] = matches.at(-1).entrants;
    await follow(visitor, "Pairings");
    await visitor.getByLabel("Find your name").fill(left.name);
    await visitor.keyboard.press("Enter");
    await sees(visitor.locator(".found"), right.name);
    await player.goto(ownPage(left));
    await opponent.goto(ownPage(right));
    await sees(player, right.name);
    await press(player, "I won");
    await press(opponent, "That is right");
    await sees(desk, "123 of 124 tables still playing");
  });

  await step("a judge checks the decks at a random table", async () => {
    const judge = judges[3];
    await floor(judge);
    await follow(judge, "Deck checks");
    await press(judge, "Start a check");
    await sees(judge, "Minutes to give back");
    await judge.getByLabel("Paper Egg").first().check();
    await judge.reload();
    assert.equal(await judge.locator("#decks :checked").count(), 1, "ticks outlive a reload");
    await judge.getByLabel("Minutes to give back").fill("5");
    await press(judge, "Finish the check");
    await sees(judge, /Finished the deck check .* its time back: \+5:00/);
    await pocket(judge);
  });

  await step("at time, Appendix A gives one table to the player with less damage", async () => {
    const [judge, [match]] = [judges[0], await tables(1)];
    const [left, right] = match.entrants;
    await openTable(judge, match);
    await follow(judge, "End of time");
    async function count(...damage) {
      for (const [side, cards] of damage.entries()) await judge.getByLabel(match.entrants[side].name).fill(String(cards));
      await judge.keyboard.press("Enter");
    }
    await sees(judge, "How many cards are in each damage zone?");
    await count(4, 4);
    await sees(judge, "Damage is level.");
    await count(5, 4);
    await sees(judge, `${right.name} beat ${left.name}`);
    await press(judge, "Record this result");
    await sees(judge, "Round 1, table 1:");
    await sees(desk, "122 of 124 tables still playing");
    assert.equal((await tables(1))[0].result, "loss");
    await pocket(judge, player, opponent);
    await finish(1);
    await sees(desk, "Round 1 is complete");
    await tally(1);
  });

  await step("a call in block 2 ends in a disqualification, which only that block's head judge can confirm", async () => {
    const match = (await start(2)).find(({ block }) => block === 2);
    const [judge, caller] = [judges[1], match.entrants[0]];
    cheat = match.entrants[1];
    await Promise.all([judge, ...heads].map(floor));
    await player.goto(ownPage(caller));
    await opponent.goto(ownPage(cheat));
    await player.getByLabel("What is it about?").fill("The triggers look marked");
    await press(player, "Call a judge");
    await press(judge, "I am going");
    await sees(player, `${JUDGES[1]} is on the way.`);
    await judge.getByLabel("Ruling").fill("Wait for the head judge.");
    await press(judge, "Close the call");
    await sees(player, "Wait for the head judge.");

    await openTable(judge, match);
    await judge.locator("#sides section", { hasText: cheat.name }).getByRole("link", { name: "Give a penalty" }).click();
    await judge.getByLabel(/^Infraction/).selectOption({ label: "Cheating → Disqualification" });
    await judge.getByLabel("Note, for officials only").fill("Every trigger has a bent corner");
    await press(judge, "Give a penalty");
    await sees(judge, `Proposed a penalty for ${cheat.name}.`);
    assert.equal((await tables(2)).find((one) => one.id === match.id).result, null, "a proposal decides nothing");

    for (const head of heads) await sees(head, "Proposed, and waiting to be confirmed");
    assert.equal(await heads[0].getByRole("button", { name: "Confirm", exact: true }).count(), 0);
    await press(heads[1], "Confirm");
    await sees(heads[1], `Confirmed the penalty for ${cheat.name}.`);
    await sees(opponent, "You have been disqualified.");
    assert.doesNotMatch(await text(opponent), /bent corner/);
    await pocket(judge, ...heads, player, opponent);
    await finish(2);
    await sees(desk, "Round 2 is complete");
    await tally(2);
  });

  await step("a second loss eliminates, and the blocks end after four rounds", async () => {
    const out = entrants.find(({ name }) => losses.get(name) === 2);
    await player.goto(ownPage(out));
    await sees(player, "You have no more rounds to play.");
    await pocket(player);
    for (const round of [3, 4]) {
      for (const { entrants: seated, block } of await start(round)) {
        for (const { name } of seated) assert.ok(losses.get(name) < 2 && name !== cheat.name && blockOf.get(name) === block, name);
      }
      await finish(round);
      await sees(desk, round === 3 ? "Round 3 is complete" : "This stage is over");
      await tally(round);
    }
    await follow(visitor, "Standings");
    await sees(visitor, "Standings after round 4");
  });

  await step("each block sends its seven undefeated, and one with a loss whose nation is rarest among them", async () => {
    await follow(desk, "See the top cut");
    await sees(desk, "Who goes on");
    await desk.getByRole("button", { name: /fix the list/i }).click();
    await sees(desk, "Fixed the list of 16");
    finalists = (await api("/finalists")).finalists.map(({ name }) => name);
    for (const block of [1, 2]) {
      const having = (count) => [...losses.keys()].filter((name) => blockOf.get(name) === block && losses.get(name) === count && name !== cheat.name);
      const [undefeated, through] = [having(0), finalists.filter((name) => blockOf.get(name) === block)];
      const rivals = (name) => undefeated.filter((other) => nationOf(other) === nationOf(name)).length;
      assert.deepEqual(through.slice(0, 7).sort(), undefeated.sort());
      assert.deepEqual(through.slice(7).map((name) => [losses.get(name), rivals(name)]), [[1, Math.min(...having(1).map(rivals))]]);
    }
    await follow(visitor, "Bracket");
    await sees(visitor, "Last 16");
  });

  await step("the playoff ends with an untimed final", async () => {
    await follow(desk, "Desk");
    for (const round of [5, 6, 7]) {
      assert.equal((await start(round)).length, 2 ** (8 - round));
      await finish(round);
      await sees(desk, `Round ${round} is complete`);
    }
    await sees(desk, "we advise playing it untimed");
    const [final] = await start(8, "Start the final untimed");
    champion = final.entrants[1];
    await player.goto(ownPage(champion));
    for (const page of [desk, player]) await sees(page, "No time limit");
    await desk.getByLabel("Result in round 8").focus();
    await desk.keyboard.type(`${final.table}\n`);
    await sees(desk, "Press a result’s key.");
    await desk.keyboard.type("2");
    await sees(visitor, `Champion: ${champion.name}`);
    await press(desk, "Close the event");
    await sees(desk, "The event is finished");
    await sees(player, "My rank, and why");
    await follow(visitor, "Standings");
    await sees(visitor, "Final standings");
    await follow(desk, "Standings");
    await sees(desk, "Final standings");
    const rows = await desk.locator("tbody tr").allInnerTexts();
    assert.ok(rows[0].includes(champion.name), rows[0]);
    for (const name of finalists) assert.ok(rows.slice(0, 16).some((row) => row.includes(name)), name);
  });

  await step("the organiser's report names the judges, the disqualification and the champion", async () => {
    await follow(desk, "Print");
    const [paper] = await Promise.all([desk.context().waitForEvent("page"), press(desk, "Organiser’s report")]);
    await sees(paper, "Disqualifications and ejections");
    await paper.waitForLoadState();
    const report = await paper.locator("body").innerText();
    for (const fact of [...HEADS, ...JUDGES, "Corn Exchange, Marshby", cheat.name, "Cheating", "Every trigger has a bent corner", champion.name]) assert.ok(report.includes(fact), fact);
    assert.doesNotMatch(report, /Provisional/);
  });

  await step("a visitor's download verifies against the fingerprint noted at the start, and no other", async () => {
    await follow(visitor, "Rules");
    await follow(visitor, "Public record");
    await sees(visitor, "The record verifies");
    const [download] = await Promise.all([visitor.waitForEvent("download"), follow(visitor, "Download the record")]);
    const file = await download.path();
    const verify = (hash) => spawnSync(BINARY, ["verify", file, "--hash", hash], { encoding: "utf8", env: { ...process.env, LC_ALL: "C" } });
    const [right, wrong] = [verify(fingerprint), verify("0".repeat(64))];
    assert.equal(right.status, 0, right.stdout + right.stderr);
    assert.match(right.stdout, /The record verifies/);
    assert.equal(wrong.status, 1);
    assert.match(wrong.stdout + wrong.stderr, /not the one that you noted/);
  });
});
