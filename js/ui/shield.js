// People tap in rhythm, and do not stop in time. So a touch acts only on what was under it when it
// began, and whatever appears under a tapping finger ignores that place until the tapping pauses.
import { findAll, isShown } from "./dom.js";

const CONTROLS = "button, a, label, select, summary, dialog, input:not(label *)";
const SHORTEST_PAUSE_MS = 600;
// A slow tapper's pause is longer than their own beat.
const [SLOWEST_BEAT_MS, BEATS_A_PAUSE] = [2000, 1.5];
// A finger that taps without looking wanders further.
const [NEAR_PX, NEAR_IN_RHYTHM_PX, SLOP_PX] = [36, 64, 12];
// A finger that is still tapping a pad by now means it, and a race will not wait.
const PAD_SHIELDED_MS = 1500;
const CLICK_DUE_MS = 700;
const DOUBLE_TAP_MS = 300;

/** @typedef {Map<Element, DOMRect>} Controls */
/** @typedef {{x: number, y: number, at: number, beat: number, control: Element | null, knew: Controls, ignoredSince?: number}} Tapping */

/** @param {Event} event */
function controlOf({ target }) {
  const element = /** @type {Element} */ (target);
  return element.closest?.("label") ?? element.closest?.(CONTROLS) ?? null;
}

/** @param {Element | null} control */
const plays = (control) => !control || control.matches(".flip, .pad");

/** @returns {Controls} Those that a finger could reach now. */
function reachable() {
  const scope = findAll("dialog[open]").at(-1) ?? document.body;
  const controls = [scope, ...findAll(CONTROLS, scope)].filter(isShown);
  return new Map(controls.map((each) => [each, each.getBoundingClientRect()]));
}

/** @type {(controls: Controls, control: Element, event: MouseEvent) => boolean} */
function wasThere(controls, control, { clientX: x, clientY: y }) {
  const box = controls.get(control);
  if (!box || control.matches("dialog")) return Boolean(box); // Its backdrop is everywhere.
  return (
    x > box.left - SLOP_PX &&
    x < box.right + SLOP_PX &&
    y > box.top - SLOP_PX &&
    y < box.bottom + SLOP_PX
  );
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function shieldNewControls() {
  /** @type {Tapping[]} One for each place that is being tapped. */
  let tappings = [];
  /** @type {{ignored: boolean, controls: Controls, knew: Controls, began: PointerEvent, endedAt: number} | undefined} */
  let touch;

  /** @param {PointerEvent} event */
  function begin(event) {
    const [{ clientX: x, clientY: y }, at] = [event, performance.now()];
    const [control, controls] = [controlOf(event), reachable()];
    tappings = tappings.filter((each) => at - each.at < SLOWEST_BEAT_MS * BEATS_A_PAUSE);
    const last = tappings.find(
      (each) => Math.hypot(each.x - x, each.y - y) < (each.beat ? NEAR_IN_RHYTHM_PX : NEAR_PX),
    );
    const gap = last ? at - last.at : Infinity;
    const unpaused = last && gap < Math.max(SHORTEST_PAUSE_MS, last.beat * BEATS_A_PAUSE);
    const ignoredSince = last?.ignoredSince ?? at;
    // One more flip is what such a finger wants.
    const wanted = at - ignoredSince > PAD_SHIELDED_MS ? ".flip, .pad" : ".flip";
    const isNew =
      unpaused && control && !control.matches(wanted) && !wasThere(last.knew, control, event);
    const repeats =
      last && gap < SLOWEST_BEAT_MS && (isNew || !control || control === last.control);
    const knew = unpaused && (isNew || !control) ? last.knew : controls;
    const tapping = {
      x,
      y,
      at,
      beat: repeats ? gap : 0,
      control: isNew ? last.control : control,
      knew,
      ignoredSince: isNew ? ignoredSince : undefined,
    };
    // Someone who means the new control and tries again must not have to wait ever longer.
    if (isNew) tapping.beat = last.beat;
    // One hand works the menus, though other players may go on tapping their cards meanwhile.
    const goesOn = (/** @type {Tapping} */ each) =>
      each !== last && (plays(each.control) || plays(control));
    tappings = [tapping, ...tappings.filter(goesOn)];
    // The second half of a double tap on a button that has gone is not meant for the cards.
    const buttonWent = last?.control && !plays(last.control) && !controls.has(last.control);
    const ignored = Boolean(isNew || (buttonWent && gap < DOUBLE_TAP_MS && plays(control)));
    touch = { ignored, controls, knew, began: event, endedAt: Infinity };
    if (ignored) swallow(event);
  }

  /** @param {MouseEvent} event A keyboard's has no `detail`, and a screen reader's no touch. */
  function click(event) {
    const [control, made] = [controlOf(event), touch];
    touch = undefined;
    if (!made || !control || !event.detail || event.timeStamp - made.endedAt > CLICK_DUE_MS) return;
    // A finger that lands beside a control can still click it, as when the page scrolls.
    const isMeant =
      control === controlOf(made.began) ||
      (wasThere(made.controls, control, made.began) &&
        (plays(control) || wasThere(made.knew, control, made.began)));
    if (made.ignored || !isMeant) swallow(event);
  }

  /** @type {<Type extends keyof WindowEventMap>(type: Type, act: (event: WindowEventMap[Type]) => unknown) => void} */
  const listen = (type, act) =>
    addEventListener(type, (event) => event.isTrusted && act(event), true);
  listen("pointerdown", begin);
  listen("mousedown", (event) => touch?.ignored && swallow(event));
  listen("pointerup", ({ timeStamp }) => touch && Object.assign(touch, { endedAt: timeStamp }));
  // That was a scroll, and no tap.
  listen("pointercancel", () => {
    tappings.shift();
    touch = undefined;
  });
  listen("click", click);
}
