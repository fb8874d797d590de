// Copying a text on plain HTTP, and connecting a webhook that stands in for Discord on loopback.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import test from "node:test";
import { PHONE, press, sees, venue } from "./harness.js";

test("results leave the room as text", async (t) => {
  const standIn = createServer(async (request, response) => {
    const { content } = await json(request);
    response.end("{}");
    standIn.emit("message", content);
  }).listen(0, "127.0.0.1");
  t.after(() => standIn.close());
  await once(standIn, "listening");
  const origin = `http://127.0.0.1:${standIn.address().port}`;
  process.env.ROUNDCALL_WEBHOOK_ORIGIN = origin;
  const { server, desk, open } = await venue(t);
  const event = await server.event(["Aina", "Łukasz"]);

  await t.test("a pasted address is not shown again, and gets a test and then the pairings", async () => {
    await desk.goto("/discord");
    await desk.getByLabel("Webhook address").fill(`${origin}/api/webhooks/123456/the-secret`);
    await press(desk, "Save");
    await sees(desk, "Nothing has been sent yet.");
    assert.doesNotMatch((await desk.content()) + (await desk.locator("[name=address]").inputValue()), /the-secret/);
    await press(desk, "Send a test");
    await sees(desk, "The test is in your channel.");
    const posted = once(standIn, "message");
    await event.run({ type: "begin_round", round: 1 });
    assert.match((await posted)[0], /Pairings for round 1/);
  });

  await t.test("a phone without the clipboard API copies the text that it shows", async () => {
    const phone = await open(PHONE);
    await phone.goto(`${event.path}/share`);
    assert.equal(await phone.evaluate(() => "clipboard" in navigator), false);
    await press(phone, "Copy the text");
    await sees(phone, "Copied.");
    const shown = await phone.locator("textarea").inputValue();
    await phone.evaluate(() => document.body.append(Object.assign(document.createElement("textarea"), { id: "pasted" })));
    await phone.locator("#pasted").press("ControlOrMeta+V");
    assert.equal(await phone.locator("#pasted").inputValue(), shown);
  });

  await t.test("a browser that will not copy is not said to have, and one without scripts has no button", async () => {
    const [phone, plain] = [await open(PHONE), await open({ ...PHONE, javaScriptEnabled: false })];
    await phone.addInitScript(() => (document.execCommand = () => false));
    for (const page of [phone, plain]) await page.goto(`${event.path}/share`);
    await press(phone, "Copy the text");
    await sees(phone, "would not copy it");
    assert.equal(await plain.getByRole("button", { name: "Copy the text" }).count(), 0);
    assert.match(await plain.locator("textarea").inputValue(), /Łukasz/);
  });
});
