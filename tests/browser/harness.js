// Starts the real binary on throw-away data, and Chromium to use it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { chromium } from "playwright-core";

export const BINARY = resolve(process.env.ROUNDCALL_BINARY ?? "target/debug/roundcall");
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const PASSWORD = "plums and pears";
export const TOKEN = "token-for-the-browser-tests";

// Browsers trust localhost as they never would a venue's plain HTTP, so the tests use another name for it.
const HOST = "venue.test";

export function launch() {
  // The shell has no windows to draw, and takes two thirds of the time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Chromium was not found: install it, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`] });
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), "roundcall-test-"));
  errors = "";

  static async start(command = "serve") {
    const server = new Server();
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    server.port = probe.address().port;
    await once(probe.close(), "close");
    await server.run(command);
    return server;
  }

  async run(command) {
    const address = ["--host", "127.0.0.1", "--port", String(this.port), "--public-url", this.url];
    const storage = command === "serve" ? ["--data", this.folder] : [];
    const env = { ...process.env, ROUNDCALL_ADMIN_TOKEN: TOKEN };
    this.process = spawn(BINARY, [command, ...address, ...storage], { env });
    this.process.stderr.on("data", (chunk) => (this.errors += chunk));
    const ended = once(this.process, "exit").then(() => [""]);
    const banner = String((await Promise.race([once(this.process.stdout, "data"), ended]))[0]);
    assert.match(banner, /is running/, this.errors);
    this.invitation = /\/(password|sign-in)\/\w+/.exec(banner)?.[0];
  }

  get url() {
    return `http://${HOST}:${this.port}`;
  }

  async kill(signal = "SIGKILL") {
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    this.process.kill(signal);
    await once(this.process, "exit");
  }

  async restart() {
    await this.kill();
    await this.run("serve");
  }

  /** Fails if the server logged anything, such as a missing translation. */
  async stop() {
    await this.kill("SIGTERM");
    rmSync(this.folder, { recursive: true });
    assert.equal(this.errors, "");
  }

  async api(path, body, token = TOKEN) {
    const headers = { authorization: `Bearer ${token}` };
    const sent = body ? { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) } : {};
    const response = await fetch(`http://127.0.0.1:${this.port}/api/v1${path}`, { headers, ...sent });
    const answer = await response.json();
    assert.ok(response.ok, JSON.stringify(answer));
    return answer;
  }

  delete(id) {
    return fetch(`http://127.0.0.1:${this.port}/api/v1/tournaments/${id}`, { method: "DELETE", headers: { authorization: `Bearer ${TOKEN}` } });
  }

  /** Returns a function that puts the event back as it is now, with the same addresses. */
  async snapshot(id) {
    const [api, headers] = [`http://127.0.0.1:${this.port}/api/v1`, { authorization: `Bearer ${TOKEN}` }];
    const body = await (await fetch(`${api}/tournaments/${id}/backup`, { headers })).arrayBuffer();
    return async () => {
      // A restore would keep whatever has been forgotten or revoked since, so the server is made to know of none.
      await this.delete(id);
      const unknow = "import sqlite3, sys; sqlite3.connect(sys.argv[1], isolation_level=None).execute('DELETE FROM withdrawals')";
      execFileSync("python3", ["-c", unknow, join(this.folder, "roundcall.db")]);
      const response = await fetch(`${api}/backups`, { method: "POST", headers, body });
      assert.ok(response.ok, await response.text());
    };
  }

  /** Sets an event up through the API, for tests that are about something else. */
  async event(names, settings = {}) {
    const { id } = await this.api("/tournaments", { name: "Test night", rules: "vanguard", ...settings });
    const run = (command) => this.api(`/tournaments/${id}/commands`, command);
    await run({ type: "register", entrants: names.map((name) => (name.name ? name : { name })) });
    const matches = async (round) => (await this.api(`/tournaments/${id}/rounds/${round}`)).matches;
    const history = async (after = 0) => (await this.api(`/tournaments/${id}/history?after=${after}`)).entries;
    const entrants = async () => (await this.api(`/tournaments/${id}/entrants`)).entrants;
    return { id, path: `/t/${id}`, run, matches, history, entrants };
  }
}

/** A window of its own. `page.faults` gathers script errors and anything that the content policy blocks. */
export async function openWindow(browser, server, options = LAPTOP) {
  const context = await browser.newContext({ baseURL: server.url, locale: "en-GB", ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && page.faults.push(message.text()));
  return page;
}

/** Follows the link that the server printed. */
export async function signIn(page, server) {
  await page.goto(server.invitation);
  if (server.invitation.startsWith("/password")) {
    await page.locator("[name=name]").fill("Ola");
    await page.locator("[name=password]").fill(PASSWORD);
    await page.keyboard.press("Enter");
  }
  await page.waitForURL("/");
}

/** A server, a browser and a signed-in laptop, all closed when the test ends. */
export async function venue(test, { command = "serve", laptop = LAPTOP } = {}) {
  const [server, browser] = await Promise.all([Server.start(command), launch()]);
  const pages = [];
  test.after(async () => {
    await browser.close();
    await server.stop();
    assert.deepEqual(pages.flatMap((page) => page.faults), []);
  });
  const open = async (options) => pages[pages.push(await openWindow(browser, server, options)) - 1];
  const desk = await open(laptop);
  await signIn(desk, server);
  return { server, desk, open };
}

/** A test can act in the moment between a page showing and its scripts running, which a person cannot. */
async function ready(locator) {
  await locator.waitFor();
  await locator.page().waitForLoadState("domcontentloaded");
  return locator;
}

export const sees = (page, text) => ready(page.getByText(text).filter({ visible: true }).first());
export const press = async (page, name) => (await ready(page.getByRole("button", { name, exact: true }).first())).click();
export const follow = async (page, name) => (await ready(page.getByRole("link", { name, exact: true }).first())).click();

/**
 * Returns a function that makes the page's next POST reach the server and lose its answer, or get an error page from
 * something in between if given a status.
 */
export async function unreliable(page) {
  const session = await page.context().newCDPSession(page);
  let fault;
  session.on("Fetch.requestPaused", async ({ requestId, request }) => {
    const send = (method, more) => session.send(`Fetch.${method}`, { requestId, ...more }).catch(() => {});
    if (request.method !== "POST" || !fault) return send("continueRequest");
    const { status } = fault;
    fault = undefined;
    await (status ? send("fulfillRequest", { responseCode: status, body: btoa("Bad gateway") }) : send("failRequest", { errorReason: "ConnectionReset" }));
  });
  await session.send("Fetch.enable", { patterns: ["XHR", "Fetch"].map((resourceType) => ({ resourceType, requestStage: "Response" })) });
  return (status) => (fault = { status });
}

/** Waits until the page has nothing on its way to the server. */
export const idle = (page) => page.evaluate(async () => (await import("/assets/view.js")).inTurn(() => {}));
