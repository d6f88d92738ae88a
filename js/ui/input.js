// Taps and keys. Two fingers that land together fire no `click`, so each pointer is followed.

const GHOST_CLICK_MS = 700;
const SLOP_PX = 24;
// Longer than this on the bare felt is a hand at rest.
const LONGEST_TAP_MS = 800;

/** @typedef {{element: HTMLElement, x: number, y: number, at: number, taken?: boolean}} Finger */

/**
 * Follows presses on whatever matches `selector`, now or later.
 * @param {string} selector
 * @param {(element: HTMLElement, at: number) => unknown} press `false` leaves it to its `click`.
 * @param {{onLanding?: boolean, signal?: AbortSignal}} how Slaps count as a finger lands.
 */
export function onPress(selector, press, { onLanding, signal } = {}) {
  /** @type {Map<number, Finger>} */
  const down = new Map();
  let [lastPointer, wasTaken] = [-Infinity, false];
  /** @type {<Type extends keyof WindowEventMap>(type: Type, act: (event: WindowEventMap[Type], element: HTMLElement | null) => unknown) => void} */
  const listen = (type, act) =>
    addEventListener(
      type,
      (event) => act(event, /** @type {any} */ (event.target).closest?.(selector)),
      { signal },
    );

  listen("pointerdown", ({ button, pointerId, clientX: x, clientY: y, timeStamp: at }, element) => {
    down.delete(pointerId);
    wasTaken = false;
    if (!element || button) return;
    down.set(pointerId, { element, x, y, at, taken: onLanding && press(element, at) !== false });
  });
  listen("pointerup", (event) => {
    const finger = down.get(event.pointerId);
    down.delete(event.pointerId);
    lastPointer = event.timeStamp;
    wasTaken = Boolean(finger?.taken);
    if (finger && !onLanding && isTap(finger, event))
      wasTaken = press(finger.element, event.timeStamp) !== false;
  });
  // The mouse events that mimic a touch would each restyle the page before the move is painted.
  // They are also what gives an embed the keyboard, so they stay until it has that.
  listen("touchend", (event) => {
    if (wasTaken && event.cancelable && document.hasFocus()) event.preventDefault();
  });
  listen("pointercancel", ({ pointerId }) => down.delete(pointerId));
  // Keyboards and screen readers send only a click. A keyboard's has no `detail`.
  listen("click", ({ detail, timeStamp }, element) => {
    if (element && (!detail || timeStamp - lastPointer > GHOST_CLICK_MS)) press(element, timeStamp);
  });
  listen("keydown", (event, element) => {
    if (element && event.repeat && event.key === "Enter") event.preventDefault();
  });
  listen("contextmenu", (event) => down.size > 0 && event.preventDefault());
}

/** @type {(finger: Finger, lifting: PointerEvent) => boolean} */
function isTap({ element, ...landed }, { clientX: x, clientY: y, timeStamp }) {
  if (element.matches(".seat") && timeStamp - landed.at > LONGEST_TAP_MS) return false;
  // Most fingers stay put, and measuring the page is slow.
  if (Math.hypot(x - landed.x, y - landed.y) < SLOP_PX) return true;
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x > left - SLOP_PX && x < right + SLOP_PX && y > top - SLOP_PX && y < bottom + SLOP_PX;
}

/**
 * @param {(key: string, at: number) => unknown} press Says whether the key meant something.
 * @param {AbortSignal} [signal]
 */
export function onKey(press, signal) {
  /** @param {KeyboardEvent} event */
  function listener(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || !event.key) return;
    if (target.closest?.('dialog[open], select, textarea, input:not([type="radio"])')) return;
    if (event.key === " " && target.closest?.("button, summary, input")) return;
    // On a keyboard with no Latin letters, the key in the same place does the job.
    const latin = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
    if (press(latin.toUpperCase(), event.timeStamp)) event.preventDefault();
  }
  addEventListener("keydown", listener, { signal });
}

/** @type {(update: Update, seat: number) => number} Which of the keyboard's four corners. */
export const keySide = ({ mine }, seat) => (mine.length === 1 ? 0 : seat - 1);

/** @type {(update: Update, seat: number) => string} */
export const flipKey = (update, seat) => "ALPQ"[keySide(update, seat)];

/** @param {string | false} key */
export const keyAttributes = (key) => ({ "data-key": key, "aria-keyshortcuts": key });
