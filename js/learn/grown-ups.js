// The way out of Learn mode, behind a press too long for a small child's tap.
import { closeDialogs, dialog } from "../ui/dialogs.js";
import { find, html, icon, onClick, set } from "../ui/dom.js";
import { learnWords as words } from "./words.js";

const HOLD_MS = 1200;

/** @param {Context} context */
export function addGrownUpsButton({ session, mode, signal }) {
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
  for (const name of ["learn-again", "learn-leave"]) onClick(name, closeDialogs, signal);
  onClick("learn-again", session.newRound, signal);
  onClick("learn-change", session.chooseGame, signal);
  onClick("learn-leave", () => session.switchTo(mode.name), signal);
  return find(".bar").appendChild(hold);
}
