// Starts Firefox and WebKit through WebDriver, and uses their pages as a person does.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { By, WebDriver, error } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";

// The drivers are started here, so Selenium Manager has nothing to fetch or to report.
Object.assign(process.env, { SE_OFFLINE: "true", SE_AVOID_STATS: "true" });

const PATIENCE_MS = 30_000;
const POLL_MS = 50;

const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "toolkit.telemetry.enabled": false,
};

function find(...names) {
  const found = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
  assert.ok(found, `${names[0]} was not found: .ci/browsers installs it`);
  return found;
}

export const ENGINES = {
  Firefox: () => ({
    driver: [find("geckodriver"), "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX ?? find("firefox-esr", "firefox"),
        args: ["-headless"],
        prefs: { ...QUIET_FIREFOX, "intl.accept_languages": "en-GB" },
      },
    },
  }),
  // The driver knows where its own MiniBrowser is, which asks for nothing in the background.
  WebKit: () => ({ driver: [find("WebKitWebDriver")], capabilities: {} }),
};

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A browser of its own, with no cookies from any other. */
export class Browser {
  async start(engine, server, size) {
    const { driver: [program, ...flags], capabilities } = engine();
    const port = await freePort();
    this.url = server.url;
    this.home = mkdtempSync(join(tmpdir(), "roundcall-browser-"));
    const folders = Object.fromEntries(["HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map((name) => [name, this.home]));
    const env = { ...process.env, ...folders, LC_ALL: "C.UTF-8", LANGUAGE: "en_GB" };
    // In a group of its own, so that a browser that hangs can be ended with it.
    this.process = spawn(program, [...flags, `--port=${port}`], { env, stdio: "ignore", detached: true });
    await waitForServer(`http://127.0.0.1:${port}`, PATIENCE_MS);
    // With the server as their proxy, they reach it under a name that they do not trust, and can reach nothing else.
    const proxy = { proxyType: "manual", httpProxy: `127.0.0.1:${server.port}`, sslProxy: `127.0.0.1:${server.port}` };
    const executor = new Executor(new HttpClient(`http://127.0.0.1:${port}`));
    this.driver = await WebDriver.createSession(executor, { ...capabilities, proxy });
    await this.driver.manage().window().setRect(size);
  }

  async stop() {
    if (!this.process) return;
    try {
      await this.driver?.quit();
    } finally {
      if (this.process.exitCode === null && this.process.signalCode === null) {
        process.kill(-this.process.pid, "SIGKILL");
        await once(this.process, "exit");
      }
      rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  goto(path) {
    return this.driver.get(new URL(path, this.url).href);
  }

  run(script, ...values) {
    return this.driver.executeScript(script, ...values);
  }

  /** Asks until the answer is truthy. A page that is being replaced may answer with an error. */
  async until(what, ask) {
    let last = "";
    const attempt = () =>
      ask().catch((problem) => {
        if (!(problem instanceof error.WebDriverError) || problem instanceof error.NoSuchSessionError) throw problem;
        last = problem.message;
      });
    try {
      return await this.driver.wait(attempt, PATIENCE_MS, what, POLL_MS);
    } catch (cause) {
      const shown = await this.run(() => `${location.href}\n${document.body.innerText}`).catch(() => "");
      throw new Error(`Waited in vain for ${what}. ${last}\n${shown}`, { cause });
    }
  }

  /** The first visible match that says `text`, once the page's scripts are running. */
  find(selector, text = "") {
    const look = (selector, text) =>
      document.readyState === "complete" &&
      [...document.querySelectorAll(selector)].find((one) => one.getClientRects().length && one.innerText.replace(/\s+/g, " ").includes(text));
    return this.until(`${selector} "${text}"`, () => this.run(look, selector, text));
  }

  sees(text) {
    return this.find("body", text);
  }

  isShown(selector) {
    return this.driver.findElement(By.css(selector)).isDisplayed();
  }

  /** A press does nothing for a moment after the last in the same place, which press.js marks with a shield. */
  async click(selector, text) {
    for (let tries = 1; ; tries++) {
      const control = await this.find(selector, text);
      await this.until("the last press to pass", () => this.run(() => !document.querySelector(".shield, form[aria-busy]")));
      try {
        return await control.click();
      } catch (problem) {
        // A live update came in between, and the driver did not click.
        const missed = problem instanceof error.StaleElementReferenceError || problem instanceof error.ElementClickInterceptedError;
        if (!missed || tries === 3) throw problem;
      }
    }
  }

  async choose(list, value) {
    await (await this.find(list)).findElement(By.css(`[value="${value}"]`)).click();
  }

  /** Into whatever has the focus, which must be `selector`. */
  async type(selector, ...keys) {
    const focused = () => this.run((selector) => document.readyState === "complete" && document.activeElement.matches(selector), selector);
    await this.until(`the focus on ${selector}`, focused);
    await this.driver.actions().sendKeys(...keys).perform();
  }
}
