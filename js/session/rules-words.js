// How to play the game on the table, in sentences.
import * as words from "#words/rules";
import { sentences } from "../ui/intl.js";

/** @param {Options} rules */
function battleLines(rules) {
  const { deck, ace, score } = rules;
  const [ante, hasAces] = [Boolean(rules.ante), deck !== "numbers"];
  if (score === "rank")
    return [sentences(words.flipOne({ ante }), words.takesPot(rules), hasAces && words.aces[ace])];
  return [
    sentences(words.flipTwo({ ante }), words.scores[score], words.takesPot(rules)),
    sentences(
      hasAces && words.aceValue({ value: ace === "low" ? 1 : 14 }),
      ["full", "half"].includes(deck) && words.courtValues,
      words.lastCardTwice,
    ),
  ];
}

/** @param {Options} rules */
function tieLines({ ties, score, best, war_cards, short_hand, players }) {
  const pair = score !== "rank";
  if (ties === "suits") return [pair ? words.suitsTwo : words.suitsOne];
  const short = short_hand === "forfeit" ? words.forfeit : words.lastCardFights({ pair });
  return [
    words.war({ best, down: war_cards, pair }),
    sentences(short, words.nobodyLeft),
    players > 2 && words.othersFight,
  ];
}

/** @type {(rules: Options, special?: string) => string[]} */
export function rulesInForce(rules, special) {
  const lines = [
    words.dealt(rules),
    rules.players > 2 && words.leftOver,
    ...battleLines(rules),
    { speed: words.speed(rules), patterns: words.patterns, none: special }[rules.slap],
    ...tieLines(rules),
    sentences(words.pickups[rules.pickup], words.neverShown),
    words.goals[rules.at_limit]({ battles: rules.battle_limit }),
  ];
  return lines.filter((line) => typeof line === "string");
}
