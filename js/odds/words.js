// The names of the rules and the deals behind an answer.
import * as words from "#words/odds";
import { variantOf } from "../engine/options.js";
import { houseRulesOf, variantTitle } from "../ui/game-words.js";
import { listed } from "../ui/intl.js";

const sides = words.comparedRules;

/** @type {Partial<Record<QuestionName, string[]>>} The two sets of rules that it compares. */
export const sideNames = {
  pickup: [sides.winnerFirst, sides.shuffled],
  suits: [sides.withWars, sides.suits],
  endless: [sides.winnerFirst, sides.seatOrder],
};

/** @param {Options} rules In full, unlike the table's title. */
export function rulesTitle(rules) {
  const variant = variantOf(rules);
  const players = rules.players > 2 ? [words.samplePlayers({ players: rules.players })] : [];
  return listed([variantTitle(variant), ...houseRulesOf(rules, variant), ...players], "unit");
}

/** @type {(inquiry: Inquiry, done: number) => string} */
export const soFar = ({ question, games }, done) =>
  question === "luck"
    ? words.playoutsSoFar({ done, playouts: games })
    : words.dealsSoFar({ done, deals: games });

/** @param {Inquiry} inquiry */
export function sampleOf({ question, rules, games, seed }) {
  const deals = sideNames[question] ? words.sampleDealsEachWay : words.sampleDeals;
  const played =
    question === "luck" ? words.samplePlayouts({ playouts: games }) : deals({ deals: games });
  return [rulesTitle(rules), played, words.sampleSeed({ seed })].join(" · ");
}
