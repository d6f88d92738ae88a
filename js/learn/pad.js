// The number pad on which a pupil gives their total, and the keys that do the same.

import * as words from "#words/learn";
import { html, set, svg, write } from "../ui/dom.js";
import { onPress } from "../ui/input.js";

const MOST_DIGITS = 3;
const ICONS = { erase: "M9 5h12v14H9l-7-7zM12 9l5 6M17 9l-5 6", check: "m4 13 5 5L20 6" };

/** @type {(attributes: Attributes, label: Node | string) => HTMLElement} */
const key = (attributes, label) =>
  html("button", { type: "button", class: "key", ...attributes }, label);

/** @param {"erase" | "check"} name */
const actionKey = (name) =>
  key(
    { "data-action": name, "aria-label": words.padKeys[name], "data-comes-next": name === "check" },
    svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: ICONS[name] })),
  );

/** @param {KeyboardEvent} event On a French keyboard, the top row's digits need Shift. */
const digitOf = ({ key, code }) => key?.match(/^\d$/)?.[0] ?? code?.match(/^Digit(\d)$/)?.[1];

/** @type {(onTotal: (total: number) => void, tapping: TapGuard, signal: AbortSignal) => {sum: HTMLElement, keys: HTMLElement, ask(working: string): void}} */
export function createPad(onTotal, tapping, signal) {
  const [erase, check] = [actionKey("erase"), actionKey("check")];
  const [zero, ...digits] = [..."0123456789"].map((digit) => key({ "data-digit": digit }, digit));
  const keys = html("div", { class: "keys", role: "group", "aria-label": words.pad });
  keys.append(...digits, erase, zero, check);
  const asked = html("span");
  const entry = html("output");
  let typed = "";

  /** @param {string} text */
  function enter(text) {
    typed = text.replace(/^0+(?=\d)/, "").slice(0, MOST_DIGITS);
    write(entry, typed);
    set(check, { "aria-disabled": !typed && "true" });
  }

  /** @param {HTMLElement} pressed */
  function press(pressed) {
    if (!keys.isConnected || keys.closest("[data-cheering]")) return;
    if (pressed !== check) {
      tapping.isMeant();
      enter(pressed === erase ? typed.slice(0, -1) : typed + pressed.dataset.digit);
    } else if (typed && tapping.isMeant()) onTotal(Number(typed));
  }

  /** @param {KeyboardEvent} event */
  function type(event) {
    const { ctrlKey, metaKey, altKey, repeat } = event;
    if (!keys.isConnected || ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"))
      return;
    const digit = digitOf(event);
    // Enter presses the button in focus, unless a finger left it there.
    const submits = event.key === "Enter" && !document.querySelector("button:focus-visible");
    const pressed = digit
      ? [zero, ...digits][Number(digit)]
      : event.key === "Backspace"
        ? erase
        : submits && check;
    if (!pressed) return;
    event.preventDefault();
    check.focus();
    if (!repeat || pressed === erase) press(pressed);
  }

  onPress(".key", press, { signal });
  addEventListener("keydown", type, { signal });

  return {
    sum: html("p", { class: "sum" }, asked, entry),
    keys,
    ask(working) {
      write(asked, `${working.split(" = ")[0]} = `);
      enter("");
    },
  };
}
