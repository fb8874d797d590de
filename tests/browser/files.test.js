import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { PHONE, follow, press, sees, venue } from "./harness.js";

test("a roster is read again with another encoding and column, and those ticked are registered", async (t) => {
  const { server, desk } = await venue(t);
  const event = await server.event(["Aina"]);
  const names = async () => (await server.api(`/tournaments/${event.id}/entrants`)).entrants.map(({ name }) => name);
  // The first player is "Łąka Śliwa" in ISO 8859-2.
  const rows = ["Name,Known as,Status", "\xa3\xb1ka \xa6liwa,,Paid", "Jan Sowa,Owl,Refunded", "Iga Wrona,Crow,Paid", "Ewa Kos,,Paid"];
  await desk.goto(`${event.path}/desk/players`);
  await desk.getByText("Paste a list or upload a roster").click();
  await desk.getByLabel("Roster file").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(rows.join("\n"), "latin1") });
  await press(desk, "Upload");
  const choose = (label, option) => Promise.all([desk.waitForEvent("load"), desk.getByLabel(label).selectOption(option)]);
  await desk.waitForURL("**/import");
  await sees(desk, "£±ka ¦liwa");
  await Promise.all([desk.waitForEvent("load"), desk.getByRole("radio", { name: "Łąka Śliwa" }).click()]);
  await desk.getByRole("checkbox", { name: "Ewa Kos" }).uncheck();
  await choose("Known as", "nickname");
  assert.equal(await desk.getByRole("checkbox", { name: /^Owl Refunded/ }).isChecked(), false);
  assert.deepEqual(await names(), ["Aina"]);

  await press(desk, "Register those ticked");
  await sees(desk, "Registered Łąka Śliwa, Crow.");
  assert.deepEqual(await names(), ["Aina", "Łąka Śliwa", "Crow"]);
});

test("a new event's files are asked about and shown before it is created", async (t) => {
  const { desk } = await venue(t);
  const file = (text) => ({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text, "latin1") });
  await follow(desk, "Import a results sheet");
  await desk.getByLabel("Event name").fill("Taken over");
  await desk.getByLabel("Results sheet").setInputFiles(file("Round 1,Player 1,Player 2,Result\nTable 1,Ala,\xa3ucja,win\n"));
  await desk.getByText("More settings").click();
  await desk.getByLabel("Roster file").setInputFiles(file("Name,Email\nala,ala@example.org\nLucja,\nNo Show,\n"));
  await press(desk, "Import");
  await Promise.all([desk.waitForEvent("load"), desk.getByRole("radio", { name: "Łucja windows-1250" }).click()]);
  await sees(desk, "On the roster and in no round of the sheet: 1.");
  assert.equal(await desk.getByRole("checkbox", { name: "No Show" }).isChecked(), false);
  await press(desk, "Create event");
  await sees(desk, "Imported one round");
  await sees(desk, "Taken over");
});

async function downloadBackup(desk, event) {
  await desk.goto(`${event.path}/desk/settings/data`);
  const [download] = await Promise.all([desk.waitForEvent("download"), follow(desk, "Download a backup")]);
  assert.match(download.suggestedFilename(), /^test-night-[\d-]+\.roundcall$/);
  return download.path();
}

test("a downloaded backup is restored on a second server, where a player's link works", async (t) => {
  const [first, second] = [await venue(t), await venue(t)];
  const event = await first.server.event(["Aina", "Borys"]);
  await event.run({ type: "begin_round", round: 1 });
  const [{ code }] = (await first.server.api(`/tournaments/${event.id}/entrants`)).entrants;
  const file = await downloadBackup(first.desk, event);
  await first.server.kill();

  await second.desk.goto("/backups");
  await second.desk.locator("[name=backup]").setInputFiles(file);
  await press(second.desk, "Restore a backup");
  await follow(second.desk, "Test night");
  await sees(second.desk, "1 of 1 table still playing");
  const phone = await second.open(PHONE);
  await phone.goto(`${event.path}/me/${code}`);
  await sees(phone, "Borys");
});

test("an open phone follows an event back to its backup, and a person is forgotten and the event deleted", async (t) => {
  const { server, desk, open } = await venue(t);
  const event = await server.event(["Aina", "Borys"]);
  const file = await downloadBackup(desk, event);
  await event.run({ type: "register", entrants: [{ name: "Chen" }] });
  const phone = await open(PHONE);
  await phone.goto(event.path);
  await sees(phone, "Chen");

  await follow(desk, "Restore a backup");
  await desk.locator("[name=backup]").setInputFiles(file);
  await press(desk, "Restore a backup");
  await sees(desk, "“Test night” is here already");
  await desk.getByLabel("Replace events that are damaged here").check();
  await press(desk, "Restore a backup");
  await sees(desk, "Changes that were here, which its desk now lists: 1.");
  await phone.getByText("Chen").waitFor({ state: "detached" });

  await desk.goto(`${event.path}/desk/players/2`);
  await desk.locator("#forget summary").click();
  await desk.locator("#forget").getByRole("checkbox").check();
  await press(desk, "Forget this person");
  await sees(desk, "Erased personal details of #2.");
  await phone.getByText("Borys").waitFor({ state: "detached" });

  await desk.goto(`${event.path}/desk/settings/data`);
  await desk.getByLabel("Type the event’s name").fill("Test night");
  await press(desk, "Delete the event");
  await desk.waitForURL("/");
  assert.equal(await desk.getByText("Test night").count(), 0);
});

