import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, follow, press, sees, venue } from "./harness.js";

const buttons = (page, name) => page.getByRole("button", { name, exact: true }).count();
const text = (page) => page.locator("main").innerText();
const endOfPlay = async (page) => Number(await page.locator("[role=timer] [data-ends]").getAttribute("data-ends"));

test("a scorekeeper, a judge, a head judge and two players play a round in separate windows", async (t) => {
  const { server, desk: organiser, open } = await venue(t);
  const event = await server.event(["Aina", "Borys", "Chen", "Dewi"]);

  async function join(name, role, device) {
    await organiser.goto(`${event.path}/desk/settings/officials`);
    await organiser.getByLabel("Name", { exact: true }).fill(name);
    await organiser.getByLabel("Judge", { exact: true }).uncheck();
    await organiser.getByLabel(role, { exact: true }).check();
    await press(organiser, "Appoint");
    await sees(organiser, `Appointed ${name}: ${role}.`);
    const page = await open(device);
    await page.goto(await organiser.locator("a.invitation").innerText());
    return page;
  }
  const scorekeeper = await join("Sara", "Staff");
  const judge = await join("Jan", "Judge", PHONE);
  const head = await join("Hana", "Head judge", PHONE);
  await press(scorekeeper, "Start round 1");
  await sees(scorekeeper, "2 of 2 tables still playing");

  const [[first, second], [present, absent]] = (await event.matches(1)).map(({ entrants }) => entrants);
  const { entrants } = await server.api(`/tournaments/${event.id}/entrants`);
  const [caller, opponent] = [await open(PHONE), await open(PHONE)];
  await caller.goto(`${event.path}/me/${entrants[first.number - 1].code}`);
  await opponent.goto(`${event.path}/me/${entrants[second.number - 1].code}`);

  await t.test("players see their opponent, and the preparation until the desk starts the clock", async () => {
    await sees(caller, second.name);
    await sees(caller, "Preparation");
    await press(scorekeeper, "Start play now");
    await sees(caller, /^2[45]:\d\d$/);
    await sees(opponent, /^2[45]:\d\d$/);
  });

  await t.test("a call reaches every judge, and the table is told who is coming", async () => {
    await caller.getByLabel("What is it about?").fill("A missed trigger");
    await press(caller, "Call a judge");
    await sees(opponent, "A judge has been called.");
    await sees(head, "A missed trigger");
    await press(judge, "I am going");
    await sees(caller, "Jan is on the way.");
    await sees(head, "With Jan");
  });

  await t.test("both players read the ruling, and its time is their table's alone", async () => {
    const before = await endOfPlay(opponent);
    await judge.getByLabel("Ruling").fill("The trigger is missed.");
    await judge.getByLabel("Extra minutes").fill("4");
    await press(judge, "Close the call");
    for (const player of [caller, opponent]) await sees(player, "Ruling by Jan: The trigger is missed.");
    assert.equal((await endOfPlay(opponent)) - before, 4 * 60_000);
    await sees(scorekeeper, "+4:00");
    assert.equal(await endOfPlay(scorekeeper), before);
  });

  await t.test("an appeal is the head judge's to decide, and that is final", async () => {
    await press(caller, "Appeal to the head judge");
    await sees(judge, /^Appeal$/);
    assert.equal(await buttons(judge, "Overrule"), 0);
    await head.locator("[id^=decide]").getByLabel("Ruling").fill("Resolve it now.");
    await press(head, "Overrule");
    for (const player of [caller, opponent]) {
      await sees(player, "Overruled by Hana: Resolve it now.");
      assert.equal(await buttons(player, "Appeal to the head judge"), 0);
    }
  });

  await t.test("a penalty is shown to its player without the note, and a repeat is suggested one step up", async () => {
    const penalize = () => judge.locator("#sides section", { hasText: second.name }).getByRole("link", { name: "Give a penalty" }).click();
    await judge.locator("#match-1").getByRole("link").last().click();
    await penalize();
    await judge.getByLabel(/^Infraction/).selectOption({ label: "Slow play → Caution" });
    await judge.getByLabel("Note, for officials only").fill("Keep an eye on this");
    await press(judge, "Give a penalty");
    await sees(opponent, "Caution: Slow play");
    assert.doesNotMatch(await text(opponent), /Keep an eye/);
    await caller.reload();
    assert.doesNotMatch(await text(caller), /Slow play|Keep an eye/);
    await penalize();
    await judge.locator("option", { hasText: "Slow play → Warning" }).waitFor({ state: "attached" });
    await sees(judge, "Jan · Keep an eye on this");
  });

  await t.test("a no-show loses and is dropped", async () => {
    await follow(judge, "Floor");
    await judge.locator("#match-2").getByRole("link").last().click();
    await press(judge.locator("#sides section", { hasText: absent.name }), "No-show: loses and is dropped");
    await sees(judge, `${present.name} won, as ${absent.name} left`);
    await sees(scorekeeper, "1 of 2 tables still playing");
  });

  await t.test("clashing reports count for nothing until the desk enters the result", async () => {
    await press(caller, "I won");
    await sees(opponent, `${first.name} reports: ${first.name} beat ${second.name}.`);
    await press(opponent, "I won");
    for (const page of [caller, opponent, scorekeeper]) await sees(page, "The reports differ");
    await sees(scorekeeper, "1 of 2 tables still playing");
    await scorekeeper.getByLabel("Result in round 1").focus();
    await scorekeeper.keyboard.type("1\n1");
    await sees(scorekeeper, "Round 1 is complete");
    await sees(scorekeeper, "3 players");
    await sees(caller, "Your table will appear here");
    assert.match(await caller.locator("#matches").innerText(), new RegExp(`${first.name}[^]*Win[^]*${second.name}[^]*Loss`));
  });

  await t.test("the history has each official's name on what they did", async () => {
    await follow(scorekeeper, "History");
    const deeds = { "took the call": "Jan", "overruled the judge": "Hana", "Recorded a no-show": "Jan", "Ended the preparation": "Sara" };
    for (const [deed, name] of Object.entries(deeds)) await sees(scorekeeper.locator("li, tr", { hasText: deed }), name);
  });
});

