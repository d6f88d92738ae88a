// A room's notices: the requests that stand, and the latest answer or refusal.
import * as controlWords from "#words/controls";
import { button, find, findAll, html, icon } from "../ui/dom.js";
import { wayButton } from "./panel.js";

export function createRoomNotices() {
  const element = find("#notices").appendChild(html("div", { class: "requests" }));
  /** @type {Map<string, HTMLElement>} Kept while unchanged, since a finger may be on the way. */
  let drawn = new Map();
  /** @type {RoomNotice[]} */
  let standing = [];
  /** @type {{text: string, isOver: (state: StateMessage) => boolean} | undefined} */
  let told;

  const shelf = html("div", { class: "room-notices", role: "status" });
  const dialogs = new MutationObserver(stayInSight);
  dialogs.observe(document, { subtree: true, attributeFilter: ["open"] });

  /** A dialog would hide a request, and on a phone all of it. A question has no heading. */
  function stayInSight() {
    const heading = findAll("dialog[open] > .heading").at(-1);
    if (heading) heading.after(shelf);
    else shelf.remove();
    const place = heading ? shelf : find("#notices");
    if (element.parentNode !== place) place.append(element);
  }

  /** @param {RoomNotice} notice With no ways, it can be closed. */
  function build({ text, ways }) {
    const closer = { class: "icon-button", "aria-label": controlWords.close };
    const controls = ways
      ? html("div", { class: "buttons" }, ...ways.map(wayButton))
      : button(icon("close"), () => tell(""), closer);
    return html(
      "div",
      { class: "notice panel", "data-ways": ways?.length },
      html("p", {}, text),
      controls,
    );
  }

  function draw() {
    const before = drawn;
    drawn = new Map();
    for (const notice of told ? [...standing, { text: told.text }] : standing) {
      const key = JSON.stringify(notice);
      drawn.set(key, before.get(key) ?? element.appendChild(build(notice)));
    }
    for (const [key, old] of before) if (!drawn.has(key)) old.remove();
  }

  /** @type {(text: string, isOver?: (state: StateMessage) => boolean) => void} "" clears it. */
  function tell(text, isOver = () => false) {
    told = text ? { text, isOver } : undefined;
    draw();
  }

  return {
    tell,

    /** @type {(notices: RoomNotice[], state?: StateMessage) => void} */
    show(notices, state) {
      standing = notices;
      if (state && told?.isOver(state)) told = undefined;
      draw();
    },

    close() {
      dialogs.disconnect();
      for (const part of [element, shelf]) part.remove();
    },
  };
}
