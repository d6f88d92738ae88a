// The words for a game's name and its rules.
import catalog from "#catalog";
import { differences, isMoot, rulesOf, variantOf } from "../engine/options.js";
import { counted } from "./words.js";

const LONGEST_TITLE = 29; // What a phone has room for.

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
  addition: "Addition",
  subtraction: "Subtraction",
  multiplication: "Multiplication",
  fractions: "Fractions",
};

/** @type {Record<string, Record<string, string>>} Each is short enough to follow a title. */
const HOUSE_RULES = {
  deck: {
    full: "52 cards",
    half: "half deck",
    numbers: "2 to 10",
    tens: "ace to 10",
    fives: "ace to 5",
  },
  ace: { low: "aces low", high: "aces high" },
  score: { sum: "sums", difference: "differences", product: "products", fraction: "fractions" },
  best: { lowest: "lowest wins" },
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

/** @type {(rules: Options, variant: string) => string} Such as "Speed: Addition". */
export function skillTitle(rules, variant) {
  const skill = variantOf(rulesOf({ score: rules.score }));
  const names = skill === "classic" ? [variant] : [...new Set([variant, skill])];
  return names.map(variantTitle).join(": ");
}

/** @type {(rules: Options, variant?: string) => string} Such as "Speed, aces low". */
export function gameTitle(rules, variant = variantOf(rules)) {
  const house = houseRulesOf(rules, variant).filter(
    (each) => each !== HOUSE_RULES.score[rules.score],
  );
  const named = house.length > 1 ? [counted(house.length, "house rule")] : house;
  const name = skillTitle(rules, variant);
  const titles = [named, ["house rules"]].map((rest) => [name, ...rest].join(", "));
  return titles.find(({ length }) => length <= LONGEST_TITLE) ?? name;
}