test("a stick gets the automatic backups, and the desk says by itself when it is away and when it is back", async (t) => {
  const { server, desk } = await venue(t);
  const event = await server.event(["Aina", "Borys"]);
  const [stick, pocket] = ["stick", "pocket"].map((name) => join(server.folder, name));
  mkdirSync(stick);
  await desk.goto("/backups");
  await desk.getByLabel("A second folder").fill(stick);
  await press(desk, "Save");
  await sees(desk, "is being copied there");

  await desk.goto(`${event.path}/desk`);
  renameSync(stick, pocket);
  await event.run({ type: "begin_round", round: 1 });
  await sees(desk, "Backups are not reaching the second folder");
  renameSync(pocket, stick);
  await desk.locator("#troubles").waitFor({ state: "detached" });
  assert.equal(readdirSync(stick).filter((name) => name.startsWith(event.id)).length, 1);
  assert.match(server.errors, /^.*no copy in the second folder.*\n$/);
  server.errors = "";
});

test("the projector shows an announcement and a new round live, and turns its pages", async (t) => {
  const { server, desk, open } = await venue(t);
  const event = await server.event(Array.from({ length: 200 }, (_, place) => `Guest ${100 + place}`));
  const screen = await open();
  await screen.goto(`${event.path}/projector`);
  await screen.evaluate(() => (window.neverReloaded = true));
  await desk.goto(`${event.path}/desk`);
  await desk.getByLabel("Announcement").fill("Lunch at one");
  await press(desk, "Announce");
  await sees(screen, "Lunch at one");
  await event.run({ type: "begin_round", round: 1 });
  await sees(screen, "Tables, by name");
  await press(desk, "Take it down");
  await screen.getByText("Lunch at one").waitFor({ state: "detached" });
  assert.equal(await screen.evaluate(() => window.neverReloaded), true);

  // With time in the test's hands, one turn of the pages must show everyone once.
  await screen.clock.install();
  await screen.reload();
  await screen.clock.pauseAt(await screen.evaluate(() => Date.now() + 1000));
  const pages = Number((await screen.locator("#screenful").textContent()).split("/")[1]);
  const shown = [];
  for (let turn = 0; turn < pages; turn += 1) {
    shown.push(...(await screen.locator("#lines").evaluate((list) => {
      const frame = list.getBoundingClientRect();
      const inView = ({ left, right, bottom }) => left >= frame.left - 1 && right <= frame.right + 1 && bottom <= frame.bottom + 1;
      return [...list.querySelectorAll("span")].filter((name) => inView(name.getBoundingClientRect())).map((name) => name.textContent);
    })));
    await screen.clock.runFor(8000);
  }
  assert.ok(pages > 1);
  assert.deepEqual([shown.length, new Set(shown).size], [200, 200]);
});

/** Slips show the link only as a QR code, so it is derived here from the key in a backup, as the server does. */
async function tableCode(desk, event, teams) {
  const key = Buffer.from(/"link_key":"(\w+)"/.exec(gunzipSync(readFileSync(await downloadBackup(desk, event))))[1], "hex");
  const salt = teams.reduce((all, { id }) => all ^ (BigInt(`0x${id.slice(1)}`) >> 32n), 0n) << 32n;
  const secret = createHmac("sha256", key).update(`table ${salt} 0`).digest().subarray(0, 14);
  return [...secret, 0].map((digit) => "23456789abcdefghijkmnpqrstuvwxyz"[digit % 32]).join("");
}

test("the link on a race's slip works the clock for both teams, and a team's own code confirms the result", async (t) => {
  const { server, desk, open } = await venue(t);
  const event = await server.event(["Otters", "Herons"], { rules: "lotr-race" });
  await event.run({ type: "begin_round", round: 1, scenario: "The Long Road" });
  const [{ race, entrants: seated }] = await event.matches(1);
  const { entrants } = await server.api(`/tournaments/${event.id}/entrants`);
  const [starter, second] = [race.starter, 1 - race.starter].map((side) => entrants.find(({ name }) => name === seated[side].name));
  const [phone, own] = [await open(PHONE), await open(PHONE)];
  await phone.goto(`${event.path}/table/${await tableCode(desk, event, entrants)}`);
  await own.goto(`${event.path}/me/${second.code}`);
  const onClock = (page, { name }) => page.locator(".half.on .team", { hasText: name }).waitFor();
  // Longer than the page's guard against a bounce.
  const tap = (target) => wait(500).then(() => target.filter({ visible: true }).click());

  await tap(phone.getByText("You start."));
  await onClock(own, starter);
  await tap(own.locator(".half.on .face"));
  await onClock(phone, second);
  await tap(phone.getByRole("button", { name: "We finished" }));
  await sees(phone, "The team that did not win confirms this with its code");
  assert.equal((await event.matches(1))[0].result, null);
  await phone.getByLabel("Their code").fill(starter.code);
  await tap(phone.getByRole("button", { name: "Confirm", exact: true }));
  await phone.locator("#finished").waitFor();
  assert.equal((await event.matches(1))[0].result, race.starter === 0 ? "loss" : "win");
});

test("the projector sounds once at time, and only if it was asked to", async (t) => {
  const { server, open } = await venue(t);
  const event = await server.event(["Aina", "Borys"]);
  await event.run({ type: "begin_round", round: 1 });
  const notesAtTime = async (asked) => {
    const screen = await open();
    await screen.clock.install();
    await screen.goto(`${event.path}/projector`);
    if (asked) await screen.locator("#sound").click();
    // Offline, the server's time cannot put the page's clock back.
    await screen.context().setOffline(true);
    await screen.evaluate(() => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) {
        window.notes += 1;
        start.call(this, when);
      };
    });
    await screen.clock.runFor(1000);
    assert.equal(await screen.evaluate(() => window.notes), 0);
    await screen.clock.fastForward("01:00:00");
    await screen.clock.runFor(10_000);
    return screen.evaluate(() => window.notes);
  };
  assert.deepEqual([await notesAtTime(false), await notesAtTime(true)], [0, 4]);
});
