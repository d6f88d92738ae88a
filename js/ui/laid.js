// The cards that are out of the decks. Each keeps one element from its deck to the winner's.

import { cardName } from "./card-words.js";
import { html, set } from "./dom.js";
import { between, GLIDE, poseOf, SLAM, transformOf } from "./poses.js";

const FADE_MS = 160;
// A pot's cards set out one after another, over a share of the step that grows with the pot.
const [LAG_A_CARD, LONGEST_LAG] = [0.05, 0.5];

/** @type {Partial<Record<Step["name"], [easing: string, share: number]>>} Of the step's time. */
const MOVES = {
  stake: [GLIDE, 0.85],
  breath: [GLIDE, 0.5],
  strike: [SLAM, 0.55],
  take: ["cubic-bezier(.45,0,.2,1)", 1],
};

/** @typedef {{element: HTMLElement, from: Pose, to: Pose, flight?: Animation, opened?: boolean}} Drawn */

/** @param {(seat: number) => HTMLElement} fieldOf */
export function createLaidCards(fieldOf) {
  /** @type {Map<string, Drawn>} */
  const drawn = new Map();

  /** @type {(cards: SceneCard[], layout: Layout, face: Look["face"], motion?: Motion) => void} */
  return function draw(cards, layout, face, motion) {
    for (const [key, { element }] of drawn) {
      if (cards.some((card) => card.key === key)) continue;
      drawn.delete(key);
      element.remove();
    }
    for (const [order, laid] of cards.entries()) {
      const { key, seat, card, at } = laid;
      const isNew = !drawn.has(key);
      const shown = drawn.get(key) ?? onDeck(poseOf({ ...laid, at: "under", by: seat }, layout));
      const { element } = shown;
      if (isNew) fieldOf(seat).append(element);
      drawn.set(key, shown);

      const pose = poseOf(laid, layout);
      const opens = card && !shown.opened;
      element.style.zIndex = String(pose.z * 100 + order);
      set(element, { "data-at": at });
      if (card !== element.dataset.card)
        set(element, {
          "data-card": card,
          role: card && "img",
          "aria-label": card && cardName(card),
        });
      if (opens) turnUp(element, face(card), motion);
      if (isNew || transformOf(pose) !== transformOf(shown.to))
        move(
          shown,
          pose,
          opens && motion?.still ? undefined : motion,
          order / (cards.length - 1 || 1),
        );
      shown.opened ||= Boolean(opens);
    }
  };
}

const back = () => html("div", { class: "back" });

/** @type {(pose: Pose) => Drawn} */
const onDeck = (pose) => ({
  element: html("div", { class: "laid" }, back()),
  from: pose,
  to: pose,
});

/**
 * A card sets out from wherever it is. It has one animation at a time, since Chromium would run
 * two, or one and a transition, on the main thread.
 * @type {(shown: Drawn, to: Pose, motion: Motion | undefined, place: number) => void}
 * `place` runs from 0 for the lowest card to 1 for the highest.
 */
function move(shown, to, motion, place) {
  const { element, flight } = shown;
  const from = between(shown.from, shown.to, flight?.effect?.getComputedTiming().progress ?? 1);
  flight?.cancel();
  Object.assign(shown, { from, to, flight: undefined });
  element.style.transform = transformOf(to);
  if (motion?.still) element.animate([{ opacity: 0, offset: 0 }], Math.min(FADE_MS, motion.ms));
  else if (motion) {
    const { name, strength: pot = 0 } = motion.step;
    const [easing, share] = MOVES[name] ?? [GLIDE, 1];
    const lag = name === "take" ? Math.min(LONGEST_LAG, pot * LAG_A_CARD) : 0;
    const [duration, delay] = [motion.ms * (share - lag), motion.ms * lag * place];
    const transform = [from, to].map(transformOf);
    shown.flight = element.animate({ transform }, { duration, delay, easing, fill: "backwards" });
  }
}

/** @type {(element: HTMLElement, face: SVGElement, motion?: Motion) => void} */
function turnUp(element, face, motion) {
  set(face, { "aria-hidden": "true" });
  const card = html("div", { class: "card" }, face, back());
  element.replaceChildren(card);
  if (motion?.step.name !== "turn") return;
  // Without motion, the face still appears when a turning card's would: slaps are a race.
  const frames = motion.still
    ? [{ opacity: 0 }, { opacity: 0, offset: 0.45 }, { opacity: 1, offset: 0.6 }]
    : [
        { transform: "rotateY(-180deg) scale(1)" },
        { transform: "rotateY(-90deg) scale(1.1)" },
        { transform: "rotateY(0deg) scale(1)" },
      ];
  card.animate(frames, { duration: motion.ms, easing: motion.still ? "linear" : "ease-in-out" });
}
