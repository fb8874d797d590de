// A Commander night, a Pokémon night and a draft, through the pages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { PHONE, idle, press, venue } from "./harness.js";

const EIGHT = ["Aina", "Borys", "Chen", "Dewi", "Ewa", "Farid", "Gita", "Hadi"];
const SAVE = "crates/files/tests/files/two-pools.tdf";

test("the other games of a shop's week", async (t) => {
  const { server, desk, open } = await venue(t);
  const phone = await open(PHONE);
  const ownPage = async (event, number) => `${event.path}/me/${(await event.entrants()).find((one) => one.number === number).code}`;

  await t.test("a pod's winner takes one key, and a draw one more for each who was eliminated", async () => {
    const event = await server.event(EIGHT, { rules: "commander" });
    await event.run({ type: "begin_round", round: 1 });
    for (const [table, keys] of [[1, "3"], [2, "qe0"]]) {
      await desk.goto(`${event.path}/desk?table=${table}`);
      await idle(desk);
      await desk.keyboard.type(keys);
      await idle(desk);
    }
    const results = (await event.matches(1)).map(({ result, eliminated }) => [result, eliminated]);
    assert.deepEqual(results, [["3", undefined], ["draw", [1, 3]]]);
  });

  await t.test("a phone shows its seat in the turn order, and nothing of Vanguard's", async () => {
    const event = await server.event(EIGHT, { rules: "commander" });
    await event.run({ type: "begin_round", round: 1 });
    await phone.goto(await ownPage(event, (await event.matches(1))[0].entrants[2].number));
    await phone.getByText("3 of 4", { exact: true }).waitFor();
    for (const address of ["/desk", "/desk/players", "/desk/settings", "/desk/floor", "/about"]) {
      await desk.goto(event.path + address);
      assert.doesNotMatch(await desk.locator("main").innerText(), /vanguard|\bnations?\b|floor rules/i, address);
    }
  });

  await t.test("choosing a game in the form sets what the API's preset does", async () => {
    await desk.goto("/new");
    const presets = await desk.locator("[name=rules]").evaluateAll((all) => all.map((one) => one.value));
    assert.ok(presets.includes("magic-draft"));
    for (const rules of presets) {
      await desk.goto("/new");
      await desk.getByLabel("Event name").fill("Friday");
      await desk.locator(`[name=rules][value=${rules}]`).check();
      await press(desk, "Create event");
      await desk.waitForURL(/desk/);
      const shown = async (path) => {
        await phone.goto(`${path}/about`);
        return phone.locator("main dl").first().innerText();
      };
      const [byForm, byApi] = [new URL(desk.url()).pathname.replace("/desk", ""), `/t/${(await server.api("/tournaments", { name: "Friday", rules })).id}`];
      assert.equal(await shown(byForm), await shown(byApi), rules);
    }
  });

  await t.test("a draft is dealt, timed and begun, and a phone follows", async () => {
    const event = await server.event(EIGHT, { rules: "magic-draft" });
    await phone.goto(await ownPage(event, 1));
    await desk.goto(`${event.path}/desk`);
    await press(desk, "Deal the draft pods");
    await phone.getByText(/Pod 1, seat \d/).waitFor();
    for (const [button, part] of [["Start drafting", "Drafting"], ["Start deck building", "Deck building"]]) {
      await press(desk, button);
      await phone.getByRole("timer").getByText(part).waitFor();
    }
    await press(desk, "Start round 1");
    await idle(desk);
    assert.equal((await event.matches(1)).length, 4);
  });

  await t.test("a TOM file makes an event for each of its pools, which take later saves", async () => {
    await desk.goto("/new?import=sheet&game=pokemon");
    await desk.locator("[name=name]").fill("Challenge");
    await desk.locator("[name=sheet]").setInputFiles(SAVE);
    await press(desk, "Import");
    await desk.locator("#mirror [name=sheet]").setInputFiles(SAVE);
    await press(desk, "Import this save");
    await desk.getByText("That save has nothing new").waitFor();
    const names = (await server.api("/tournaments")).tournaments.map(({ name }) => name);
    assert.deepEqual(names.filter((name) => name.startsWith("Challenge")).sort(), ["Challenge", "Challenge · Junior"]);
  });

  await t.test("after a wrong TOM file, the right one is asked about, and the answer holds only for what was asked", async () => {
    const send = async (text) => {
      await desk.locator("#mirror [name=sheet]").setInputFiles({ name: "next.tdf", mimeType: "text/xml", buffer: Buffer.from(text) });
      await press(desk, "Import this save");
    };
    const id = new URL(desk.url()).pathname.split("/")[2];
    const date = async () => (await server.api(`/tournaments/${id}`)).date;
    await send("round,player1,player2,result");
    await desk.getByText("this is not a save of TOM").waitFor();
    await send(readFileSync(SAVE, "utf8").replace("26-03-000001", "26-03-000002").replace("03/08/2026", "03/15/2026"));
    await desk.getByText("is of another event").waitFor();
    await server.api(`/tournaments/${id}/sheet`, readFileSync(SAVE, "utf8").replace('outcome="0"', 'outcome="2"'));
    await press(desk, "Import it all the same");
    await idle(desk);
    assert.equal(await date(), "2026-03-08");
    await press(desk, "Import it all the same");
    await desk.getByText("Imported a save from TOM").waitFor();
    assert.equal(await date(), "2026-03-15");
  });
});
