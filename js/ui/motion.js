// Animation is a disposable picture of a change that has already been drawn: it can stop anywhere.
import catalog from "#catalog";
import { find, html, setVariables, write } from "./dom.js";

/** @typedef {{x: number, y: number, width: number}} Place */

const EASE = "cubic-bezier(.2,.8,.25,1)";
const MAX_FLIGHTS = 14;

/** @type {(element: HTMLElement) => Place} */
function placeOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width: Math.min(width, element.offsetWidth) };
}

/** @param {Table} table */
export function createMotion(table) {
  const flights = find(".flights");
  const banner = find(".banner");
  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Set<() => void>} Each ends one thing under way. */
  const running = new Set();
  let hurried = false;
  let rate = 1;
  let still = false;

  /** @type {(element: Element, frames: Keyframe[], ms: number, delay?: number, easing?: string) => Promise<void>} */
  async function animate(element, frames, ms, delay = 0, easing = EASE) {
    if (hurried || !rate || (still && frames.some((frame) => frame.transform))) return;
    const timing = { duration: ms / rate, delay: delay / rate, easing };
    const animation = element.animate(frames, { ...timing, fill: "backwards" });
    await wait(ms + delay);
    animation.cancel();
  }

  /** @type {(ms: number) => Promise<void>} By the clock: a page out of sight gets no frames. */
  function wait(ms) {
    if (hurried || !rate) return Promise.resolve();
    return new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        running.delete(end);
        resolve();
      };
      const timer = setTimeout(end, ms / rate);
      running.add(end);
    });
  }

  /** @type {(element: HTMLElement) => Place} */
  function onFelt(element) {
    const { left, top } = flights.getBoundingClientRect();
    const { x, y, width } = placeOf(element);
    return { x: x - left, y: y - top, width };
  }

  /** @type {(changes: Change[], starts: Keyframe[], times: RevealTimes, faceDown: number) => Promise<unknown>} */
  function reveal(changes, starts, { gap, turn, turn_at }, faceDown) {
    const turnAt = turn_at[faceDown];
    const turning = [{ transform: "rotateY(-180deg)" }, { transform: "rotateY(0deg)" }];
    const moves = changes.flatMap(({ added, removed }, index) => [
      ...removed.map((laid) => sweepAway(laid, table.seats[index])),
      ...added.flatMap((laid, place) => {
        const card = laid.querySelector(".card");
        if (!card) return [animate(laid, [starts[index]], 300, place * gap)];
        // Without motion, the face still appears when a turning card's would: slaps are a race.
        if (still) return [animate(laid, [{ opacity: 0 }, { opacity: 0 }], turnAt + turn / 2)];
        return [
          animate(laid, [starts[index]], turn, turnAt),
          animate(card, turning, turn, turnAt, "ease-in-out"),
        ];
      }),
    ]);
    return Promise.all([...moves, wait(turnAt + turn)]);
  }

  /** @type {(from: Place, to: Place, ms: number, delay: number) => Promise<void>} */
  async function fly(from, to, ms, delay) {
    if (hurried || still) return;
    /** @type {(place: Place, turn: number) => string} */
    const at = ({ x, y, width }, turn) =>
      `translate(${x}px,${y}px) rotate(${turn}deg) scale(${width / from.width})`;
    const card = setVariables(html("div", { class: "back" }), { card: `${from.width}px` });
    card.style.opacity = "0";
    const frames = [
      { transform: at(from, to.x < from.x ? 5 : -5), opacity: 1 },
      { transform: at(to, 0), opacity: 1 },
    ];
    await animate(flights.appendChild(card), frames, ms, delay);
    card.remove();
  }

  return {
    wait,

    /** @param {number} speed Starts a scene. */
    begin(speed) {
      hurried = document.hidden;
      rate = speed;
      still = reduced.matches || !rate;
      setVariables(table.root, { beat: `${still ? 0 : 220 / rate}ms` });
    },

    /** Ends the scene at once. */
    hurry() {
      hurried = true;
      for (const end of running) end();
    },

    /** @type {(times: RevealTimes, faceDown: number) => (changes: Change[]) => Promise<unknown>} */
    planReveal(times, faceDown) {
      const origins = table.seats.map(({ drawnCard }) => placeOf(drawnCard));
      const spots = table.seats.map(({ field }) => placeOf(field.spot));
      const starts = origins.map(({ x, y, width }, index) => {
        const spot = spots[index];
        const transform = `translate(${x - spot.x}px,${y - spot.y}px) scale(${width / spot.width})`;
        return { transform, offset: 0 };
      });
      return (changes) => reveal(changes, starts, times, faceDown);
    },

    /** @param {Seat} winner */
    planCollection(winner) {
      const deck = onFelt(winner.deck);
      const cards = table.seats
        .flatMap(({ field }) => field.cards())
        .slice(-MAX_FLIGHTS)
        .map(onFelt);
      const gap = Math.min(60, 400 / cards.length);
      return () =>
        Promise.all(
          cards.map((from, place) =>
            fly(
              { ...from, width: from.width * 0.9 },
              deck,
              catalog.animation.take,
              70 + place * gap,
            ),
          ),
        );
    },

    /** @type {(from: number, to?: number | null) => void} To a seat's deck, or else to the pot. */
    pay(from, to) {
      const { deck, field } = table.seats[from - 1];
      fly(onFelt(deck), onFelt(to ? table.seats[to - 1].deck : field.spot), 300, 0);
    },

    /** @type {(text: string, depth: number) => Promise<void>} */
    async declareWar(text, depth) {
      write(setVariables(banner, { size: depth > 1 ? 17 : 24 }), text);
      const size = 1 + Math.min(depth, 4) * 0.04;
      const stamp = [
        { opacity: 0, transform: "scale(2.4) rotate(-9deg)" },
        { opacity: 1, transform: `scale(${size}) rotate(-4deg)`, offset: 0.16 },
        { opacity: 1, transform: `scale(${size}) rotate(-4deg)`, offset: 0.8 },
        { opacity: 0, transform: `scale(${size}) rotate(-4deg)` },
      ];
      const force = Math.min(depth, 4) * 4;
      const shake = [0, 1, -1, 0.7, -0.5, 0.2, 0].map((push) => ({
        transform: `translate(${push * force}px,${push * -0.4 * force}px)`,
      }));
      await Promise.all([
        animate(banner, stamp, catalog.animation.war, 0, "linear"),
        animate(find(".seats"), shake, 400, 150, "linear"),
      ]);
    },

    async deal() {
      const decks = table.seats.map(({ deck }) => onFelt(deck));
      const middle = { ...onFelt(find(".seats")), width: decks[0].width };
      const aside = (/** @type {number} */ side) => ({
        ...middle,
        x: middle.x + side * middle.width * 0.7,
      });
      const riffle = [0, 1, 2, 3, 4, 5].map((card) =>
        fly(aside(card % 2 ? 1 : -1), middle, 200, card * 45),
      );
      const hidden = [{ opacity: 0 }, { opacity: 0, offset: 0.75 }, { opacity: 1 }];
      const arriving = table.seats.map(({ deck }) => animate(deck, hidden, 800, 0, "linear"));
      await Promise.all(riffle.slice(0, 5));
      const dealt = Array.from({ length: 12 }, (_, card) =>
        fly(middle, decks[card % decks.length], 240, card * 36),
      );
      await Promise.all([...riffle, ...dealt, ...arriving]);
    },
  };

  /** @type {(laid: HTMLElement, seat: Seat) => Promise<void>} The last battle's card fades. */
  async function sweepAway(laid, { field }) {
    for (const name of ["data-card", "role", "aria-label"]) laid.removeAttribute(name);
    laid.style.opacity = "0";
    field.spot.after(laid);
    await animate(laid, [{ opacity: 0.9 }, { opacity: 0 }], 220);
    laid.remove();
  }
}
