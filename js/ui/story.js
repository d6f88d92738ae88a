// Turns views and events into sentences: the status line, and what a screen reader hears.
import { cardWords, counted, resultWords, seatWords, storyWords, tableWords } from "./words.js";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @type {(update: Pick<Update, "view" | "mine">, seat: number) => Name} */
export function nameOf({ view, mine }, seat) {
  const { name, computer } = view.seats[seat - 1];
  // Isolated, or such a name would reorder the sentence around it.
  if (name) return { text: RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name, you: false };
  if (mine.length === 1 && mine[0] === seat) return { text: seatWords.you, you: true };
  if (!computer) return { text: seatWords.player(seat), you: false };
  const alone = view.seats.filter((other) => other.computer).length === 1;
  return { text: alone ? seatWords.computer : seatWords.numberedComputer(seat), you: false };
}

/** @type {(update: Update, overrides: Overrides) => {title: string, why: string}} */
export function verdict(update, overrides) {
  const { winner, reason } = /** @type {Result} */ (update.view.result);
  const name = nameOf(update, winner ?? 1);
  const outcome = winner ? resultWords.winner(name) : resultWords.draw;
  return {
    title: overrides.resultTitle ?? outcome,
    why: resultWords.why[reason](name, counted(update.view.battles, "battle")),
  };
}

/** @type {(update: Update, event: GameEvent, overrides: Overrides) => string} */
function sentence(update, event, overrides) {
  const { view } = update;
  /** @param {number} seat */
  const name = (seat) => nameOf(update, seat);
  switch (event.type) {
    case "reveal": {
      const word = view.rules.ties === "suits" ? cardWords.full : cardWords.rank;
      return event.plays
        .map(({ seat, card }) => storyWords.plays(name(seat), word(card)))
        .join(" ");
    }
    case "out":
      return (event.forfeited ? storyWords.forfeits : storyWords.out)(name(event.seat));
    case "war":
      return storyWords.warFor(event.depth, event.pot);
    case "take": {
      const counts = storyWords.counts(view.seats.map(({ count }) => count));
      return `${storyWords.takes(name(event.seat), event.cards)} ${counts}`;
    }
    case "over":
      return Object.values(verdict(update, overrides)).join(" ");
    default:
      return "";
  }
}

/** @type {(update: Update, overrides: Overrides, types?: string[]) => string} */
export const describe = (update, overrides, types) =>
  update.events
    .filter(({ type }) => !types || types.includes(type))
    .flatMap((event) => [sentence(update, event, overrides), overrides.describe?.(update, event)])
    .filter(Boolean)
    .join(" ");

/** @type {(update: Update, engine: EngineStatus) => string | undefined} In place of the usual. */
export const loadingLine = ({ needsEngine, awaited }, { state, progress }) =>
  needsEngine && state === "loading" ? storyWords.loading(progress, awaited) : undefined;

/** @type {(update: Update, overrides: Overrides) => string} What has happened, and what is next. */
export function statusLine(update, overrides) {
  const { view, mine, pending, paused, blocked } = update;
  if (blocked) return blocked;
  if (view.result) return storyWords.over;
  if (paused) return storyWords.paused;
  const special = overrides.status?.(update);
  if (special) return special;
  const { taken } = view;
  const usual = taken
    ? storyWords.takes(nameOf(update, taken.seat), taken.cards)
    : storyWords.opening;
  const news = view.war ? tableWords.war(view.war) : overrides.news?.(update) || usual;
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
