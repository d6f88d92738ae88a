// The way into the menu. It stops a small child's taps, and nobody who cannot hold a button down.

import * as words from "#words/grownUps";
import { button, find, html, icon, set } from "../../ui/dom.js";

const HOLD_MS = 1200;
const PAUSE_MS = 600;
const CLICK_DUE_MS = 700;

/**
 * Whether a finger, a pen or a mouse made a click. A screen reader may send a pointer ahead of its
 * click, but one with no pressure. Safari's real ones have none either, so it takes a second sign:
 * no size (VoiceOver), no button (NVDA, JAWS), or a button that is never let go (TalkBack).
 * @type {(click: MouseEvent, landing?: PointerEvent, lifting?: PointerEvent) => boolean}
 */
export function isPressed(click, landing, lifting) {
  if (!click.detail || !landing || !lifting) return false;
  if (click.timeStamp - lifting.timeStamp > CLICK_DUE_MS) return false;
  const { pressure, width, buttons, pointerType } = landing;
  const isMadeUp = pointerType === "mouse" ? !buttons || click.buttons > 0 : width < 1;
  return pressure > 0 || pointerType === "pen" || !isMadeUp;
}

/** @type {(context: Context, openMenu: () => void) => void} */
export function addGate({ store, signal }, openMenu) {
  const hint = html("span", { class: "unseen" }, `. ${words.holdHint}`);
  const attributes = { type: "button", class: "button hold", "data-action": "grown-ups" };
  const hold = html("button", attributes, icon("menu"), words.hold, hint);
  // Voice control and head pointers click as a finger does. This needs reading in place of holding.
  const plain = button(words.plainWay, open, {
    class: "plain-way",
    "data-action": "grown-ups-plain",
  });
  const bar = find(".bar");
  let [holding, pausing] = [0, 0];
  /** @type {Partial<Record<string, PointerEvent>>} */
  const latest = {};

  /** @param {boolean} on */
  function offerPlain(on) {
    clearTimeout(pausing);
    plain.hidden = !on;
    set(bar, { "data-plain-way": on });
  }

  function release() {
    clearTimeout(holding);
    set(hold, { "data-held": false });
  }

  function open() {
    release();
    offerPlain(false);
    openMenu();
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    latest[event.type] = event;
    // A child who taps about has put it away before landing on it.
    if (event.type === "pointerdown" && event.target !== plain) offerPlain(false);
  }

  // On the whole page, since a finger that lands beside a button can still click it.
  addEventListener("pointerdown", follow, { signal });
  addEventListener("pointerup", follow, { signal });
  hold.onpointerdown = () => {
    release();
    set(hold, { "data-held": true });
    holding = setTimeout(open, HOLD_MS);
  };
  hold.onpointerup = hold.onpointerleave = hold.onpointercancel = release;
  // With the focus, it would be opened by the Space that a child plays with.
  hold.onmousedown = (event) => event.preventDefault();
  hold.oncontextmenu = (event) => event.preventDefault();
  hold.onclick = (click) => {
    if (store.state.away) return; // The end of a hold.
    if (!isPressed(click, latest.pointerdown, latest.pointerup)) return open();
    pausing = setTimeout(offerPlain, PAUSE_MS, true);
  };

  offerPlain(false);
  store.watch(["update"], ({ update }) => update?.events.length && offerPlain(false), signal);
  bar.append(plain, hold);
  signal.addEventListener("abort", () => {
    release();
    offerPlain(false);
    for (const part of [plain, hold]) part.remove();
  });
}
