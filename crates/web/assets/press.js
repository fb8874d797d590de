// One press is one action. For a moment after a press, and after the page has changed under the pointer or the focus,
// a press in the same place was meant for what was there before, and does nothing. A press elsewhere works at once.

"use strict";

{
  /** The usual limit for a double-click, and longer than it takes to see that something has changed. */
  const MOMENT_MS = 500;
  /** How long the page that a press leads to may take to arrive. */
  const JOURNEY_MS = 30_000;
  const MOUSE_REACH = 8;
  const FINGER_REACH = 24;
  const ACTS = "a[href], button, summary";
  const CONTROLS = `${ACTS}, label, input, select, textarea`;
  /** The race clock is tapped again and again in one place, and has its own guard against a bounce. */
  const QUICK = "[data-race] button[type=button]";
  const STORED_AS = "last-press";

  /** @typedef {{ x: number, y: number, reach: number }} Spot */
  /** @typedef {{ control: Element | null, says: string }} Meaning */

  /** Covers the spot, so that a press there reaches nothing and moves no focus. */
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  let shieldTimer = 0;
  /** @type {Spot | null} where the pointer is, or the finger was */
  let spot = null;
  /** @type {Spot | null} where the last press acted, while the pointer has not left it */
  let pressed = null;
  /** Whether the pointer came down on something other than what is under it now. */
  let spoilt = false;
  /** Whether the last key was one that acts. */
  let keyed = false;
  let keysWaitUntil = 0;
  let ownUntil = 0;
  /** @type {{ at: Spot, meant: Meaning } | null} the last press that acted */
  let last = null;
  /** @type {{ at: Spot, meant: Meaning } | null} one that got no answer, and may have counted */
  let doubtful = null;
  let focusChanged = false;
  let bounced = false;
  /** @type {{ pointer: Meaning, focus: Meaning } | null} during a change */
  let before = null;
  /** @type {{ until: number, shown: [DOMRect, Meaning][] }} A finger does not hover, so all that it could be heading for. */
  let lately = { until: 0, shown: [] };

  /** @type {(target: EventTarget | null | undefined, selector: string) => Element | null} */
  const closest = (target, selector) => (target instanceof Element ? target.closest(selector) : null);

  /**
   * Morphing keeps a button's element only within the same form, so this tells whether it still does the same.
   * @type {(control: Element | null) => Meaning}
   */
  const meaningOf = (control) => ({
    control,
    says: control?.matches(ACTS) ? [control.textContent, ...["href", "name", "value"].map((name) => control.getAttribute(name))].join() : "",
  });

  /** @type {(old: Meaning, now: Meaning) => boolean} */
  const isNew = (old, now) => now.control !== null && (old.control !== now.control || old.says !== now.says);

  const meanings = () => {
    const under = spot && document.elementsFromPoint(spot.x, spot.y).find((element) => element !== shield);
    return { pointer: meaningOf(closest(under, CONTROLS)), focus: meaningOf(closest(document.activeElement, CONTROLS)) };
  };

  const cover = () => {
    if (!spot) return;
    const { x, y, reach } = spot;
    Object.assign(shield.style, { left: `${x - reach}px`, top: `${y - reach}px`, width: `${2 * reach}px`, height: `${2 * reach}px` });
    if (!shield.isConnected) document.documentElement.append(shield);
    clearTimeout(shieldTimer);
    shieldTimer = setTimeout(() => shield.remove(), MOMENT_MS);
  };

  const pauseKeys = () => (keysWaitUntil = performance.now() + MOMENT_MS);

  const freeKeys = () => {
    keyed = focusChanged = bounced = false;
    keysWaitUntil = 0;
  };

  /** @param {Event} event */
  const swallow = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const tellNextPage = () => {
    try {
      sessionStorage.setItem(STORED_AS, JSON.stringify({ pressed, keyed, at: Date.now() }));
    } catch {
      // Without storage, the next page still knows a double-click and a held key when it sees one.
    }
  };

  /** The moment starts anew when a slow answer shows, since that is when someone impatient presses again. */
  const renew = () => {
    if (pressed) cover();
    if (keyed) pauseKeys();
  };

  const hearLastPage = () => {
    try {
      const heard = JSON.parse(sessionStorage.getItem(STORED_AS) ?? "null");
      sessionStorage.removeItem(STORED_AS);
      if (!heard || Date.now() - heard.at > JOURNEY_MS) return;
      spot = pressed = heard.pressed;
      keyed = heard.keyed;
      renew();
      requestAnimationFrame(renew);
    } catch {
      // As above.
    }
  };

  /** @type {(one: Spot, other: Spot) => boolean} */
  const isWithin = (one, other) => Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y)) <= other.reach;

  /** @param {PointerEvent} event */
  const point = ({ clientX: x, clientY: y, pointerType }) => {
    spot = { x, y, reach: pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH };
    if (pressed && !isWithin(spot, pressed)) pressed = null;
  };

  /** @param {PointerEvent} event */
  const pointerdown = (event) => {
    point(event);
    const now = meaningOf(closest(event.target, CONTROLS));
    /** @type {(one: [DOMRect, Meaning]) => boolean} */
    const wasHere = ([{ left, right, top, bottom }]) => event.pageX >= left && event.pageX <= right && event.pageY >= top && event.pageY <= bottom;
    const meant = event.pointerType === "touch" && performance.now() < lately.until ? lately.shown.filter(wasHere) : [];
    spoilt = event.target === shield || (meant.length > 0 && !closest(now.control, QUICK) && meant.every(([, old]) => isNew(old, now)));
    if (!spoilt) freeKeys();
  };

  /**
   * Trying again in the same place is meant for the same button, however long after. Its notice has one that is.
   * @param {Meaning} now
   */
  const retriesAnother = (now) => {
    const offered = document.querySelector("#notices [data-unanswered] button");
    if (!doubtful || !spot || !(offered instanceof HTMLElement) || closest(now.control, "#notices")) return false;
    if (!isWithin(spot, doubtful.at) || !isNew(doubtful.meant, now)) return false;
    offered.focus();
    return true;
  };

  /** @param {MouseEvent} event */
  const click = (event) => {
    // A click with no count comes from a key or a script.
    if (event.detail === 0) return;
    const acts = closest(event.target, ACTS) && !closest(event.target, QUICK);
    // The count follows the person's own setting for a double-click, which may be slower than ours.
    const meant = meaningOf(closest(event.target, CONTROLS));
    const again = spoilt || event.target === shield || (acts && (event.detail > 1 || retriesAnother(meant)));
    spoilt = false;
    if (again) swallow(event);
    if (!again && !acts) return;
    pressed = spot;
    if (!again && spot) last = { at: spot, meant };
    ownUntil = performance.now() + MOMENT_MS;
    cover();
  };

  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    const acts = event.key === "Enter" ? closest(event.target, `${ACTS}, input, select`) : event.key === " " && closest(event.target, ACTS);
    if (closest(event.target, QUICK) && !event.repeat) return;
    if (!acts || event.isComposing) return freeKeys();
    if (!event.repeat) bounced = performance.now() < keysWaitUntil;
    if (event.repeat || bounced) swallow(event);
    else focusChanged = false;
    keyed = true;
    pauseKeys();
  };

  const beforeChange = () => {
    before = meanings();
    // What their own press brings is no surprise, and must not slow the next.
    if (!matchMedia("(any-pointer: coarse)").matches || performance.now() < Math.max(lately.until, ownUntil) || document.querySelector("[aria-busy]")) return;
    /** @type {(control: Element) => [DOMRect, Meaning]} */
    const placed = (control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return [new DOMRect(x + scrollX, y + scrollY, width, height), meaningOf(control)];
    };
    lately = { until: performance.now() + MOMENT_MS, shown: [...document.querySelectorAll(ACTS)].map(placed) };
  };

  const afterChange = () => {
    const [old, now] = [before, meanings()];
    before = null;
    if (!old) return;
    if (isNew(old.pointer, now.pointer) && !closest(now.pointer.control, QUICK)) {
      spoilt = true;
      cover();
    }
    if (isNew(old.focus, now.focus) && now.focus.control?.matches(ACTS)) {
      focusChanged = true;
      pauseKeys();
    }
  };

  /** @param {Event} event */
  const formSent = (event) => {
    if (event instanceof CustomEvent && event.detail.answered === false) doubtful = last;
    if (event instanceof CustomEvent && event.detail.accepted) {
      renew();
      if (event.detail.leaves) tellNextPage();
    } else if (!focusChanged) {
      // Nothing was done, or its key will make it count once, so trying again need not wait.
      freeKeys();
    }
  };

  addEventListener("pointermove", point, true);
  addEventListener("pointerdown", pointerdown, true);
  addEventListener("click", click, true);
  addEventListener("keydown", keydown, true);
  // What no script has taken over by now leads to another page.
  addEventListener("click", (event) => !event.defaultPrevented && closest(event.target, "a[href]") && tellNextPage());
  addEventListener("submit", (event) => !event.defaultPrevented && tellNextPage());
  // Space acts as it comes up.
  addEventListener("keyup", (event) => event.key === " " && (bounced || focusChanged) && swallow(event), true);
  addEventListener("input", freeKeys, true);
  // Focus that the person moved, say with a screen reader, is on something that they chose.
  addEventListener("focusin", ({ target }) => before || closest(target, "[autofocus]") || freeKeys(), true);
  shield.addEventListener("mousedown", swallow);
  document.addEventListener("before-change", beforeChange);
  document.addEventListener("after-change", afterChange);
  document.addEventListener("form-sent", formSent);
  hearLastPage();
}
