import assert from "node:assert/strict";
import test from "node:test";
import { LAPTOP, PHONE, follow, idle, press, sees, venue } from "./harness.js";

async function playing(t) {
  const place = await venue(t);
  const event = await place.server.event(["Aina", "Borys"]);
  await event.run({ type: "begin_round", round: 1 });
  await event.run({ type: "start_clock", round: 1 });
  return { ...place, event };
}

test("a new event takes the time zone of the organiser's browser without being asked", async (t) => {
  const { desk } = await venue(t, { laptop: { ...LAPTOP, timezoneId: "Asia/Kuala_Lumpur" } });
  await follow(desk, "New event");
  await (await sees(desk, "More settings")).page().locator("[name=name]").fill("Friday");
  await press(desk, "Create event");
  await follow(desk, "Settings");
  assert.equal(await desk.locator("[name=time_zone] option[selected]").textContent(), "Asia/Kuala_Lumpur");
  const id = new URL(desk.url()).pathname.split("/")[2];
  assert.equal(await desk.evaluate(async (id) => (await (await fetch(`/api/v1/tournaments/${id}`)).json()).time_zone, id), "Asia/Kuala_Lumpur");
});

test("the desk sets the time left, and the history says so", async (t) => {
  const { desk, event } = await playing(t);
  await desk.goto(`${event.path}/desk`);
  await (await sees(desk, "Time left")).click();
  await desk.getByLabel("Minutes left").fill("7");
  await desk.getByLabel("And seconds").fill("50");
  await press(desk, "Set the time left");
  await sees(desk, /^7:[2-5]\d$/);
  await sees(desk, "Set the time left in round 1.");
});

test("a page keeps its time left when its own device's clock is set back or forward", async (t) => {
  const { desk, event } = await playing(t);
  await desk.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + Number(sessionStorage.getItem("jump"));
  });
  await desk.goto(`${event.path}/projector`);
  await sees(desk, /^2[45]:\d\d$/);
  const secondsOff = () => desk.evaluate(async () => ((await import("/assets/clock.js")).serverNow() - new Date().getTime()) / 1000);
  for (const hours of [-1, 1]) {
    await desk.evaluate((hours) => sessionStorage.setItem("jump", String(hours * 3_600_000)), hours);
    await secondsOff();
    await idle(desk);
    assert.ok(Math.abs(await secondsOff()) < 20, `after ${hours} hours`);
    await sees(desk, /^2[345]:\d\d$/);
  }
});

test("a phone shows its new table while its page is still on the way, and only then", async (t) => {
  const { server, open } = await venue(t);
  const event = await server.event(["Aina", "Borys"]);
  const phone = await open(PHONE);
  const path = `${event.path}/me/${(await event.entrants())[0].code}`;
  await Promise.all([phone.waitForResponse("**/live"), phone.goto(path)]);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await phone.route(`**${path}`, async (route) => held.then(() => route.continue()));
  await event.run({ type: "begin_round", round: 1 });
  await sees(phone, "Round 1, table 1: Aina against Borys.");
  release();
  await phone.locator("#new-tables").waitFor({ state: "hidden" });
  await sees(phone, "Borys");
});
