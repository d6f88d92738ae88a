// The way out of Learn mode, behind a press too long for a small child's tap.
import { closeDialogs, dialog } from "../ui/dialogs.js";
import { action, find, html, icon, set } from "../ui/dom.js";
import { learnWords as words } from "./words.js";

const HOLD_MS = 1200;

/** @param {Record<string, () => unknown>} choices By the `data-action` of their buttons. */
export function addGrownUpsButton(choices) {
  const hint = html("span", { class: "unseen" }, `. ${words.holdHint}`);
  const attributes = { type: "button", class: "button hold", "data-action": "grown-ups" };
  const hold = html("button", attributes, icon("menu"), words.hold, hint);
  let timer = 0;

  function release() {
    clearTimeout(timer);
    set(hold, { "data-held": false });
  }

  function open() {
    release();
    dialog("grown-ups").showModal();
  }

  hold.onpointerdown = () => {
    release();
    set(hold, { "data-held": true });
    timer = setTimeout(open, HOLD_MS);
  };
  hold.onpointerup = hold.onpointerleave = hold.onpointercancel = release;
  hold.oncontextmenu = (event) => event.preventDefault();
  // Only a keyboard or a screen reader clicks with no `detail`.
  hold.onclick = ({ detail }) => detail === 0 && open();
  for (const [name, choose] of Object.entries(choices)) {
    action(name).onclick = () => {
      closeDialogs();
      choose();
    };
  }
  return find(".bar").appendChild(hold);
}
