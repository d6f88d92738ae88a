// What is said of "How lucky was that?".
import * as words from "#words/oddsLuck";
import { named, sentences } from "../ui/intl.js";
import { percent } from "./numbers.js";

/** @type {(victory: Victory, name: Name, opening: LuckMoment) => string} */
function howWon({ luck, seat, lowest, even_share }, name, opening) {
  const who = named(name);
  if (luck === "certain") return words.won.everyPlayout(who);
  if (luck === "dealt") {
    const start = { ...who, percent: percent(opening.wins[seat - 1], 0) };
    return even_share < 0.5
      ? words.won.fromStartAmongMany({ ...start, evenPercent: percent(even_share, 0) })
      : words.won.fromStart(start);
  }
  const { battle, wins } = lowest;
  const low = { ...who, battle, percent: percent(wins[seat - 1], 0) };
  if (luck === "usual") return words.won.fromLow(low);
  if (!wins[seat - 1]) {
    return battle ? words.won.thoughNothingAtBattle(low) : words.won.thoughNothingAtDeal(low);
  }
  return battle ? words.won.thoughLowAtBattle(low) : words.won.thoughLowAtDeal(low);
}

/** @type {(turn: TurningPoint, seat: number, name: Name) => string} */
function turningPoint({ before, after, is_clear }, seat, name) {
  const [from, to] = [before, after].map(({ wins }) => percent(wins[seat - 1], 0));
  const rise = { ...named(name), from, to };
  const [first, last] = [before.battle + 1, after.battle];
  return first === last
    ? words.turningPoint[is_clear ? "battle" : "likeliestBattle"]({ ...rise, battle: last })
    : words.turningPoint[is_clear ? "battles" : "likeliestBattles"]({ ...rise, first, last });
}

/** @type {(pot: Pot, name: Name) => string} */
function warWon({ battle, wars, cards }, name) {
  const { single, double, triple, longer } = words.warWon;
  return ([single, double, triple][wars - 1] ?? longer)({ ...named(name), battle, cards });
}

/** @type {(moment: LuckMoment, place: number) => string} */
function yourBest({ battle, wins }, place) {
  const best = { battle, percent: percent(wins[place], 0) };
  if (!wins[place]) return "";
  return battle ? words.yourBestAtBattle(best) : words.yourBestAtDeal(best);
}

/** @type {(reply: LuckReply, names: Name[]) => {lead: string, detail: string}} */
export function luckAnswer({ moments, victory }, names) {
  const [opening, end] = [moments[0], moments[moments.length - 1]];
  if (!victory) {
    const { draws } = opening;
    return {
      lead: words.nobodyWon({ battles: end.battle }),
      detail: draws ? words.someDrawn({ percent: percent(draws, 0) }) : words.noneDrawn,
    };
  }
  const { luck, seat, turning_point } = victory;
  const name = names[seat - 1];
  return {
    lead: sentences(words.grades[luck], howWon(victory, name, opening)),
    detail: turning_point ? turningPoint(turning_point, seat, name) : "",
  };
}

/** @type {(victory: Victory, names: Name[]) => string} */
export function luckStory({ seat, aces, turning_point, highest }, names) {
  const [name, yours] = [names[seat - 1], names.findIndex(({ you }) => you)];
  return sentences(
    aces === null ? "" : words.acesDealt({ ...named(name), aces }),
    turning_point?.pot?.wars ? warWon(turning_point.pot, name) : "",
    turning_point?.is_clear === false ? words.turningPoint.mayMove : "",
    !name.you && highest[yours] ? yourBest(highest[yours], yours) : "",
  );
}
