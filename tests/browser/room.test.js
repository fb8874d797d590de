// What the room sees, and pages that have ended.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, press, sees, venue } from "./harness.js";

const LONG = ["Maximilian Wawrzyn", "Żaneta Źdźbło-Świątkowska", "Wwwwwwwwwwwwwwwww", "Muhammad Amirul Hakimi bin Abdul Rahman Al-Haj", "W".repeat(60)];
const field = (count) => [...LONG, ...Array.from({ length: count - LONG.length }, (_, place) => `Player ${place + 1}`)];

test("the projector cuts no name, and each block's standings start a column", async (t) => {
  const { server, open } = await venue(t);
  const event = await server.event(field(32), { blocks: 2 });
  const screen = await open(LAPTOP);
  const cut = () =>
    screen.locator("#lines span").evaluateAll((names) =>
      names.filter((name) => name.scrollWidth > name.clientWidth || name.offsetHeight > name.parentElement.offsetHeight).map((name) => name.textContent),
    );
  await event.run({ type: "begin_round", round: 1 });
  await screen.goto(`${event.path}/projector`);
  assert.deepEqual(await cut(), []);
  for (const { id } of await event.matches(1)) await event.run({ type: "record_result", match: id, result: "win" });
  await screen.locator("#lines .block").first().waitFor();
  assert.deepEqual(await cut(), []);
  const [first, second] = await screen.locator("#lines .block").evaluateAll((headings) => headings.map((one) => [one.offsetTop, one.offsetLeft]));
  assert.ok(first[0] === second[0] && first[1] < second[1]);
});

test("a long name stays in its column of the bracket", async (t) => {
  const { server, open } = await venue(t);
  const event = await server.event(field(8), { system: "single-elimination" });
  await event.run({ type: "begin_round", round: 1 });
  for (const size of [LAPTOP, PHONE]) {
    const page = await open(size);
    await page.goto(`${event.path}/bracket`);
    const beyond = (names) => names.filter((name) => name.getBoundingClientRect().right > name.closest("section").getBoundingClientRect().right).length;
    assert.equal(await page.locator(".node .name, .node").evaluateAll(beyond), 0);
  }
});

test("a deleted event leaves the projector and the race clock", async (t) => {
  const { server, desk, open } = await venue(t);
  const { id } = await desk.evaluate(async () => {
    const body = JSON.stringify({ name: "Friday", rules: "lotr-race" });
    return (await fetch("/api/v1/tournaments", { method: "POST", body })).json();
  });
  const run = (command) => server.api(`/tournaments/${id}/commands`, command);
  await run({ type: "register", entrants: [{ name: "Otters" }, { name: "Herons" }] });
  await run({ type: "begin_round", round: 1, scenario: "The Ford" });
  const [screen, phone] = [await open(LAPTOP), await open(PHONE)];
  await screen.goto(`/t/${id}/projector`);
  await phone.goto(`/t/${id}/me/${(await server.api(`/tournaments/${id}/entrants`)).entrants[0].code}`);
  await desk.goto(`/t/${id}/desk/settings/data`);
  await desk.locator("input[name=name]").fill("Friday");
  await press(desk, "Delete the event");
  for (const page of [screen, phone]) await page.getByText("Otters").first().waitFor({ state: "detached" });
});

test("a revoked official's open page ends", async (t) => {
  const { server, open } = await venue(t);
  const event = await server.event(["Aina", "Borys"]);
  await event.run({ type: "appoint", name: "Jan", roles: ["staff"] });
  const phone = await open(PHONE);
  await phone.goto((await server.api("/organisers", { name: "Jan" }).then(({ token }) => `/password/${token}`)));
  await phone.locator("[name=password]").fill("figs and dates");
  await phone.keyboard.press("Enter");
  await phone.waitForURL("/");
  await phone.goto(`${event.path}/join/${(await server.api(`/tournaments/${event.id}/officials`)).officials[0].invitation}`);
  await sees(phone, "Aina");
  await event.run({ type: "revoke", official: 1 });
  await phone.getByText("Aina").first().waitFor({ state: "detached" });
});
