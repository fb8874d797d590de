import assert from "node:assert/strict";
import test from "node:test";
import { PHONE, press, sees, venue } from "./harness.js";

test("a Commander list is told what was checked, and a file is read into the box under its headings", async (t) => {
  const { server, desk, open } = await venue(t);
  const event = await server.event(["Aina", "Borys"], { rules: "commander", decks: { due: "during" } });
  const [phone, [aina]] = [await open(PHONE), await event.entrants()];
  const [box, verdict] = [phone.getByLabel("Paste or type the list"), phone.locator("#verdict")];
  await phone.goto(`${event.path}/me/${aina.code}/deck`);
  await box.fill("1 Moth Queen (AAA) 1 *F*\n2 Kettle (AAA) 7\n97 Island (AAA) 250");
  await sees(verdict, "Kettle: 2 copies, and the limit is 1.");
  await sees(verdict, "Commander: no card is marked as one");
  await sees(phone.locator("#coverage"), "Colour identity.");

  const buffer = Buffer.from(`<Deck><Cards Quantity="99" Sideboard="false" Name="Island"/>
    <Cards Quantity="1" Sideboard="true" Name="Moth Queen"/></Deck>`);
  await phone.getByLabel("Or read it from a file").setInputFiles({ name: "moths.dek", mimeType: "text/xml", buffer });
  await sees(verdict, "The list breaks no rule that could be checked.");
  assert.equal(await box.inputValue(), "Commander\n1x Moth Queen\n\nMain deck\n99x Island\n");
  await press(phone, "Hand in this list");
  await sees(phone.locator("#deck-heading"), "Handed in");
  await desk.goto(`${event.path}/desk/decks`);
  await sees(desk.locator("#slots"), "Moth Queen");
});
