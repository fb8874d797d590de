import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";
import { BINARY, PHONE, follow, press, sees, venue } from "./harness.js";

const TEAMS = ["Otters", "Herons", "Voles", "Wrens", "Newts", "Moles", "Larks", "Hares"];

test("a double-loss Trio Fight goes through a cut by nation to a champion", async (t) => {
  const { server, desk, open } = await venue(t);
  await follow(desk, "New event");
  await desk.getByLabel("Event name").fill("Trio cup");
  await desk.getByText("More settings").click();
  for (const [name, value] of Object.entries({ system: "double-loss", seats: "3", next: "playoff", "playoff-by": "nation", third_place: "true" })) {
    await desk.locator(`select[name=${name}]`).selectOption(value);
  }
  await desk.locator("[name=playoff-places]").fill("4");
  await desk.locator("[name=ending]").selectOption("rounds");
  await desk.locator("[name=count]").fill("2");
  await press(desk, "Create event");
  await sees(desk, "Enter the teams");
  const id = /\/t\/(\w+)/.exec(desk.url())[1];
  const api = (path) => server.api(`/tournaments/${id}${path}`);

  // A form sent before the scripts have loaded leaves the page.
  await desk.waitForLoadState();
  await desk.keyboard.type("Pairs: One, Two\n");
  await sees(desk, "The team size here is 3");
  await desk.getByLabel("Add a team").clear();
  for (const team of TEAMS) {
    await desk.keyboard.type(`${team}: ${team} A, ${team} B, ${team} C`);
    await desk.keyboard.press("Tab");
    await desk.keyboard.type("Stoicheia\n");
  }
  await sees(desk, "8 teams");
  await sees(desk, "Hares C (representative) · Stoicheia");
  await follow(desk, "See the forecast");
  await desk.locator(".chart tr", { hasText: "2–0" }).getByText("100%").waitFor();
  await follow(desk, "Desk");

  // One key a match: 3 is seats 1 and 2 for the left, 8 is seats 2 and 3 for the right.
  for (const round of [1, 2]) {
    await press(desk, `Start round ${round}`);
    await sees(desk, "4 of 4 tables still playing");
    await desk.keyboard.type("1\n32\n83\n14\n2");
    await sees(desk, round === 1 ? "Round 1 is complete" : "This stage is over");
  }
  const { matches } = await api("/rounds/1");
  assert.deepEqual([matches[1].result, matches[1].seats], ["loss", ["win", "loss", "loss"]]);

  // Four have one loss, for two places. The lowest of them takes a nation that neither undefeated team plays.
  const { standings } = await api("/standings");
  const outsider = standings[5].name;
  await follow(desk, "See the top cut");
  await follow(desk, outsider);
  await desk.getByLabel("Nation").selectOption("Dark States");
  await press(desk.locator("form", { has: desk.getByLabel("Nation") }), "Save");
  await sees(desk, `Set the nation of ${outsider}`);
  await desk.goto(`/t/${id}/desk/cut`);
  await desk.locator("#candidates li", { hasText: standings[2].name }).getByRole("button", { name: "Leave out" }).click();
  await sees(desk, `Left ${standings[2].name} out of the cut.`);

  const phone = await open(PHONE);
  await phone.goto(`/t/${id}/bracket`);
  await desk.getByRole("button", { name: /fix the list/i }).click();
  await sees(desk, "Fixed the list of 4");
  const names = (await api("/finalists")).finalists.map(({ name }) => name);
  assert.ok(names.includes(outsider) && !names.includes(standings[2].name), String(names));
  await sees(phone, "To be decided");

  await press(desk, "Start round 3");
  await sees(desk, "2 of 2 tables still playing");
  await desk.keyboard.type("1\n1");
  await phone.locator("#bracket section", { hasText: /^\s*Final/ }).getByText(names[0]).waitFor();
  await desk.keyboard.type("2\n1");
  await sees(desk, "there is no champion");
  await press(desk, "Start it with the clock");
  await sees(desk, "Match for third place");
  await desk.keyboard.type("1\n1");
  await sees(phone, `Champion: ${names[0]}`);

  // The first semifinal was entered the wrong way round.
  await desk.goto(`/t/${id}/desk?round=3&table=1`);
  await desk.locator("#reason").fill("The slip was misread");
  await desk.getByRole("group", { name: names[3] }).getByRole("button", { name: "Won seats 1, 2, 3" }).click();
  await sees(desk, "Tables seated anew: 1, 2. Results that would be lost: 1.");
  await press(desk, "Correct it and undo those");
  await press(desk, "Start the clock");
  await sees(desk, "2 of 2 tables still playing");
  await desk.keyboard.type("1\n12\n1");
  await sees(phone, `Champion: ${names[3]}`);
  await press(desk, "Close the event");
  await sees(desk, "The event is finished");
  assert.deepEqual((await api("/standings")).standings.slice(0, 4).map(({ name }) => name), [names[3], names[1], names[0], names[2]]);
});

test("an imported playoff shows its bracket", async (t) => {
  const { desk } = await venue(t);
  const simulate = (format) => execFileSync(BINARY, `simulate --entrants 20 --places 6 --seed 2 --format ${format}`.split(" "));
  await follow(desk, "Import a results sheet");
  await desk.getByLabel("Event name").fill("Taken over");
  await desk.getByLabel("Results sheet").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: simulate("csv") });
  await press(desk, "Import");
  await sees(desk, "Imported 8 rounds");
  await follow(desk, "Public page");
  await follow(desk, "Bracket");
  await sees(desk, `Champion: ${JSON.parse(simulate("json")).standings[0].name}`);
  assert.deepEqual(await desk.locator("#bracket h2").allTextContents(), ["Quarterfinals", "Semifinals", "Final"]);
  assert.equal(await desk.getByText("Empty seat").count(), 2);
});
