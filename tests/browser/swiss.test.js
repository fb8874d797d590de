import assert from "node:assert/strict";
import test from "node:test";
import { PASSWORD, PHONE, follow, press, sees, venue } from "./harness.js";

const TYPED = ["Łukasz Żak", "Ahmad", "Ahmad", "<b>Ewa</b> & Co"];
const PASTED = ["Aina", "Borys", "Chen", "Dewi", "Farid"];
const UPLOADED = ["Grażyna", "Hana", "Iskandar", "Julia"];

test("a 13-player event runs to its end through the pages while a phone follows", async (t) => {
  const { server, desk, open } = await venue(t);
  await follow(desk, "New event");
  await desk.getByLabel("Event name").fill("Friday night");
  await desk.keyboard.press("Enter");
  await sees(desk, "Enter the players");
  const id = /\/t\/(\w+)/.exec(desk.url())[1];

  const phone = await open(PHONE);
  await phone.goto(`/t/${id}`);
  await phone.evaluate(() => (window.neverReloaded = true));

  for (const name of TYPED) await desk.keyboard.type(`${name}\n`);
  await sees(phone, "<b>Ewa</b> & Co");
  await sees(phone, "Ahmad #3");
  // A list pasted into the box for one name goes to the box for a list.
  await desk.locator("#new-name").evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, PASTED.join("\n"));
  await press(desk, "Add these players");
  await sees(desk, "Registered 5 players.");
  await desk.getByText("Paste a list or upload a roster").click();
  const buffer = Buffer.from(`Imię i nazwisko;Uwagi\n${UPLOADED.join(";\n")};\n`);
  await desk.getByLabel("Roster file").setInputFiles({ name: "roster.csv", mimeType: "text/csv", buffer });
  await press(desk, "Upload");
  await press(desk, "Register those ticked");
  await sees(desk, "Registered 4 players.");
  await follow(desk, "Desk");
  await sees(desk, "For 13 players, 4 rounds are advised.");
  await sees(phone, "13 players");

  await press(desk, "Preview pairings");
  await sees(desk, "Round 1 is a preview");
  await desk.getByText("Re-pair or discard").click();
  assert.equal(await desk.locator("#redraw [name=reason]:invalid").count(), 1);
  await desk.locator("#redraw").getByLabel("Reason").fill("Shown on the wall too early");
  await press(desk, "Re-pair");
  await sees(desk, "Shown on the wall too early");
  assert.equal(await phone.locator(".matches").count(), 0);
  await press(desk, "Publish only");
  await sees(phone, "Round 1 of 4");
  assert.equal(await phone.locator(".matches > li").count(), 7);
  assert.equal(await phone.getByRole("timer").count(), 0);
  await press(desk, "Start the clock");
  await sees(phone, /^2[45]:\d\d$/);

  // A table's number and Enter echo both names; one key then gives the result.
  const [first] = (await server.api(`/tournaments/${id}/rounds/1`)).matches;
  await desk.keyboard.type("1\n");
  await desk.locator(".contenders").waitFor();
  const echoed = await desk.locator(".contenders legend").allTextContents();
  assert.deepEqual(echoed.map((name) => name.replace(/ #\d$/, "")), first.entrants.map(({ name }) => name));
  await desk.keyboard.type("2");
  await phone.locator(".matches > li:first-child .seat:nth-child(2)", { hasText: "Win" }).waitFor();
  await desk.keyboard.type("2\n13\n14\n05\n26\n1");
  await sees(desk, "Round 1 is complete");
  const results = (await server.api(`/tournaments/${id}/rounds/1`)).matches.map(({ result }) => result);
  assert.deepEqual(results, ["loss", "win", "win", "draw", "loss", "win", "bye"]);

  // The phone is in the middle of a search when the next round arrives.
  await phone.getByLabel("Find your name").pressSequentially("luka");
  await phone.locator(".found").waitFor();
  await press(desk, "Start round 2");
  await sees(phone, "Round 2 of 4");
  await phone.keyboard.type("sz");
  assert.equal(await phone.getByLabel("Find your name").inputValue(), "lukasz");
  assert.equal(await phone.locator(".found .name").first().textContent(), "Łukasz Żak");

  await follow(desk, "1");
  await follow(desk, "Correct");
  await desk.locator("#reason:focus").waitFor();
  await desk.keyboard.type("The slip was misread\n");
  await press(desk, "Draw");
  await sees(desk, /Corrected round 1, table 1: .* drew\./);
  await sees(desk, "Result in round 2");

  for (const round of [2, 3, 4]) {
    await sees(desk, "6 of 6 tables still playing");
    await desk.keyboard.type("1\n12\n23\n14\n25\n16\n1");
    if (round === 4) break;
    await sees(desk, `Round ${round} is complete`);
    if (round === 2) {
      await follow(desk, "Players");
      await desk.locator(".roster li", { hasText: "Borys" }).getByRole("button", { name: "Drop" }).click();
      await sees(desk, "Dropped Borys.");
      await follow(desk, "Desk");
    }
    await press(desk, `Start round ${round + 1}`);
  }
  await sees(desk, "All rounds are played");
  await sees(phone, "Round 4 of 4");
  assert.equal(await phone.evaluate(() => window.neverReloaded), true);

  await phone.goto(`/t/${id}/standings`);
  await sees(phone, "Standings after round 4");
  await press(desk, "Close the event");
  await sees(phone, "Final standings");
  const { standings } = await server.api(`/tournaments/${id}/standings`);
  const shown = await phone.locator("tbody tr").evaluateAll((rows) => rows.map((row) => [0, 2].map((cell) => Number(row.cells[cell].textContent))));
  assert.equal(shown.length, 13);
  assert.deepEqual(shown, standings.map(({ rank, points }) => [rank, points]));
  await follow(phone, "Łukasz Żak");
  await sees(phone, "Tiebreaks, step by step");

  await press(desk, "Reopen the event");
  await press(desk, "Play one more round");
  await sees(desk, "Start round 5");
  await desk.goto("/");
  await press(desk, "Sign out");
  await desk.getByRole("link", { name: "Sign in" }).waitFor();
  await desk.goto(`/t/${id}/desk/history`);
  await desk.getByLabel("Password").fill(PASSWORD);
  await desk.keyboard.press("Enter");
  await desk.locator(".history li", { hasText: "Dropped Borys." }).getByText("Ola").waitFor();
});
