// What was typed is never lost, never counted twice, and never passes to another form.

import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as wait } from "node:timers/promises";
import { PHONE, idle, press, sees, unreliable, venue } from "./harness.js";

const FOUR = ["Aina", "Borys", "Chen", "Dewi"];
const TOO_LONG = "Wolfeschlegelsteinhausen ".repeat(12).trim();

const namesIn = async (event) => (await event.entrants()).map(({ name }) => name).sort();

test("a name that does not get in stays in view", async (t) => {
  const { server, desk } = await venue(t);
  const loseAnswer = await unreliable(desk);
  const [box, lines] = [desk.getByLabel("Add a player"), desk.locator("#kept-names .problem")];
  async function registering() {
    const event = await server.event(["Aina"]);
    await desk.goto(`${event.path}/desk`);
    return event;
  }

  await t.test("refused, it outlasts the next name and a reload, and can be edited without losing what is in the box", async () => {
    const event = await registering();
    await box.fill(TOO_LONG);
    await desk.keyboard.press("Enter");
    await sees(lines, `“${TOO_LONG}” was not added.`);
    await desk.keyboard.type("Borys\n");
    await sees(desk, "Registered Borys.");
    await desk.reload();
    await box.fill("Che");
    await press(lines, "Edit");
    assert.equal(await box.inputValue(), TOO_LONG);
    await box.fill("Wolfe");
    await desk.keyboard.press("Enter");
    await sees(lines, "“Che” has not been sent yet.");
    await press(lines, "Dismiss");
    await idle(desk);
    assert.deepEqual([await namesIn(event), await lines.count()], [["Aina", "Borys", "Wolfe"], 0]);
  });

  await t.test("unanswered, it counts once when sent again or typed again", async () => {
    const event = await registering();
    for (const name of ["Borys", "Chen"]) {
      loseAnswer();
      await box.pressSequentially(`${name}\n`);
      await sees(lines, `“${name}” may not have been added.`);
    }
    await press(lines, "Send again");
    await box.pressSequentially("Chen\n");
    await idle(desk);
    assert.deepEqual([await namesIn(event), await lines.count()], [["Aina", "Borys", "Chen"], 0]);
  });

  await t.test("unsent, it stays when the round starts and the box goes", async () => {
    const event = await registering();
    await desk.route("**/do", (route) => route.abort(), { times: 1 });
    await box.pressSequentially("Borys\nChen\n");
    await sees(desk, "Registered Chen.");
    await event.run({ type: "begin_round", round: 1 });
    await sees(desk, "1 of 1 table still playing");
    await press(lines, "Send again");
    await sees(desk, "Registered Borys.");
    assert.equal(await lines.count(), 0);
  });
});

test("a refusal outlasts the next success, and a way out of it counts once", async (t) => {
  const { server, desk } = await venue(t);
  const loseAnswer = await unreliable(desk);
  const event = await server.event(["Aina", "Borys"], { rounds: 2 });
  await event.run({ type: "begin_round", round: 1 });
  await desk.goto(`${event.path}/desk`);
  await desk.keyboard.type("1\n1");
  await press(desk, "Start round 2");
  await sees(desk, "cannot be paired without a rematch");
  await desk.keyboard.press("Escape");
  await desk.keyboard.type("1\n");
  await desk.locator("#reason").fill("Misread");
  await desk.locator(".contenders button").last().click();
  await sees(desk, "Corrected round 1");
  await sees(desk, "cannot be paired without a rematch");

  const { version } = (await event.history()).at(-1);
  await press(desk, "Start round 2");
  await idle(desk);
  assert.equal(await desk.locator(".problem").count(), 1, "the same refusal shows once");
  loseAnswer();
  await press(desk, "Allow a rematch");
  await sees(desk, "1 of 1 table still playing");
  await press(desk, "Allow a rematch");
  await idle(desk);
  assert.deepEqual([(await event.history(version)).length, await desk.locator(".problem").count()], [1, 0]);
});

