// A few fixed reactions: a tray to send one from, and a bubble at the seat that sent it.
import files from "#online";
import * as words from "#words/roomTable";
import * as seats from "#words/seat";
import { announce } from "../ui/announcer.js";
import { button, find, html, set } from "../ui/dom.js";
import { nameIn } from "./names.js";
import { drawnIcon } from "./panel.js";

const SHOWN_MS = 3000;
const SMILE = "M12 2.5a9.5 9.5 0 1 0 .01 0M8.8 9.5v.1M15.2 9.5v.1M7.8 14q4.2 4.6 8.4 0";

/** @param {Reaction} reaction */
const picture = (reaction) =>
  html("img", { src: files.reactions[reaction], alt: "", draggable: "false" });

/** @type {(store: Store, send: (reaction: Reaction) => void, signal: AbortSignal) => {show(state: StateMessage): void}} */
export function addReactions(store, send, signal) {
  const tray = html("div", { class: "reactions panel", role: "group", "aria-label": words.react });
  const about = { class: "tool", "data-action": "react" };
  const opener = button(drawnIcon(SMILE), () => offer(Boolean(tray.hidden)), about);
  opener.append(html("span", { class: "label" }, words.react));

  /** @param {Reaction} reaction */
  function choice(reaction) {
    function choose() {
      send(reaction);
      offer(false);
      opener.focus();
    }
    const element = button(picture(reaction), choose, { class: false, "data-reaction": reaction });
    element.append(words.reactions[reaction]);
    return element;
  }

  /** @param {boolean} on */
  function offer(on) {
    const reactions = /** @type {Reaction[]} */ (Object.keys(words.reactions));
    tray.replaceChildren(...(on ? reactions.map(choice) : []));
    tray.hidden = !on;
    set(opener, { "aria-expanded": String(on) });
    set(find(".score"), { "data-reacting": on });
  }

  /** @param {Event} event */
  const isOutside = (event) => ![tray, opener].some((part) => event.composedPath().includes(part));
  addEventListener("pointerdown", (event) => !tray.hidden && isOutside(event) && offer(false), {
    signal,
  });
  /** @param {KeyboardEvent} event */
  function closeOnEscape(event) {
    if (event.key !== "Escape" || tray.hidden) return;
    event.stopPropagation(); // It would pause the game too.
    offer(false);
    opener.focus();
  }
  addEventListener("keydown", closeOnEscape, { signal, capture: true });

  find(".round").prepend(opener, tray);
  store.watch(["settings"], ({ settings }) => set(opener, { hidden: !settings.reactions }), signal);
  offer(false);
  signal.addEventListener("abort", () => {
    offer(false);
    for (const part of [opener, tray, ...document.querySelectorAll(".reaction")]) part.remove();
  });

  return {
    show(state) {
      const { seat, reaction } = /** @type {SeatReaction} */ (state.reaction);
      const text = words.reactions[reaction]; // A newer server may have more.
      const plate = document.querySelector(`[data-seat="${seat}"] .plate`);
      if (!text || !plate || !store.state.settings.reactions) return;
      const about = { class: "reaction", "aria-hidden": "true" };
      const bubble = html("p", about, picture(reaction), html("b", {}, text));
      plate.querySelector(".reaction")?.remove();
      plate.prepend(bubble);
      setTimeout(() => bubble.remove(), SHOWN_MS);
      const you = seat === state.seat;
      announce(words.reacted({ you, name: you ? seats.you : nameIn(state, seat), reaction: text }));
    },
  };
}
