// Turns views and events into sentences: the status line, and what a screen reader hears.
import {
  cardWords,
  counted,
  presetWords,
  resultWords,
  seatWords,
  storyWords,
  tableWords,
} from "./words.js";

/** @typedef {import("../types/link").Update} Update */
/** @typedef {import("../types/engine").GameEvent} GameEvent */
/** @typedef {import("../types/engine").View} View */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @type {(update: Pick<Update, "view" | "mine">, seat: number) => import("./words.js").Name} */
export function nameOf({ view, mine }, seat) {
  const { name, computer } = view.seats[seat - 1];
  // Isolated, or such a name would reorder the sentence around it.
  if (name) return { text: RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name, you: false };
  if (mine.length === 1 && mine[0] === seat) return { text: seatWords.you, you: true };
  if (!computer) return { text: seatWords.player(seat), you: false };
  const alone = view.seats.filter((other) => other.computer).length === 1;
  return { text: alone ? seatWords.computer : seatWords.numberedComputer(seat), you: false };
}

/** @param {Pick<View, "learn" | "preset">} view */
export const variantName = ({ learn, preset }) =>
  learn ? tableWords.learn : preset ? presetWords[preset][0] : tableWords.houseRules;

/** @param {Update} update */
export function verdict(update) {
  const { winner, reason } = /** @type {NonNullable<View["result"]>} */ (update.view.result);
  const name = nameOf(update, winner ?? 1);
  const outcome = winner ? resultWords.winner(name) : resultWords.draw;
  return {
    title: update.view.learn ? resultWords.kind : outcome,
    why: resultWords.why[reason](name, counted(update.view.battles, "battle")),
  };
}

/** @type {(update: Update, event: GameEvent) => string} */
function sentence(update, event) {
  const { view } = update;
  /** @param {number} seat */
  const name = (seat) => nameOf(update, seat);
  switch (event.type) {
    case "reveal": {
      const word = view.rules.ties === "suits" ? cardWords.full : cardWords.rank;
      const plays = event.plays.map(({ seat, card }) => storyWords.plays(name(seat), word(card)));
      const trail = view.trail?.[0].length ? [`${tableWords.trail(view.trail.flat())}.`] : [];
      return [...plays, ...trail].join(" ");
    }
    case "out":
      return (event.forfeited ? storyWords.forfeits : storyWords.out)(name(event.seat));
    case "war":
      return storyWords.warFor(event.depth, event.pot);
    case "take": {
      const counts = storyWords.counts(view.seats.map(({ count }) => count));
      return `${storyWords.takes(name(event.seat), event.cards)} ${counts}`;
    }
    case "slap":
      return storyWords.slapped(name(event.seat), event.why, event.cards, event.paid);
    case "race":
      return storyWords.ahead(name(event.rival), event.by_ms);
    case "over":
      return Object.values(verdict(update)).join(" ");
    default:
      return "";
  }
}

/** @type {(update: Update, types?: string[]) => string} */
export const retell = (update, types) =>
  update.events
    .filter(({ type }) => !types || types.includes(type))
    .map((event) => sentence(update, event))
    .filter(Boolean)
    .join(" ");

/**
 * What has just happened, and what happens next.
 * @param {Update} update
 * @param {string} slaps What the slaps on this flip came to.
 */
export function statusLine(update, slaps) {
  const { view, mine, pending, paused, room } = update;
  if (room?.stopped) return room.stopped;
  if (view.result) return storyWords.over;
  if (paused) return storyWords.paused;
  if (view.phase === "bigger" || view.phase === "more") return storyWords[view.phase];
  if (view.phase === "slap") {
    return slaps || storyWords.slapNow[view.rules.slap === "speed" ? "speed" : "patterns"];
  }
  const { taken } = view;
  const news = view.war
    ? tableWords.war(view.war)
    : taken
      ? slaps || storyWords.takes(nameOf(update, taken.seat), taken.cards)
      : storyWords.opening[view.rules.slap];
  if (view.flips_by_itself) return news;
  if (view.only_computers) return `${news} ${storyWords.onlyComputers}`;
  const waiting = view.seats.filter(({ seat, can_flip }) => can_flip && !pending.includes(seat));
  const ours = waiting.filter(({ seat }) => mine.includes(seat));
  const weHaveFlipped = view.seats.some(
    ({ seat, committed }) => mine.includes(seat) && (committed || pending.includes(seat)),
  );
  if (ours.length && !weHaveFlipped) {
    return `${news} ${view.war ? storyWords.tapToFight : storyWords.tap(ours.length > 1)}`;
  }
  if (!waiting.length) return storyWords.opensSoon;
  const people = waiting.filter(({ computer }) => !computer);
  const awaited = (people.length ? people : waiting).map(({ seat }) => nameOf(update, seat));
  return `${weHaveFlipped ? "" : `${news} `}${storyWords.waiting(awaited)}`;
}