test("a filled form keeps one key until it has an answer", async (t) => {
  const { server, desk, open } = await venue(t);
  const loseAnswer = await unreliable(desk);

  await t.test("an error from the server's side is no answer, and two answered actions are two", async () => {
    const event = await server.event(["Aina"]);
    await desk.goto(`${event.path}/desk`);
    const fill = async () => {
      await desk.locator("#add-many").evaluate((fold) => (fold.open = true));
      await desk.locator("[name=names]").fill("Borys");
    };
    const send = () => desk.locator("#add-many button").first().click().then(() => idle(desk));
    await fill();
    loseAnswer(502);
    await send();
    await sees(desk.locator("#roster"), "Borys");
    await send();
    assert.deepEqual([await namesIn(event), await desk.locator(".problem").count()], [["Aina", "Borys"], 0]);
    await fill();
    await send();
    assert.deepEqual(await namesIn(event), ["Aina", "Borys", "Borys"]);
  });

  await t.test("an action done again after its opposite is a new one", async () => {
    const event = await server.event(FOUR, { entry: { check_in: true } });
    await desk.goto(`${event.path}/desk/players`);
    const paid = (pressed) => desk.locator("#roster li", { hasText: "Aina" }).getByRole("button", { name: "Paid", pressed });
    loseAnswer();
    for (const pressed of [false, true, false]) await paid(pressed).click();
    await paid(true).waitFor();
  });

  await t.test("a sign-up", async () => {
    const event = await server.event(["Aina"], { entry: { sign_up: true } });
    const phone = await open(PHONE);
    const loseOwnAnswer = await unreliable(phone);
    await phone.goto(event.path);
    await phone.getByRole("textbox", { name: "Full name" }).fill("Borys");
    loseOwnAnswer();
    await press(phone, "Sign up");
    await sees(phone, "The server did not answer.");
    await sees(phone.locator("#names"), "Borys");
    await press(phone, "Sign up");
    await phone.waitForURL(/\/me\//);
    assert.deepEqual(await namesIn(event), ["Aina", "Borys"]);
  });

  await t.test("a new event", async () => {
    await desk.goto("/new");
    await desk.getByLabel("Event name").fill("Only once");
    loseAnswer();
    await desk.keyboard.press("Enter");
    await sees(desk, "The server did not answer.");
    await desk.keyboard.press("Enter");
    await desk.waitForURL(/\/desk/);
    assert.equal((await server.api("/tournaments")).tournaments.filter(({ name }) => name === "Only once").length, 1);
  });
});

test("a live update never turns one form into another", async (t) => {
  const { server, desk, open } = await venue(t);

  await t.test("“I am sure” does not pass from conceding to leaving", async () => {
    const event = await server.event(FOUR);
    await event.run({ type: "begin_round", round: 1 });
    const phone = await open(PHONE);
    await phone.goto(`${event.path}/me/${(await event.entrants())[0].code}`);
    await phone.locator("#giving-up summary").click();
    await phone.getByLabel("I am sure").first().check();
    await event.run({ type: "announce", text: "Lunch is at noon" });
    await sees(phone, "Lunch is at noon");
    assert.equal(await phone.locator(":checked").count(), 1, "it stays with its own form");
    for (const match of [1, 2]) await event.run({ type: "record_result", match, result: "win" });
    while ((await phone.getByLabel("I am sure").count()) > 1) await wait(50);
    assert.equal(await phone.locator(":checked").count(), 0);
  });

  await t.test("typing stays only in the same field of a form with the same action and subject", async () => {
    const form = ({ action = "/do", match = 1, renewed = "a", more = "" }) => `<form method="post" action="${action}">
      ${["key", "back", "seen"].map((name) => `<input type="hidden" name="${name}" value="${renewed}">`).join("")}
      <input type="hidden" name="match" value="${match}">${more}<label><input name="reason"></label></form>`;
    const after = (changes) =>
      desk.evaluate(async (pages) => {
        const [old, fresh] = pages.map((innerHTML) => Object.assign(document.createElement("div"), { innerHTML }));
        old.querySelector("[name=reason]").value = "Misread";
        (await import("/assets/morph.js")).morph(old, fresh);
        return Object.fromEntries(new FormData(old.firstChild));
      }, [form({}), form(changes)]);
    const same = { key: "a", back: "a", seen: "a", match: "1", reason: "Misread" };
    assert.deepEqual(await after({ renewed: "b" }), { ...same, key: "b", back: "b", seen: "b" });
    assert.deepEqual(await after({ match: 2 }), { ...same, match: "2", reason: "" });
    assert.deepEqual(await after({ action: "/other" }), { ...same, reason: "" });
    assert.deepEqual(await after({ more: `<label><input name="note"></label>` }), { ...same, note: "" });
  });
});
