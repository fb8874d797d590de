// Finds the buttons that post a form by following links, and presses them. It knows no form by name.

import { LIST } from "./deck-list.js";
import { idle } from "./harness.js";

/** Pages whose addresses differ only in ids and numbers are alike, and so many of them are read. */
const ALIKE = 6;
/** Text for the fields that do not take just any, by their name or by their form's type and their name. */
const SAMPLES = { result: "2-1", fee: "7", born: "2009", amount: "1", "prize-0-places": "2", "move_match table": "40", list: LIST.replace("Moth Courier", "Moth Pilgrim") };

/** Runs in the page. A button's kind is what it asks for and with which fields, whoever it is about. */
function addKinds() {
  window.buttonsOf = (root) =>
    [...root.querySelectorAll("#app form[method=post] button:not([type=button], .no-script)")]
      .filter((button) => !button.closest("[hidden]"))
      .map((button) => {
        const fields = new FormData(button.form);
        if (button.name) fields.set(button.name, button.value);
        const action = button.form.getAttribute("action");
        const type = fields.get("type") ?? fields.get("then") ?? action.split("/").pop();
        const details = [...button.form.querySelectorAll("[type=hidden]"), button]
          .filter(({ name }) => !["", "type", "then", "key", "back", "seen"].includes(name))
          .map(({ name, value }) => (name === "action" || ["true", "false"].includes(value) ? `${name}=${value}` : name));
        return { button, type, kind: [action.includes("/me/") ? "player:" : "staff:", type, ...details.sort()].join(" ") };
      });
}

export const prepare = (page) => page.addInitScript(addKinds);

/** Every kind of button under the `roots`, with the first address that shows it. */
export function crawl(page, roots) {
  return page.evaluate(async ({ roots, ALIKE }) => {
    const [queue, queued, shapes, found] = [[...roots], new Set(roots), new Map(), new Map()];
    for (const address of queue) {
      const response = await fetch(address);
      if (!response.ok || !response.headers.get("content-type").startsWith("text/html")) continue;
      const read = new DOMParser().parseFromString(await response.text(), "text/html");
      for (const { kind, type } of window.buttonsOf(read)) if (!found.has(kind)) found.set(kind, { kind, type, address });
      const links = [...read.querySelectorAll("#app a[href]")].map((link) => new URL(link.getAttribute("href"), response.url));
      // A form that only asks, and has nothing to fill in, is a link too.
      for (const form of read.querySelectorAll("#app form[action]:not([method])")) {
        if (form.checkValidity()) links.push(new URL(`${form.getAttribute("action")}?${new URLSearchParams(new FormData(form))}`, response.url));
      }
      for (const { pathname, search, searchParams } of links) {
        const root = roots.find((one) => pathname.startsWith(one));
        if (!root || queued.has(pathname + search)) continue;
        const shape = pathname.slice(root.length).replace(/\/(\w*\d\w*|(?<=(players|penalties|decks)\/)\w+)(?=\/|$)/g, "/*") + [...searchParams.keys()];
        shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
        queued.add(pathname + search);
        if (shapes.get(shape) <= ALIKE) queue.push(pathname + search);
      }
    }
    return [...found.values()];
  }, { roots, ALIKE });
}

/**
 * Opens the page, and returns the button with its form filled in, or null if it does not show.
 * If nothing has to be filled in, `thorough` changes one field anyway, without which some forms would change nothing.
 */
export async function fill(page, { address, kind }, thorough) {
  await page.goto(address);
  const handle = await page.evaluateHandle(({ kind, thorough, SAMPLES }) => {
    const { button, type } = window.buttonsOf(document).find((one) => one.kind === kind);
    for (let fold = button; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    if (!button.checkVisibility()) return null;
    const fields = [...button.form.querySelectorAll("input:not([type=hidden], [type=file]), select, textarea")];
    const needed = fields.filter((field) => field.validity.valueMissing);
    const spare = fields.find((field) => !field.required && field.checkVisibility()) ?? fields[0];
    for (const field of needed.length === 0 && thorough && spare ? [spare] : needed) {
      const offered = [...(field.options ?? field.list?.options ?? [])].map(({ value }) => value).find((value) => value && value !== field.value);
      if (field.type === "checkbox" || field.type === "radio") field.checked = !field.checked;
      else if (`${type} ${field.name}` in SAMPLES) field.value = SAMPLES[`${type} ${field.name}`];
      else if (field.type === "number") field.value = field.value ? Number(field.value) + 1 : Math.max(Number(field.min), 1);
      else field.value = offered ?? SAMPLES[field.name] ?? `${field.value} Swept`.trim();
    }
    const role = button.form.querySelector(".roles input");
    if (role && !button.form.querySelector(".roles :checked")) role.checked = true;
    button.scrollIntoView({ block: "center" });
    return button;
  }, { kind, thorough, SAMPLES });
  return handle.asElement();
}

/** Waits until the answer shows, on this page or on the one that it leads to. */
export async function answered(page) {
  for (;;) {
    try {
      await idle(page);
      await page.waitForFunction(() => document.readyState !== "loading" && !document.querySelector("[aria-busy]"));
      return;
    } catch (error) {
      if (!/context was destroyed|navigat|dynamically imported/.test(error.message)) throw error;
    }
  }
}

/** Whether the button is still there, does the same, and has what it needs. */
const isOffered = (button, value) => button.evaluate((one, was) => one.isConnected && one.value === was && one.form.checkValidity(), value).catch(() => false);

/** The second press comes just after the answer, when something else may be under the pointer or the focus. */
export const WAYS = {
  async "a double-click"({ page, button }) {
    const { x, y, width, height } = await button.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
      await answered(page);
    }
  },

  async "Enter twice"({ page, button }) {
    await button.focus();
    for (let press = 0; press < 2; press++) {
      await page.keyboard.press("Enter");
      await answered(page);
    }
  },

  async "a lost answer"({ page, button, loseAnswer, event }) {
    const [value, shown] = await button.evaluate((one) => [one.value, (window.firstPage = document.getElementById("app").dataset.version)]);
    loseAnswer();
    await button.press("Enter");
    await answered(page);
    if ((await event.history(shown)).length === 0) return;
    const again = page.getByRole("button", { name: "Send again" });
    const hasLeft = () => page.evaluate(() => !window.firstPage).catch(() => true);
    if (!(await again.isVisible().catch(() => false)) && !(await hasLeft())) throw new Error("the answer was not lost");
    await page.waitForFunction((was) => !window.firstPage || document.getElementById("app").dataset.version !== was, shown);
    // A page whose subject is gone gives way to another, where there is nothing to send again.
    if (await isOffered(button, value)) await button.press("Enter");
    else if (!(await hasLeft())) await again.press("Enter");
    await answered(page);
  },
};
