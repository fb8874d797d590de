import assert from "node:assert/strict";
import test from "node:test";
import { LIST } from "./deck-list.js";
import { PHONE, follow, press, sees, venue } from "./harness.js";

const endOfPlay = async (page) => Number(await page.locator("[role=timer] [data-ends]").getAttribute("data-ends"));

async function ownPage(server, event) {
  const { entrants } = await server.api(`/tournaments/${event.id}/entrants`);
  return `${event.path}/me/${entrants[0].code}`;
}

test("a list goes from illegal to legal, is locked, and is checked at its table", async (t) => {
  const { server, desk, open } = await venue(t);
  const event = await server.event(["Aina", "Borys"], { decks: { due: "during" } });
  const [phone, home] = [await open(PHONE), await ownPage(server, event)];
  const [box, verdict] = [phone.getByLabel("Paste or type the list"), phone.locator("#verdict")];
  const illegal = LIST.replace("4x Moth", "5x Moth");
  const broken = "Moth Courier: 5 copies, and the limit is 4.";

  await t.test("the broken rule is named as the player types, and a live update leaves it there", async () => {
    await phone.goto(home);
    await follow(phone, "Deck list");
    await box.fill(illegal);
    await sees(verdict, broken);
    await event.run({ type: "configure", decks: { banned: ["Torn Kite"] } });
    await sees(phone, "Banned: Torn Kite.");
    assert.equal(await box.inputValue(), illegal);
    await sees(verdict, broken);
  });

  await t.test("the player puts it right and hands it in", async () => {
    await box.fill(LIST);
    await sees(verdict, "The list breaks no rule that could be checked.");
    assert.equal(await verdict.locator(".problem").count(), 0);
    await press(phone, "Hand in this list");
    await sees(phone.locator("#deck-heading"), "Handed in");
  });

  await t.test("the desk accepts it, which locks the player's page", async () => {
    await desk.goto(`${event.path}/desk`);
    await follow(desk, "Decks");
    await desk.locator("#slots").getByRole("link", { name: "Aina" }).click();
    await press(desk, "Accept and lock");
    await sees(phone, "This list has been accepted, and can no longer be changed.");
    assert.equal(await box.count(), 0);
    await sees(phone.locator("#cards"), "Moth Courier");
  });

  await t.test("a judge ticks the cards off, and the table gets its time back", async () => {
    await event.run({ type: "appoint", name: "Jan", roles: ["judge"] });
    await event.run({ type: "begin_round", round: 1 });
    await event.run({ type: "start_clock", round: 1 });
    await phone.goto(home);
    const before = await endOfPlay(phone);
    const { officials } = await server.api(`/tournaments/${event.id}/officials`);
    const judge = await open(PHONE);
    await judge.goto(`${event.path}/join/${officials[0].invitation}`);
    await follow(judge, "Deck checks");
    await press(judge, "Start a check");
    const aina = judge.locator("#decks section", { hasText: "Aina" });
    const ticked = ["Paper Egg", "Moth Courier", "At most three layers"];
    for (const line of ticked) await aina.getByLabel(line).check();
    await event.run({ type: "issue_proxy", entrant: 1, card: "Comet Whale" });
    await sees(judge, "A judge’s proxy is in use at this table: Comet Whale.");
    assert.equal(await aina.getByRole("checkbox", { checked: true }).count(), ticked.length, "ticks outlast a live update");

    await judge.getByLabel("Minutes to give back").fill("6");
    await press(judge, "Finish the check");
    await sees(phone.locator("#who"), "+6:00");
    assert.equal((await endOfPlay(phone)) - before, 6 * 60_000);
  });
});

test("a Race team in the extended format reads a list from a file, and chooses its heroes", async (t) => {
  const { server, desk, open } = await venue(t);
  const teams = [{ name: "Otters", members: [{ name: "Aina" }, { name: "Borys" }] }, "Herons"];
  const event = await server.event(teams, { rules: "lotr-race", decks: { due: "before", extended: true } });
  const [phone, home] = [await open(PHONE), await ownPage(server, event)];
  await phone.goto(home);
  await follow(phone, "Otters: Aina");
  const deck = `<deck><section name="Hero"><card qty="1">Old Ferryman</card></section>
    <section name="Ally"><card qty="3">Marsh Pony</card></section></deck>`;
  await phone.getByLabel("Or read it from a file").setInputFiles({ name: "ferry.o8d", mimeType: "text/xml", buffer: Buffer.from(deck) });
  await sees(phone, "The deck needs at least 50 cards, and has 3.");
  assert.equal(await phone.getByLabel("Paste or type the list").inputValue(), "Heroes\n1x Old Ferryman\n\nMain deck\n3x Marsh Pony\n");
  const buffer = Buffer.from("Heroes: Ysold\xeb\nAllies (4)\n3x Se\xf1or Pony", "latin1");
  await phone.getByLabel("Or read it from a file").setInputFiles({ name: "ferry.txt", mimeType: "text/plain", buffer });
  await phone.getByRole("radio", { name: /Señor Pony.* windows-1252/ }).click();
  await sees(phone, "Line 2 says “Allies (4)”, but the cards read for it come to 3.");
  assert.equal(await phone.getByLabel("Paste or type the list").inputValue(), "Heroes\n1x Ysoldë\n\nMain deck\n3x Señor Pony\n");

  const [otters] = await event.entrants();
  const slot = (seat) => `${otters.id}-${otters.members[seat - 1].id}`;
  async function choose(seat, heroes) {
    const form = phone.locator("#heroes form");
    for (const [place, hero] of heroes.entries()) await form.getByLabel(`Hero ${place + 1}`).nth(seat - 1).fill(hero);
    await press(form, "Save the heroes");
  }
  await phone.goto(home);
  await desk.goto(`${event.path}/desk/decks`);
  await choose(1, ["Old Ferryman", "Reed Cutter"]);
  await sees(desk.locator(`#slot-${slot(1)}`), "Old Ferryman, Reed Cutter");
  await choose(2, ["Reed Cutter"]);
  await sees(phone, "Reed Cutter cannot be in a team twice.");
  await choose(2, ["Bell Ringer"]);
  await sees(desk.locator(`#slot-${slot(2)}`), "Bell Ringer");
});
