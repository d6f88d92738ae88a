// What a step adds to the moving cards, and leaves no trace of: the deal, a jolt, a celebration.
import { pip } from "./cards.js";
import { find, findAll, html, seatColour, setVariables, svg } from "./dom.js";
import { offset } from "./layout.js";
import { GLIDE, transformOf } from "./poses.js";

const DEALT_CARDS = 12;
const RING_CARDS = 16;
const CONFETTI = 28;

/** @param {HTMLElement} felt */
export function createFlourishes(felt) {
  const flights = find(".flights", felt);
  /** @type {Animation[]} Those that hide or stand in for something, and so end with their step. */
  let running = [];

  /** @type {(element: Element, frames: Keyframe[], duration: number, delay?: number) => void} */
  function fly(element, frames, duration, delay = 0) {
    flights.appendChild(element).animate(frames, { duration, delay });
  }

  /** @type {(pose: Point & {scale?: number}, offset?: number, opacity?: number) => Keyframe} */
  const at = (pose, offset, opacity = 1) => ({
    transform: transformOf(pose),
    opacity,
    offset,
    easing: GLIDE,
  });
  const ghost = () => html("div", { class: "laid" }, html("div", { class: "back" }));

  /** @type {(layout: Layout, ms: number) => void} A riffle, and the cards go round. */
  function deal({ seats, middle, card }, ms) {
    for (let nth = 0; nth < DEALT_CARDS; nth += 1) {
      const side = nth % 2 ? 1 : -1;
      const half = { ...offset(middle, side * card * 0.62, 0), turn: side * 9 };
      const [riffled, dealt] = [0.08 + nth * 0.02, 0.76 - nth * 0.033];
      const { deck } = seats[nth % seats.length];
      const way = [at(half, 0), at(half, riffled), at(middle, riffled + 0.09), at(middle, dealt)];
      fly(ghost(), [...way, at(deck, dealt + 0.22), at(deck, 1)], ms);
    }
    const arriving = [{ opacity: 0 }, { opacity: 0, offset: 0.7 }, { opacity: 1, offset: 0.9 }];
    running = findAll(".deck", felt).map((deck) => deck.animate(arriving, ms));
  }

  /** @type {(layout: Layout, winner: number, count: number, ms: number) => void} */
  function celebrate({ seats, middle, card, reach }, winner, count, ms) {
    const { deck } = seats[winner - 1];
    const cards = Math.min(count, RING_CARDS);
    const scale = Math.min(1, (reach * 0.36) / card);
    /** @type {(turn: number, distance: number) => Point & {scale: number}} */
    const round = (turn, distance) => {
      const angle = (turn * Math.PI) / 180;
      return {
        x: middle.x + Math.sin(angle) * distance,
        y: middle.y - Math.cos(angle) * distance,
        turn,
        scale,
      };
    };
    // The winner's cards spring from their deck into a wheel round the crown, and go home again.
    for (let nth = 0; nth < cards; nth += 1) {
      const [turn, lag] = [(nth * 360) / cards - 180, (nth / cards) * 0.1];
      const wheel = [0, 1, 2].map((part) => ({
        ...at(round(turn + part * 14, reach * 0.7), 0.16 + lag + part * 0.3),
        easing: part < 2 ? "linear" : GLIDE,
      }));
      fly(ghost(), [at(deck, 0), at(deck, lag), ...wheel, at(deck, 0.89 + lag), at(deck, 1)], ms);
    }
    const thinned = [1, 0, 0, 1].map((opacity, nth) => ({
      opacity,
      offset: [0, 0.04, 0.93, 1][nth],
    }));
    const pile = findAll(`[data-seat="${winner}"] .deck, .field .laid`, felt);
    running = pile.map((part) => part.animate(thinned, ms));
    for (let nth = 0; nth < CONFETTI; nth += 1) {
      const mark = svg(
        "svg",
        { class: "confetti", viewBox: "-55 -55 110 110" },
        pip("SHCD"[(nth >> 1) % 4], 0, 0, 100),
      );
      const far = {
        ...round(nth * 137.5, reach * (0.9 + (nth % 5) * 0.16)),
        scale: 0.7 + (nth % 3) * 0.3,
      };
      const fallen = { ...far, y: far.y + reach * 0.35, turn: far.turn + 70 };
      const burst = [
        at({ ...middle, scale: 0.2 }, 0),
        { ...at(far, 0.4), easing: "ease-in" },
        at(fallen, 1, 0),
      ];
      fly(
        setVariables(html("div", { class: "speck" }, mark), seatColour((nth % 3) + 1)),
        burst,
        ms * 0.85,
        ms * 0.12,
      );
    }
  }

  /** @type {(selector: string, force: number, ms: number, delay: number) => void} */
  function jolt(selector, force, duration, delay) {
    const translate = [0, 1, -1, 0.6, -0.3, 0].map(
      (push) => `${push * force}px ${push * force * -0.4}px`,
    );
    for (const part of findAll(selector, felt)) part.animate({ translate }, { duration, delay });
  }

  /** @type {(selector: string, frames: Keyframe[], duration: number, easing?: string) => void} */
  function pop(selector, frames, duration, easing = GLIDE) {
    for (const part of findAll(selector, felt)) part.animate(frames, { duration, easing });
  }

  /** @type {(motion: Motion, layout: Layout, mood?: Mood) => void} */
  return function flourish({ step: { name, scene, seat, strength = 1 }, ms, still }, layout, mood) {
    for (const animation of running.splice(0)) animation.cancel();
    if (flights.firstChild) flights.replaceChildren();
    const winner = scene.ending?.view.result?.winner;
    if (still) {
      const appearing = { deal: ".deck", war: ".callout", end: ".finale" }[
        /** @type {string} */ (name)
      ];
      if (appearing) pop(appearing, [{ opacity: 0, offset: 0 }], ms / 4);
    } else if (name === "deal") deal(layout, ms);
    else if (name === "strike") jolt('.laid[data-at="spot"]', 3, ms * 0.45, ms * 0.55);
    else if (name === "slap")
      pop(`[data-seat="${seat}"] .portrait`, [{ transform: "scale(1.9)", offset: 0 }], ms * 2);
    else if (name === "stake" && strength)
      pop(".pot b", [{ transform: "scale(1.5)", offset: 0 }], ms);
    else if (name === "war") {
      const depth = Math.min(strength, 4);
      const swell = {
        transform: `scale(${1.04 + depth * 0.02}) rotate(${-depth}deg)`,
        offset: 0.6,
      };
      pop(
        ".callout",
        [{ transform: "scale(.3)", opacity: 0, offset: 0 }, swell],
        ms * 0.45,
        "ease",
      );
      jolt(".seats", depth * 4, ms * 0.5, ms * 0.2);
    } else if (name === "end") {
      pop(
        ".finale > *",
        [{ transform: mood === "win" ? "scale(.2)" : "translateY(.6em)", opacity: 0, offset: 0 }],
        ms / 4,
      );
      pop(
        ".finale .crown",
        [{ transform: "translateY(-55%) rotate(-25deg)", opacity: 0, offset: 0 }],
        ms / 2,
      );
      if (winner && mood === "win") celebrate(layout, winner, scene.counts[winner - 1], ms);
    }
  };
}
