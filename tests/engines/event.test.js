import assert from "node:assert/strict";
import test from "node:test";
import { Key } from "selenium-webdriver";
import { PASSWORD, Server } from "../browser/harness.js";
import { Browser, ENGINES } from "./engines.js";

const NAMES = ["Aina", "Borys", "Chen", "Dewi"];

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`a small event runs to its end at the desk and on a phone in ${name}`, { timeout: 300_000 }, async (t) => {
    const [server, desk, phone] = [await Server.start(), new Browser(), new Browser()];
    t.after(() => Promise.all([desk.stop(), phone.stop()]).finally(() => server.stop()));
    await desk.start(engine, server, { x: 0, y: 0, width: 1280, height: 900 });
    await phone.start(engine, server, { x: 1300, y: 0, width: 500, height: 900 });
    t.diagnostic(`${name} ${(await desk.driver.getCapabilities()).getBrowserVersion()}`);

    await desk.goto(server.invitation);
    assert.equal(await desk.run(() => isSecureContext), false);
    await desk.click("[name=name]");
    await desk.type("[name=name]", "Ola");
    await desk.click("[name=password]");
    await desk.type("[name=password]", PASSWORD, Key.ENTER);

    await desk.click("a", "New event");
    await desk.type("[name=name]", "Friday night");
    await desk.click("summary", "More settings");
    assert.equal(await desk.isShown("[name=count]"), false);
    await desk.choose("[name=ending]", "rounds");
    await desk.click("[name=count]");
    await desk.type("[name=count]", "2", Key.ENTER);
    await desk.sees("Enter the players");
    const [path, id] = /\/t\/(\w+)/.exec(await desk.driver.getCurrentUrl());
    const api = (what) => server.api(`/tournaments/${id}/${what}`);

    for (const player of NAMES) await desk.type("#new-name", player, Key.ENTER);
    for (const player of NAMES) await desk.find(".roster li", player);
    await desk.click(".roster a", "Aina");
    await phone.goto(await (await desk.find("a.code")).getAttribute("href"));
    await phone.find("#who", "Aina");
    await phone.run(() => (window.neverReloaded = true));
    await desk.click(".tabs a", "Desk");

    /** Starts a round, and waits for the phone to show its table. */
    async function start(round) {
      await desk.click("button", `Start round ${round}`);
      await desk.sees("2 of 2 tables still playing");
      const { matches } = await api(`rounds/${round}`);
      const own = matches.find(({ entrants }) => entrants.some(({ name }) => name === "Aina"));
      const opponent = own.entrants.find(({ name }) => name !== "Aina");
      await phone.find(".own-table .display", opponent.name);
      await phone.find(".own-table .lead b", String(own.table));
      return { own, other: matches.find((match) => match !== own), opponent };
    }

    async function enter({ table, entrants }, winner = entrants[0].name) {
      await desk.type("#table-number", String(table), Key.ENTER);
      await desk.find(".contenders", winner);
      await desk.type("#table-number", winner === entrants[0].name ? "1" : "2");
      await desk.find("#notices", `table ${table}`);
    }

    const first = await start(1);
    await enter(first.other);
    await enter(first.own, "Aina");
    await desk.sees("Round 1 is complete");
    await phone.find("#matches", "Win");

    const second = await start(2);
    await enter(second.other);
    await phone.click("button", "I won");
    await desk.sees(`Aina reports: Aina beat ${second.opponent.name}.`);
    assert.equal(await phone.run(() => window.neverReloaded), true);
    const { code } = (await api("entrants")).entrants.find(({ number }) => number === second.opponent.number);
    await phone.goto(`${path}/me/${code}`);
    await phone.click("button", "That is right");
    await desk.sees("All rounds are played");

    await phone.click(".tabs a", "Standings");
    await phone.sees("Standings after round 2");
    await desk.click("button", "Close the event");
    await phone.sees("Final standings");
    const shown = await phone.run(() => [...document.querySelectorAll(".standings .name")].map((name) => name.innerText));
    assert.deepEqual(shown, (await api("standings")).standings.map(({ name }) => name));
    assert.equal(shown[0], "Aina");
    for (const browser of [desk, phone]) assert.equal(await browser.run(() => document.querySelector(".problem")?.innerText), null);
  });
}
