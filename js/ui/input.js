// Taps and keys. Two fingers that land together fire no `click`, so each pointer is followed.

const GHOST_CLICK_MS = 700;
const SLOP_PX = 24;

/**
 * @param {HTMLElement} element
 * @param {(at: number, target: Element) => void} press
 * @param {"pointerup" | "pointerdown"} moment Slaps count from the moment that a finger lands.
 */
export function onPress(element, press, moment = "pointerup") {
  /** @type {Set<number>} */
  const down = new Set();
  let lastPointer = -Infinity;
  /** @param {Event} event */
  const fire = (event) => press(event.timeStamp, /** @type {Element} */ (event.target));

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    down.add(event.pointerId);
    if (moment === "pointerdown") fire(event);
  });
  element.addEventListener("pointerup", (event) => {
    if (!down.delete(event.pointerId)) return;
    lastPointer = event.timeStamp;
    if (moment === "pointerup" && isOver(element, event)) fire(event);
  });
  for (const type of /** @type {const} */ (["pointercancel", "pointerleave"])) {
    element.addEventListener(type, (event) => down.delete(event.pointerId));
  }
  // Keyboards and screen readers send only a click. A keyboard's has no `detail`.
  element.addEventListener("click", (event) => {
    if (event.detail === 0 || event.timeStamp - lastPointer > GHOST_CLICK_MS) fire(event);
  });
  element.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  element.addEventListener("contextmenu", (event) => down.size && event.preventDefault());
}

/** @type {(element: Element, event: PointerEvent) => boolean} */
function isOver(element, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x > left - SLOP_PX && x < right + SLOP_PX && y > top - SLOP_PX && y < bottom + SLOP_PX;
}

/** @param {(key: string, at: number) => boolean} press Says whether the key meant something. */
export function onKey(press) {
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !event.key) return;
    if (target.closest?.('dialog[open], select, textarea, input:not([type="radio"])')) return;
    if (event.key === " " && target.closest?.("button, summary, input")) return;
    // On a keyboard with no Latin letters, the key in the same place does the job.
    const latin = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
    if (press(latin.toUpperCase(), event.timeStamp)) event.preventDefault();
  });
}

const FLIP_KEYS = "ALPQ";
const SLAP_KEYS = "SKOW";
const CARD_KEYS = ["ASDF", "HJKL", "UIOP", "QWER"];

/**
 * A seat's keys. Speed War has one for each card, left to right, on the seat's side of the keyboard.
 * @type {(seat: number, rules: import("../types/engine").Rules) => {flip: string, slaps: string}}
 */
export function keysOf(seat, { slap, players }) {
  const row = CARD_KEYS[seat - 1];
  const cards = seat === 2 || seat === 3 ? row.slice(-players) : row.slice(0, players);
  return { flip: FLIP_KEYS[seat - 1], slaps: slap === "speed" ? cards : SLAP_KEYS[seat - 1] };
}
