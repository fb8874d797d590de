import assert from "node:assert/strict";
import test from "node:test";
import { LAPTOP, PHONE, follow, press, sees, venue } from "./harness.js";

/** Takes away what Safari 15.0, Chrome 100 or Firefox 115 lacks. */
function forgetNewer() {
  const newer = [
    [AbortSignal, "timeout", "any"],
    [AbortSignal.prototype, "reason", "throwIfAborted"],
    [Array.prototype, "at", "findLast", "findLastIndex", "toReversed", "toSorted", "toSpliced", "with"],
    [Document.prototype, "exitFullscreen", "fullscreenElement", "fullscreenEnabled"],
    [Element.prototype, "ariaPressed", "checkVisibility", "requestFullscreen", "role"],
    [HTMLFormElement.prototype, "requestSubmit"],
    [Object, "groupBy", "hasOwn"],
    [Promise, "withResolvers"],
    [String.prototype, "at"],
    [SubmitEvent.prototype, "submitter"],
    [URL, "canParse", "parse"],
    [window, "structuredClone"],
  ];
  for (const [owner, ...names] of newer) for (const name of names) delete owner[name];
  const selecting = [[CSS, "supports"], [Document.prototype, "querySelector", "querySelectorAll"], [Element.prototype, "querySelector", "querySelectorAll", "matches", "closest"]];
  for (const [owner, ...names] of selecting) {
    for (const name of names) {
      const real = owner[name];
      owner[name] = function (selector, ...rest) {
        return real.call(this, String(selector).replaceAll(":has(", ":unknown("), ...rest);
      };
    }
  }
}

async function aged(page) {
  await page.addInitScript(forgetNewer);
  // Misspelt, these are as unknown to Chromium as they are to an older browser.
  await page.route("**/assets/*.css", async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(/\/\/[^:]+/, "//127.0.0.1") });
    await route.fulfill({ response, body: (await response.text()).replace(/:has\(|cq[wh]\b|color-mix|container-type/g, (word) => word.replace(/[a-z]/, "x$&")) });
  });
  return page;
}

test("an older browser registers a name, enters a result and follows the event", async (t) => {
  const { server, desk, open } = await venue(t);
  const event = await server.event(["Aina", "Borys", "Chen"]);
  const phone = await aged(await open(PHONE));
  await aged(desk);
  await phone.goto(event.path);
  await phone.evaluate(() => (window.neverReloaded = true));

  await desk.goto(`${event.path}/desk/players`);
  await desk.locator("#new-name").fill("Dewi");
  await desk.keyboard.press("Enter");
  await sees(phone, "Dewi");
  await follow(desk, "Desk");
  await press(desk, "Start round 1");
  await sees(desk, "2 of 2 tables still playing");
  await desk.keyboard.type("1\n2");
  await phone.locator(".matches > li:first-child .seat:nth-child(2)", { hasText: "Win" }).waitFor();
  await desk.keyboard.type("2\n");
  await press(desk, "0 Draw");
  await sees(desk, "Round 1 is complete");
  assert.deepEqual((await event.matches(1)).map(({ result }) => result), ["loss", "draw"]);
  assert.equal(await desk.locator(".problem:visible").count(), 0);
  assert.equal(await phone.evaluate(() => window.neverReloaded), true);

  await desk.goto(`${event.path}/projector`);
  await desk.locator("#sound").click();
  await desk.locator("#sound[aria-pressed=true]").waitFor();
  assert.equal(await desk.locator("#full-screen").isVisible(), false);
});

test("an older browser shows the same fields for every choice of settings", async (t) => {
  const { desk, open } = await venue(t);
  const older = await aged(await open({ ...LAPTOP, storageState: await desk.context().storageState() }));
  const shown = [];
  for (const page of [desk, older]) {
    await page.goto("/new");
    await page.getByText("More settings").click();
    const walk = () => {
      const seen = [];
      const note = (field) => {
        field.dispatchEvent(new Event("change", { bubbles: true }));
        seen.push(`${field.name}=${field.value}: ${document.querySelector("main").innerText}`);
      };
      for (const game of document.getElementsByName("rules")) {
        game.checked = true;
        for (const list of ["seats", "ending", "next", "system"].map((name) => document.getElementsByName(name)[0])) {
          for (const option of [...list.options, list.options[0]]) {
            option.selected = true;
            note(list);
          }
        }
      }
      return seen;
    };
    shown.push(await page.evaluate(walk));
  }
  assert.notEqual(await older.locator(".needless").count(), 0);
  assert.deepEqual(shown[1], shown[0]);
});

test("an older phone's race clock has large digits that fit, and its taps arrive", async (t) => {
  const { server, open } = await venue(t, { command: "demo" });
  const { tournaments } = await server.api("/tournaments");
  const { id } = tournaments.find(({ name }) => name.includes("Race"));
  const [{ entrants }, { matches }] = [await server.api(`/tournaments/${id}/entrants`), await server.api(`/tournaments/${id}/rounds/2`)];
  const [phone, other] = [await aged(await open(PHONE)), await open(PHONE)];
  for (const [side, page] of [phone, other].entries()) {
    await page.goto(`/t/${id}/me/${entrants.find(({ number }) => number === matches[2].entrants[side].number).code}`);
  }
  await phone.locator("[data-face]").first().tap();
  await other.locator(".half.on").waitFor();
  await phone.locator(".masthead").waitFor({ state: "hidden" });
  for (const viewport of [PHONE.viewport, { width: 740, height: 360 }]) {
    await phone.setViewportSize(viewport);
    const [digits, half] = [await phone.locator(".on .time").boundingBox(), await phone.locator(".half.on").boundingBox()];
    assert.ok(digits.height > 60 && digits.height < half.height / 2 && digits.width < half.width, JSON.stringify({ digits, half }));
  }
});
