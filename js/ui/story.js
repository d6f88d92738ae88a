// Turns views and events into sentences: the status line, and what a screen reader hears.

import * as controls from "#words/controls";
import * as results from "#words/result";
import * as seats from "#words/seat";
import * as words from "#words/story";
import * as table from "#words/table";
import { eventOf } from "../engine/updates.js";
import { cardName, rankName } from "./card-words.js";
import { isolated, listed, named, sentences } from "./intl.js";

// By then a player knows where to tap.
const BATTLES_EXPLAINED = 3;

/** @param {number} depth Every second part is the one to shout. */
export const warParts = (depth) => table.war({ depth }).split(/<\/?b>/);

/** @param {number[]} counts */
const scoreOf = (counts) =>
  counts.map(String).reduce((first, second) => table.score({ first, second }));

/** @type {Record<string, string>} */
const TAKEN_BY = { "others-missed": "miss", "last-standing": "unopposed" };

/** @type {(update: Update, take: TakeView) => string} */
const takes = (update, { seat, cards, by }) =>
  words.takes({ ...named(nameOf(update, seat)), cards, by: TAKEN_BY[by] ?? "" });

/** @type {(update: Pick<Update, "view" | "mine">, seat: number) => Name} */
export function nameOf({ view, mine }, seat) {
  const { name, computer } = view.seats[seat - 1];
  if (name) return { text: isolated(name), you: false };
  if (mine.length === 1 && mine[0] === seat) return { text: seats.you, you: true };
  if (!computer) return { text: seats.player({ seat }), you: false };
  const alone = view.seats.filter((other) => other.computer).length === 1;
  return { text: alone ? seats.computer : seats.numberedComputer({ seat }), you: false };
}

/** @type {(update: Update, overrides: Overrides) => {title: string, score: string, why: string}} */
export function verdict(update, overrides) {
  const { view } = update;
  const { winner } = /** @type {Result} */ (view.result);
  const counts = view.seats.map(({ count }) => count).sort((one, other) => other - one);
  const title = winner ? results.winner(named(nameOf(update, winner))) : results.draw;
  return {
    title: overrides.resultTitle ?? title,
    score: scoreOf(counts.filter((count, place) => count || place < 2)),
    why: whyOver(update, /** @type {Result} */ (view.result)),
  };
}

/** @type {(update: Update, result: Result) => string} */
function whyOver(update, { winner, reason, cause }) {
  const { battles, seats: all } = update.view;
  const usual =
    reason === "exhausted"
      ? results.why.exhausted
      : results.why[reason]({ ...named(nameOf(update, winner ?? 1)), battles });
  if (cause === "level") return results.level({ battles });
  if (!winner || !cause) return cause === "forfeit" ? results.allForfeit : usual;
  const losers = all.filter(({ seat, plays }) => seat !== winner && plays.length);
  const lost =
    losers.length === 1
      ? results.loser[cause](named(nameOf(update, losers[0].seat)))
      : results.losers[cause];
  return sentences(lost, usual);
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
  const usual = brink && words.brink[brink.kind]?.(named(nameOf(update, brink.seat)));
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
        view.rules.ties === "suits" ? cardName(card) : String(view.values[card] ?? rankName(card));
      const plays = event.plays.map(({ seat, card, working }) =>
        words.plays({ name: name(seat).text, card: working ?? word(card) }),
      );
      return sentences(...plays);
    }
    case "out":
      return (event.forfeited ? words.forfeits : words.out)(named(name(event.seat)));
    case "war":
      return sentences(warParts(event.depth).join(""), words.inThePot({ cards: event.pot }));
    case "take": {
      const score = scoreOf(view.seats.map(({ count }) => count));
      return sentences(takes(update, event), words.counts({ score }));
    }
    case "over": {
      const { title, why } = verdict(update, overrides);
      return sentences(title, why);
    }
    default:
      return "";
  }
}

/** @type {(update: Update, overrides: Overrides, types?: string[], callout?: string) => string} */
export const describe = (update, overrides, types, callout) =>
  sentences(
    ...update.events
      .filter(({ type }) => !types || types.includes(type))
      .flatMap((event) => [
        sentence(update, event, overrides),
        overrides.describe?.(update, event),
      ]),
    !types && callout,
  );

/** @type {(update: Update, engine: EngineStatus) => string | undefined} In place of the usual. */
export function loadingLine({ needsEngine, awaited }, { state, progress }) {
  if (!needsEngine || state !== "loading") return undefined;
  const line = awaited ? words.loadingThen[awaited] : words.loading;
  return line({ percent: Math.floor(progress * 99) }); // Starting is the last 1%.
}

/** @param {Update} update */
export const forfeitLine = (update) =>
  sentences(
    ...update.events
      .filter((event) => event.type === "out" && event.forfeited)
      .map((event) => sentence(update, event, {})),
  );

/** @type {(update: Update, overrides: Overrides) => string} What has just happened. */
export function newsLine(update, overrides) {
  const { taken, battles, rules } = update.view;
  const usual = taken ? takes(update, taken) : "";
  return overrides.news?.(update, usual) ?? (battles ? usual : words.opening(rules));
}

/** @type {(update: Update, overrides: Overrides, autoplay?: boolean) => string} That, and what is next. */
export function statusLine(update, overrides, autoplay = false) {
  const { view, mine, pending, paused, blocked } = update;
  if (blocked) return blocked;
  if (view.result) {
    const { title, score } = verdict(update, overrides);
    return sentences(title, score);
  }
  if (paused) return update.pauseNote ?? words.paused;
  const special = overrides.status?.(update);
  if (special) return special;
  const news = view.war ? warParts(view.war).join("") : newsLine(update, overrides);
  if (view.flips_by_itself) return news;
  if (view.only_computers) return sentences(news, words.onlyComputers);
  const waiting = view.seats.filter(({ seat, can_flip }) => can_flip && !pending.includes(seat));
  const ours = waiting.filter(({ seat }) => mine.includes(seat));
  const weHaveFlipped = view.seats.some(
    ({ seat, committed }) => mine.includes(seat) && (committed || pending.includes(seat)),
  );
  if (ours.length && !weHaveFlipped) {
    const button = overrides.autoplayLabel ?? controls.autoplay;
    if (autoplay) return sentences(news, words.autoplayIsOn({ button }));
    if (view.war) return sentences(news, words.tapToFight);
    return sentences(news, view.battles < BATTLES_EXPLAINED && words.tap);
  }
  if (!waiting.length) return view.war || !view.battles ? words.opensSoon : news;
  const people = waiting.filter(({ computer }) => !computer);
  // The computer answers too soon for that to be worth a line each time.
  if (weHaveFlipped && !people.length && news && view.battles) return news;
  const awaited = (people.length ? people : waiting).map(({ seat }) => nameOf(update, seat).text);
  const who = { names: listed(awaited), count: awaited.length };
  return sentences(!weHaveFlipped && news, words.waitingFor(who));
}