test("sign-ups beyond the cap wait for a place, and only those checked in are paired", async (t) => {
  const { server, desk, open } = await venue(t);
  const event = await server.event(["Aina", "Borys"]);
  await desk.goto(`${event.path}/desk/settings/entry`);
  await desk.getByLabel("Players may sign up").check();
  await desk.getByLabel("Places").fill("3");
  await desk.getByLabel("Pair only those who have checked in").check();
  await press(desk, "Save the entry settings");
  await sees(desk, "Changed the entry settings.");

  async function signUp(name, button) {
    const phone = await open(PHONE);
    await phone.goto(event.path);
    await phone.getByRole("textbox", { name: "Full name" }).fill(name);
    await press(phone, button);
    return phone;
  }
  const chen = await signUp("Chen", "Sign up");
  await sees(chen, "You are entered. Check in at the desk");
  const dewi = await signUp("Dewi", "Join the waiting list");
  await sees(dewi, "You are number 1 on the waiting list.");

  const row = (name) => desk.locator("#roster li", { hasText: name });
  await follow(desk, "Players");
  await press(row("Borys"), "Remove");
  await sees(dewi, "You are entered. Check in at the desk");
  for (const name of ["Aina", "Dewi"]) {
    await press(row(name), "Here");
    await sees(desk, `Checked in ${name}.`);
  }
  await press(row("Dewi"), "Paid");
  await sees(desk, "Marked Dewi as paid.");
  await follow(desk, "Desk");
  await sees(desk, "Not checked in, and so not paired: 1");
  await press(desk, "Start round 1");
  await sees(desk, "1 of 1 table still playing");
  await sees(dewi.locator("#who"), "Aina");
  await sees(chen, "Check in at the desk to be paired.");
});

test("a wrong result found after pairing is corrected, mended as the preview showed, and the mending undone", async (t) => {
  const { server, desk, open } = await venue(t);
  const event = await server.event(["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid", "Gita", "Hadi"]);
  await event.run({ type: "begin_round", round: 1 });
  for (const { id } of await event.matches(1)) await event.run({ type: "record_result", match: id, result: "win" });
  await event.run({ type: "begin_round", round: 2 });
  const tables = async () => (await event.matches(2)).map(({ table, entrants: [a, b] }) => `Table ${table}: ${a.name} and ${b.name}.`);
  const drawn = await tables();
  const [wronged] = (await event.matches(1))[0].entrants.slice(1);
  const { entrants } = await server.api(`/tournaments/${event.id}/entrants`);
  const phone = await open(PHONE);
  await phone.goto(`${event.path}/me/${entrants[wronged.number - 1].code}`);
  const opponentIn = (lines) => lines.find((line) => line.includes(wronged.name)).match(/: (\w+) and (\w+)/).slice(1).find((name) => name !== wronged.name);

  await desk.goto(`${event.path}/desk?round=1&table=1`);
  await desk.locator("#reason").fill("The slip was misread");
  await desk.getByRole("group", { name: wronged.name }).getByRole("button").first().click();
  await follow(desk, "Fix round 2");
  await sees(desk, "Afterwards");
  const shown = await Promise.all((await desk.locator("#preview .fields > div").all()).map((side) => side.locator("p").allInnerTexts()));
  const points = / \([^()]*\d[^()]*\)$/;
  for (const line of shown.flat()) assert.match(line, points);
  const [now, afterwards] = shown.map((lines) => lines.map((line) => line.replace(points, "")));
  assert.equal(now.length, 2, "only the tables of the two players change");
  assert.deepEqual(await tables(), drawn, "looking changes nothing");

  await desk.getByLabel("Reason").fill("Round 1 was corrected");
  await press(desk, "Make this change");
  await sees(desk, "Fixed the affected tables of round 2.");
  assert.deepEqual((await tables()).sort(), [...drawn.filter((line) => !now.includes(line)), ...afterwards].sort());
  await sees(phone.locator("#who"), opponentIn(afterwards));

  await press(desk, "Undo");
  await sees(desk, "Undid: Fixed the affected tables");
  assert.deepEqual(await tables(), drawn);
  await sees(phone.locator("#who"), opponentIn(drawn));
});
