// What people slap with: a pad for each card in Speed War, one pad in Slap War, and their keys.

import * as words from "#words/slaps";
import { findAll, html, set, setVariables } from "../ui/dom.js";
import { keyAttributes, keySide, onKey, onPress } from "../ui/input.js";
import { seatOf } from "../ui/seat.js";
import { tile } from "./tile.js";
import { padLabel } from "./words.js";

const SLAP_KEYS = "SKOW";
const CARD_KEYS = ["ASDF", "HJKL", "UIOP", "QWER"];

/** @type {(update: Update, seat: number) => string} For cards, left to right, from the edge. */
function keysOf(update, seat) {
  const [side, { slap, players }] = [keySide(update, seat), update.view.rules];
  if (slap !== "speed") return SLAP_KEYS[side];
  return side % 3 ? CARD_KEYS[side].slice(-players) : CARD_KEYS[side].slice(0, players);
}

/** @type {(update: Update, seat: number) => PlayView | undefined} None while the cards are hidden. */
const openPlay = ({ view, paused }, seat) =>
  view.seats[seat - 1].plays.find(({ card }) => !paused && view.latest.includes(card));

/** @type {(store: Store, signal: AbortSignal) => void} */
export function takeSlaps(store, signal) {
  /** @type {(seat: number | undefined, target: number, at: number) => void} At a seat's card. */
  function slap(seat, target, at) {
    const { update, link } = store.state;
    if (!seat || !update?.mine.includes(seat)) return;
    const speed = update.view.rules.slap === "speed";
    const card = speed ? openPlay(update, target)?.card : undefined;
    if (card || !speed) link?.send({ type: "slap", seat, card }, at);
  }

  const asFingersLand = { onLanding: true, signal };
  onPress(".pad", (pad, at) => slap(seatOf(pad), Number(pad.dataset.target), at), asFingersLand);
  onPress(
    '[data-card][data-at="spot"]',
    (card, at) => {
      // With one person at the screen, a finger on a card can only be theirs.
      const [only, other] = store.state.update?.mine ?? [];
      if (!other) slap(only, seatOf(card), at);
    },
    asFingersLand,
  );
  onKey((key, at) => {
    const { update, settings, link } = store.state;
    if (!update) return false;
    if (key === "ESCAPE") link?.pause(!update.paused);
    const seat = update.mine.find((each) => [...keysOf(update, each)].includes(key));
    if (!seat || !settings.keys) return false;
    slap(seat, keysOf(update, seat).indexOf(key) + 1, at);
    return true;
  }, signal);
}

/** @type {(update: Update, showKeys: boolean) => void} */
export function drawPads(update, showKeys) {
  const { view, mine, paused, blocked } = update;
  const speed = view.rules.slap === "speed";
  const count = speed ? view.seats.length : 1;
  for (const [index, pads] of findAll(".pads").entries()) {
    const { seat, out, can_slap } = view.seats[index];
    pads.hidden =
      out || Boolean(view.result) || !mine.includes(seat) || (speed && !view.flips_by_itself);
    while (pads.children.length > count) pads.lastElementChild?.remove();
    setVariables(pads, { pads: count });
    for (let target = 1; target <= count && !pads.hidden; target += 1) {
      const fresh = { type: "button", class: "pad", "data-action": "slap", "data-target": target };
      const pad = pads.children[target - 1] ?? pads.appendChild(html("button", fresh));
      const play = speed && !view.taken ? openPlay(update, target) : undefined;
      const shows = speed ? (play?.working ?? play?.card ?? "") : words.button;
      // Left alone when unchanged: replacing what is under a finger would swallow its events.
      if (pad.getAttribute("data-shows") !== shows)
        pad.replaceChildren(shows === play?.card ? tile(shows) : shows);
      set(pad, {
        "data-shows": shows,
        "data-sum": Boolean(play?.working),
        "aria-disabled": !(can_slap && shows && !paused && !blocked) && "true",
        "aria-label": speed && padLabel(target, play),
        ...keyAttributes(showKeys && keysOf(update, seat)[target - 1]),
      });
    }
  }
}
