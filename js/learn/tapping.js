// A child who is drumming on the table, or on the space bar, is not answering.
import { set } from "../ui/dom.js";

const PAUSE_MS = 600;
// So many stray taps are no accident, and the child should hear why nothing happens.
const DRUMMING = 5;

/** @param {Pick<Context, "store" | "table" | "signal">} context */
export function followTapping({ store, table, signal }) {
  let last = { at: -Infinity, didNothing: false, strays: 0 };
  let pause = 0;
  let onDrumming = () => {};

  /** @param {boolean} on */
  function showDrumming(on) {
    clearTimeout(pause);
    set(table.root, { "data-drumming": on });
    if (on) pause = setTimeout(showDrumming, PAUSE_MS, false);
  }

  /** @param {Event} event */
  function note(event) {
    if (event instanceof KeyboardEvent && ![" ", "Enter"].includes(event.key)) return;
    if (!(event.target instanceof Node && table.root.contains(event.target))) return;
    const at = performance.now();
    const isStray = last.didNothing && at - last.at < PAUSE_MS;
    last = { at, didNothing: true, strays: isStray ? last.strays + 1 : 0 };
    showDrumming(last.strays >= DRUMMING);
    if (last.strays >= DRUMMING) onDrumming();
  }

  /** @type {Watcher} */
  function noteFlip({ update }, before) {
    if ((update?.pending.length ?? 0) > (before.update?.pending.length ?? 0))
      last.didNothing = false;
  }

  // Not `pointerdown`, which the shield may keep to itself.
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, note, { capture: true, signal });
  store.watch(["update"], noteFlip, signal);
  signal.addEventListener("abort", () => showDrumming(false));

  return {
    /** Whether the latest tap counts: it is stray if it closely follows one that did nothing. */
    isMeant() {
      last.didNothing = last.strays > 0 && performance.now() - last.at < PAUSE_MS;
      return !last.didNothing;
    },

    /** @param {() => void} act Called at each tap. */
    whileDrumming(act) {
      onDrumming = act;
    },
  };
}
