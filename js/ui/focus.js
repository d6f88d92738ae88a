// Focus never falls to the page. When its control goes, it moves to what has taken that place.
import { find, findAll, isShown, set } from "./dom.js";

// What a player would use next, in order. A heading is safe from a key that is still being tapped.
const SUCCESSORS = [
  '[data-action="retry"]',
  ".cover h2",
  "#result-title",
  '[data-action="resume"]',
  "[data-comes-next], [data-choice]",
  ".flip, .pad",
  '[data-action="skip"]',
  "#status",
];

export function focusTable() {
  const candidates = SUCCESSORS.flatMap((selector) => findAll(selector, find("#table")));
  candidates.find(isShown)?.focus({ preventScroll: true });
}

export function keepFocus() {
  let played = false;

  /** @param {MutationRecord[]} changes */
  function check(changes) {
    const { activeElement: active, body } = document;
    // In an embed, the host page's reader may be busy elsewhere.
    if (!played || !document.hasFocus() || document.querySelector("dialog[open]")) return;
    if (!active || active === body || active.id === "status") return focusTable();
    // Asking for a style in the middle of a move is slow.
    const touched = changes.some(
      ({ type, target }) => type !== "childList" && target.contains(active),
    );
    if ((touched || active.closest("dialog")) && !isShown(active)) focusTable();
  }

  for (const type of ["focusin", "pointerup", "keyup"]) {
    addEventListener(type, () => {
      played = true;
    });
  }
  // A browser may ring what a script has focused, though the player is using a finger.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(
      type,
      () => set(find("#table"), { "data-pointing": type === "pointerdown" }),
      true,
    );
  const hiding = ["hidden", "open", "data-shape", "data-close-up", "data-covered", "data-paused"];
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: hiding,
  });
}
