// Taps on their way to the server. They are kept through a lost network or a reload, and sent in order, each under
// a key of its own so that sending one again counts once.

import { problem, showProblem } from "./notices.js";
import { timeout } from "./older.js";
import { inTurn, load, version } from "./view.js";

const PATIENCE_MS = 5000;
const RETRY_MS = 1500;

/**
 * @typedef {object} Posting
 * @property {string} key
 * @property {string} code the link that it is sent by
 * @property {import("./race-rules.js").Tap & { turn: number }} tap
 * @property {object} command
 * @property {number} [version] once the server has it, the version that shows it
 */

const STORED = "taps ";

/** @type {Map<string, Outbox>} */
const outboxes = new Map();

/**
 * @param {string} url
 * @param {number} match
 * @param {() => void} changed
 */
export function outboxFor(url, match, changed) {
  const outbox = outboxes.get(`${url} ${match}`) ?? new Outbox(url, match, changed);
  outboxes.set(`${url} ${match}`, outbox);
  return outbox;
}

/**
 * Taps are sent also once their race has left the page, so that the desk hears of any that disagree with it.
 * @param {() => void} changed
 */
export function sendLeftOvers(changed) {
  try {
    const stored = Object.keys(localStorage).filter((name) => name.startsWith(STORED));
    for (const [, url, match] of stored.map((name) => name.split(" "))) outboxFor(url, Number(match), changed);
  } catch {
    // Without storage there are none.
  }
}

export class Outbox {
  /** @type {Posting[]} */
  #postings = [];
  #sending = false;
  /** Whether the last try went unanswered. */
  stuck = false;

  /**
   * @param {string} url
   * @param {number} match
   * @param {() => void} changed
   */
  constructor(url, match, changed) {
    this.url = url;
    this.match = match;
    this.changed = changed;
    this.storageKey = `${STORED}${url} ${match}`;
    try {
      this.#postings = JSON.parse(localStorage.getItem(this.storageKey) ?? "[]");
    } catch {
      // Without storage, taps last as long as the page.
    }
    void this.#send();
  }

  /** The taps that the page's copy of the server's state does not show yet. */
  get taps() {
    return this.#unseen().map(({ tap }) => tap);
  }

  /** @param {Omit<Posting, "key">} posting */
  add(posting) {
    const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.#postings = [...this.#unseen(), { ...posting, key }];
    this.#keep();
    void this.#send();
  }

  #unseen() {
    return this.#postings.filter((posting) => (posting.version ?? Infinity) > version());
  }

  #keep() {
    const unsent = this.#postings.filter((posting) => !posting.version);
    try {
      if (unsent.length) localStorage.setItem(this.storageKey, JSON.stringify(unsent));
      else localStorage.removeItem(this.storageKey);
    } catch {
      // As above.
    }
    this.changed();
  }

  async #send() {
    if (this.#sending) return;
    this.#sending = true;
    for (let posting; (posting = this.#postings.find((each) => !each.version)); ) {
      this.stuck = !(await this.#post(posting));
      this.#keep();
      if (this.stuck) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#sending = false;
    if (this.#unseen().length) await inTurn(load);
  }

  /**
   * @param {Posting} posting
   * @returns {Promise<boolean>} whether the server took it or refused it for good
   */
  async #post(posting) {
    const headers = {
      authorization: `Bearer ${posting.code}`,
      "idempotency-key": posting.key,
      "accept-language": document.documentElement.lang,
    };
    try {
      const body = JSON.stringify(posting.command);
      const response = await fetch(this.url, { method: "POST", headers, body, signal: timeout(PATIENCE_MS) });
      if (response.status >= 500 || response.status === 429) return false;
      const answer = await response.json();
      if (response.ok) {
        posting.version = answer.version;
      } else {
        this.#postings = this.#postings.filter((each) => each !== posting);
        const wrongCode = posting.tap.action === "confirm" && [401, 403].includes(response.status);
        showProblem(problem(wrongCode ? (document.getElementById("race")?.dataset.wrongCode ?? "") : answer.detail));
      }
      return true;
    } catch {
      return false;
    }
  }
}
