// Turns views and events into sentences: the status line, and what a screen reader hears.
import { eventOf } from "../engine/updates.js";
import { cardWords, counted, resultWords, seatWords, storyWords, tableWords } from "./words.js";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
// By then a player knows where to tap.
const BATTLES_EXPLAINED = 3;

/** @param {string} name Or it could reorder the sentence around it. */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** @type {(update: Pick<Update, "view" | "mine">, seat: number) => Name} */
export function nameOf({ view, mine }, seat) {
  const { name, computer } = view.seats[seat - 1];
  if (name) return { text: isolated(name), you: false };
  if (mine.length === 1 && mine[0] === seat) return { text: seatWords.you, you: true };
  if (!computer) return { text: seatWords.player(seat), you: false };
  const alone = view.seats.filter((other) => other.computer).length === 1;
  return { text: alone ? seatWords.computer : seatWords.numberedComputer(seat), you: false };
}

/** @type {(update: Update, overrides: Overrides) => {title: string, score: string, why: string}} */
export function verdict(update, overrides) {
  const { view } = update;
  const { winner, reason, cause } = /** @type {Result} */ (view.result);
  const name = nameOf(update, winner ?? 1);
  const battles = counted(view.battles, "battle");
  const losers = view.seats.filter(({ seat, plays }) => seat !== winner && plays.length);
  const loser = losers.length === 1 ? nameOf(update, losers[0].seat) : undefined;
  const usual = resultWords.why[reason](name, battles);
  const special = cause && resultWords.cause[cause](loser, battles);
  const counts = view.seats.map(({ count }) => count).sort((one, other) => other - one);
  const drawn = { level: special, forfeit: resultWords.allForfeit, "no-card": usual };
  return {
    title: overrides.resultTitle ?? (winner ? resultWords.winner(name) : resultWords.draw),
    score: resultWords.score(counts.filter((count, place) => count || place < 2)),
    why: (winner ? [special, usual].filter(Boolean).join(" ") : cause && drawn[cause]) || usual,
  };
}

/** @type {(update: Update, overrides: Overrides) => Mood} How the end feels at this screen. */
export function moodOf({ view, mine }, overrides) {
  const winner = view.result?.winner;
  if (!winner) return "draw";
  return mine.includes(winner) || overrides.resultTitle ? "win" : "lose";
}

/** @type {(update: Update, overrides: Overrides) => string | undefined} Never two at once. */
export function calloutOf(update, overrides) {
  const brink = eventOf(update, "brink");
  const usual = brink && storyWords.brink[brink.kind]?.(nameOf(update, brink.seat));
  return brink?.kind === "last-card" ? usual : (overrides.record?.(update) ?? usual);
}

/** @type {(update: Update, event: GameEvent, overrides: Overrides) => string} */
function sentence(update, event, overrides) {
  const { view } = update;
  /** @param {number} seat */
  const name = (seat) => nameOf(update, seat);
  switch (event.type) {
    case "reveal": {
      /** @param {Card} card */
      const word = (card) =>
        view.rules.ties === "suits"
          ? cardWords.full(card)
          : String(view.values[card] ?? cardWords.rank(card));
      return event.plays
        .map(({ seat, card, working }) => storyWords.plays(name(seat), working ?? word(card)))
        .join(" ");
    }
    case "out":
      return (event.forfeited ? storyWords.forfeits : storyWords.out)(name(event.seat));
    case "war":
      return storyWords.warFor(event.depth, event.pot);
    case "take": {
      const counts = storyWords.counts(view.seats.map(({ count }) => count));
      return `${storyWords.takes(name(event.seat), event)} ${counts}`;
    }
    case "over": {
      const { title, why } = verdict(update, overrides);
      return `${title} ${why}`;
    }
    default:
      return "";
  }
}

/** @type {(update: Update, overrides: Overrides, types?: string[], callout?: string) => string} */
export const describe = (update, overrides, types, callout) =>
  update.events
    .filter(({ type }) => !types || types.includes(type))
    .flatMap((event) => [sentence(update, event, overrides), overrides.describe?.(update, event)])
    .concat(types ? [] : [callout])
    .filter(Boolean)
    .join(" ");

/** @type {(update: Update, engine: EngineStatus) => string | undefined} In place of the usual. */
export const loadingLine = ({ needsEngine, awaited }, { state, progress }) =>
  needsEngine && state === "loading" ? storyWords.loading(progress, awaited) : undefined;

/** @param {Update} update */
export const forfeitLine = (update) =>
  update.events
    .filter((event) => event.type === "out" && event.forfeited)
    .map((event) => sentence(update, event, {}))
    .join(" ");

/** @type {(update: Update, overrides: Overrides) => string} What has just happened. */
export function newsLine(update, overrides) {
  const { taken, battles, rules } = update.view;
  const usual = taken ? storyWords.takes(nameOf(update, taken.seat), taken) : "";
  return overrides.news?.(update, usual) ?? (battles ? usual : storyWords.opening(rules));
}

/** @type {(update: Update, overrides: Overrides, autoplay?: boolean) => string} That, and what is next. */
export const statusLine = (update, overrides, autoplay = false) =>
  nextLine(update, overrides, autoplay).trim();

/** @type {(update: Update, overrides: Overrides, autoplay: boolean) => string} */
function nextLine(update, overrides, autoplay) {
  const { view, mine, pending, paused, blocked } = update;
  if (blocked) return blocked;
  if (view.result) {
    const { title, score } = verdict(update, overrides);
    return `${title} ${score}`;
  }
  if (paused) return update.pauseNote ?? storyWords.paused;
  const special = overrides.status?.(update);
  if (special) return special;
  const news = view.war ? tableWords.war(view.war) : newsLine(update, overrides);
  if (view.flips_by_itself) return news;
  if (view.only_computers) return `${news} ${storyWords.onlyComputers}`;
  const waiting = view.seats.filter(({ seat, can_flip }) => can_flip && !pending.includes(seat));
  const ours = waiting.filter(({ seat }) => mine.includes(seat));
  const weHaveFlipped = view.seats.some(
    ({ seat, committed }) => mine.includes(seat) && (committed || pending.includes(seat)),
  );
  if (ours.length && !weHaveFlipped) {
    if (autoplay) return `${news} ${storyWords.autoplay(overrides.autoplayLabel)}`;
    if (view.war) return `${news} ${storyWords.tapToFight}`;
    const next = view.battles < BATTLES_EXPLAINED ? storyWords.tap : "";
    return `${news} ${next}`;
  }
  if (!waiting.length) return view.war || !view.battles ? storyWords.opensSoon : news;
  const people = waiting.filter(({ computer }) => !computer);
  // The computer answers too soon for that to be worth a line each time.
  if (weHaveFlipped && !people.length && news && view.battles) return news;
  const awaited = (people.length ? people : waiting).map(({ seat }) => nameOf(update, seat));
  return `${weHaveFlipped ? "" : `${news} `}${storyWords.waiting(awaited)}`;
}
