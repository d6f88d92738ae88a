// A child who is drumming on the table, or on the space bar, is not answering.

const PAUSE_MS = 600;

/** @param {Pick<Context, "store" | "table" | "signal">} context */
export function followTapping({ store, table, signal }) {
  let last = { at: -Infinity, didNothing: false, isStray: false };

  /** @param {Event} event */
  function note(event) {
    if (event instanceof KeyboardEvent && ![" ", "Enter"].includes(event.key)) return;
    if (!(event.target instanceof Node && table.root.contains(event.target))) return;
    const at = performance.now();
    last = { at, didNothing: true, isStray: last.didNothing && at - last.at < PAUSE_MS };
  }

  // Not `pointerdown`, which the shield may keep to itself.
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, note, { capture: true, signal });
  store.watch(
    ["update"],
    ({ update }, before) => {
      if ((update?.pending.length ?? 0) > (before.update?.pending.length ?? 0))
        last.didNothing = false;
    },
    signal,
  );

  return {
    /** Whether the latest tap counts: it is stray if it closely follows one that did nothing. */
    isMeant() {
      last.didNothing = last.isStray && performance.now() - last.at < PAUSE_MS;
      return !last.didNothing;
    },
  };
}
