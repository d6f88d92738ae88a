// The words for a game's name and its rules.
import catalog from "#catalog";
import * as words from "#words/games";
import { differences, isMoot, rulesOf, variantOf } from "../engine/options.js";
import { listed } from "./intl.js";

const LONGEST_TITLE = 29; // What a phone has room for.

/** @type {Record<PresetName | "learn", string>} */
const TITLES = words.titles;
/** @type {Record<string, Record<string, string>>} Each is short enough to follow a title. */
const HOUSE_RULES = words.afterTitle;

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
    if (name === "battle_limit") return endless ? words.endless : words.battles({ battles: limit });
    return HOUSE_RULES[name]?.[rules[name]] ?? words.houseRules({ rules: 1 });
  });
}

/** @type {(rules: Options, variant: string) => string} Such as "Speed: Addition". */
export function skillTitle(rules, variant) {
  const skill = variantOf(rulesOf({ score: rules.score }));
  const game = variantTitle(variant);
  if (skill === "classic" || skill === variant) return game;
  return words.withSkill({ game, skill: variantTitle(skill) });
}

/** @type {(rules: Options, variant?: string) => string} Such as "Speed, aces low". */
export function gameTitle(rules, variant = variantOf(rules)) {
  const house = houseRulesOf(rules, variant).filter(
    (each) => each !== HOUSE_RULES.score[rules.score],
  );
  const named = house.length > 1 ? [words.houseRules({ rules: house.length })] : house;
  const name = skillTitle(rules, variant);
  const titles = [named, [words.someHouseRules]].map((rest) => listed([name, ...rest], "unit"));
  return titles.find(({ length }) => length <= LONGEST_TITLE) ?? name;
}
