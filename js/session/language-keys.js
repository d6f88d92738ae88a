// On a closed list, each arrow key or letter is a change, and a change of language reloads the page.
// So a choice that is made with those keys waits for Enter, or for the focus to move on.

const LIST = '[data-setting="language"]';
const STEPS = /^(Arrow.+|Page.+|Home|End|\S)$/u;

/** @param {EventTarget | null} target */
const isList = (target) => target instanceof Element && target.matches(LIST);

export function letKeysBrowseLanguages() {
  let isStepping = false;
  /** @type {EventTarget | null} The list whose change is held back. */
  let held = null;

  function release() {
    const list = held;
    [isStepping, held] = [false, null];
    list?.removeEventListener("focusout", release);
    list?.dispatchEvent(new Event("change"));
  }

  addEventListener("keydown", ({ target, key, altKey }) => {
    isStepping = isList(target) && STEPS.test(key) && !altKey;
    if (key === "Enter" || key === "Escape") release();
  });
  for (const end of ["keyup", "pointerdown"])
    addEventListener(end, () => {
      isStepping = false;
    });
  /** @param {Event} event */
  function hold(event) {
    held = isStepping ? event.target : null;
    if (held) event.stopPropagation();
    // On the whole page, this would run js/ui/focus.js before a dialog has given the focus back.
    held?.addEventListener("focusout", release);
  }
  addEventListener("change", hold, { capture: true });
}
