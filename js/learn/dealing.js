// Before the first flip, the child may gather the cards, shuffle them and deal them, all by taps.

import * as words from "#words/learn";
import { announce } from "../ui/announcer.js";
import { find, findAll, html, set, setVariables, svg, write } from "../ui/dom.js";
import { onPress } from "../ui/input.js";

const [SHUFFLES, ROUNDS, CARDS_A_ROUND] = [3, 4, 2];
const RIFFLE_MS = 420;
// For the last cards to land.
const LANDING_MS = 600;
const CROSSED_ARROWS = "M2 7h4c6 0 5 10 11 10h4M2 17h4c6 0 5-10 11-10h4M18 3l4 4-4 4M18 13l4 4-4 4";

/** @type {(context: Context, voice: Voice) => {show(update: Update): void, status(): string | undefined}} */
export function createDealing({ store, table, sound, signal }, voice) {
  const felt = find(".felt");
  const arrows = svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: CROSSED_ARROWS }),
  );
  const label = html("span");
  // One button throughout, so that the shield does not take it for something new under the finger.
  const button = html(
    "button",
    { type: "button", class: "shuffle", "data-action": "shuffle" },
    arrows,
    label,
  );
  const pile = html("div", { class: "pile", "aria-hidden": "true" });
  let taps = 0;
  let landing = 0;

  const status = () =>
    taps ? (taps < SHUFFLES ? words.tapToShuffle : words.tapToDeal) : undefined;
  const isStill = () =>
    !store.state.settings.speed || matchMedia("(prefers-reduced-motion: reduce)").matches;

  /** @param {number} count */
  function moveOn(count) {
    const before = status();
    taps = count;
    set(table.root, { "data-dealing": taps > 0 });
    set(button, { "data-comes-next": taps > 0 });
    write(label, status() ?? words.shuffle);
    if (status() === before) return;
    store.set({ overrides: { ...store.state.overrides } }); // The status line is drawn again.
    voice.say(status() ?? words.tapDeck);
    announce(status() ?? words.tapDeck);
  }

  function place() {
    const decks = findAll(".deck");
    const middle = `translate(${felt.clientWidth / 2}px, var(--pile-y))`;
    const dealt = (taps - SHUFFLES) * CARDS_A_ROUND * decks.length;
    // The top card is the last.
    for (const [nth, card] of findAll(".laid", pile).reverse().entries()) {
      const height = nth < dealt ? Math.floor(nth / decks.length) : pile.children.length - nth;
      const home = nth < dealt ? decks[nth % decks.length].style.transform : middle;
      card.style.transform = `${home} translateY(${0.1 - height * 0.012}em)`;
      card.style.zIndex = String(height);
      setVariables(card, { nth: nth % (CARDS_A_ROUND * decks.length) });
    }
  }

  function riffle() {
    sound("shuffle");
    if (isStill()) return void pile.animate({ opacity: [0.4, 1] }, RIFFLE_MS / 2);
    for (const [nth, card] of findAll(".laid", pile).entries()) {
      const side = nth % 2 ? 1 : -1;
      const apart = { translate: `${side * 0.62}em 0`, offset: 0.3 };
      card.animate(
        [apart, { ...apart, offset: 0.35 + (0.45 * nth) / pile.children.length }],
        RIFFLE_MS,
      );
    }
  }

  function tap() {
    if (taps === SHUFFLES + ROUNDS) return;
    if (!taps) {
      const length = ROUNDS * CARDS_A_ROUND * findAll(".deck").length;
      const card = () => html("div", { class: "laid" }, html("div", { class: "back" }));
      pile.replaceChildren(...Array.from({ length }, card));
      store.state.overrides.newRound?.(false); // The shuffle is real.
    }
    moveOn(taps + 1);
    place();
    if (!pile.isConnected) felt.append(pile);
    if (taps <= SHUFFLES) riffle();
    else sound("take", CARDS_A_ROUND * 2);
    if (taps === SHUFFLES + ROUNDS) landing = setTimeout(end, LANDING_MS);
  }

  function end() {
    clearTimeout(landing);
    pile.remove();
    moveOn(0);
  }

  onPress(".shuffle", tap, { signal });
  const resizing = new ResizeObserver(() => taps && place());
  resizing.observe(felt);
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    clearTimeout(landing);
    for (const part of [button, pile]) part.remove();
    set(table.root, { "data-dealing": false });
    set(felt, { "data-two-seats": false });
  });
  moveOn(0);
  set(felt.appendChild(button), { hidden: true });

  return {
    status,
    /** A deal that was asked for by its code, or card by card, stays as it is. */
    show({ view, pending }) {
      const begun = view.battles || pending.length || view.seats.some(({ committed }) => committed);
      set(felt, { "data-two-seats": view.seats.length === 2 });
      button.hidden = !view.fresh || Boolean(begun);
      if (button.hidden && taps) end();
    },
  };
}
