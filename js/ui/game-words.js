// The words for a game's name and its rules.
import catalog from "#catalog";
import { differences, isMoot, variantOf } from "../engine/options.js";
import { counted } from "./words.js";

/** @type {Record<PresetName | "learn", string>} */
const TITLES = {
  classic: "Classic",
  quick: "Quick",
  learn: "Learn",
  speed: "Speed",
  slap: "Slap",
  "half-deck": "Half-Deck",
  casino: "Casino",
  suits: "Suits",
  "ace-low": "Ace Low",
  numbers: "Numbers",
};

/** @type {Record<string, Record<string, string>>} Each is short enough to follow a title. */
const HOUSE_RULES = {
  deck: { full: "52 cards", half: "half deck", numbers: "2 to 10" },
  ace: { low: "aces low" },
  ties: { suits: "ties by suit" },
  war_cards: { 0: "none face down", 1: "1 face down", 2: "2 face down", 3: "3 face down" },
  ante: { 1: "with an ante" },
  short_hand: { forfeit: "forfeit wars" },
  pickup: { shuffled: "pots shuffled", "seat-order": "pots in seat order" },
};

/** @param {string} variant A room's server may be newer than this page. */
export const variantTitle = (variant) => TITLES[/** @type {PresetName} */ (variant)] ?? variant;

/** @type {(rules: Options, variant: string) => string[]} Those that make a difference. */
export function houseRulesOf(rules, variant) {
  const { battle_limit: limit, at_limit } = rules;
  const endless = limit === catalog.defaults.battle_limit && at_limit === catalog.defaults.at_limit;
  const names = differences(rules, variant)
    .filter((name) => name !== "players" && !isMoot(rules, name))
    .map((name) => (name === "at_limit" ? "battle_limit" : name));
  return [...new Set(names)].map((name) => {
    if (name === "battle_limit") return endless ? "to the last card" : counted(limit, "battle");
    return HOUSE_RULES[name]?.[rules[name]] ?? counted(1, "house rule");
  });
}

/** @type {(rules: Options, variant?: string) => string} Such as "Speed, aces low". */
export function gameTitle(rules, variant = variantOf(rules)) {
  const house = houseRulesOf(rules, variant);
  const named = house.length > 1 ? [counted(house.length, "house rule")] : house;
  return [variantTitle(variant), ...named].join(", ");
}

/** @type {(rules: Options, special?: string) => string[]} */
export function rulesInForce(rules, special) {
  const deck = {
    full: "All 52 cards are",
    half: "The 26 hearts and spades are",
    numbers: "The 36 cards from 2 to 10 are",
  }[rules.deck];
  const aces = rules.deck === "numbers" ? "" : ` Aces are ${rules.ace}.`;
  const ante = rules.ante
    ? "lays one card face down, then turns over the next"
    : "turns over a card";
  const stake = rules.war_cards ? `${counted(rules.war_cards, "card")} face down and ` : "";
  const short = {
    "last-card": "With too few cards, you keep your last one to turn up. With none, you are out.",
    forfeit: "With too few cards for the war, you are out, and they join the pot.",
  }[rules.short_hand];
  const pickup = {
    "winner-first": "one from each player in turn, starting with the winner’s",
    shuffled: "shuffled",
    "seat-order": "in seat order, Player 1’s first",
  }[rules.pickup];
  const limit = counted(rules.battle_limit, "battle");
  const lines = [
    `${deck} dealt face down to ${rules.players} players. Nobody may look through a deck.`,
    rules.players > 2 && "Any cards left over go to whoever wins the first pot.",
    `Everyone ${ante}. The highest card takes the pot.${aces}`,
    special,
    rules.ties === "suits"
      ? "Suits break a tie: spades beat hearts, then diamonds, then clubs. There are no wars."
      : `A tie for highest means war. Those who tied lay ${stake}one face up, and the highest takes everything. Another tie means another war.`,
    rules.ties === "war" && `${short} If nobody has a card left, it is a draw.`,
    rules.ties === "war" &&
      rules.players > 2 &&
      "If all who tied are out, the other players fight for the pot.",
    `The pot goes under the winner’s deck, ${pickup}. Face-down cards are never shown.`,
    rules.at_limit === "draw"
      ? `Win every card to win the game. After ${limit} it is a draw.`
      : `Win every card, or have the most after ${limit}. A shared lead is a draw.`,
  ];
  return lines.filter((line) => typeof line === "string");
}
