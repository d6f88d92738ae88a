// A game that is being chosen: a variant, and the house rules that follow the player between them.
import {
  differences,
  fitsVariant,
  isMoot,
  OPTION_NAMES,
  optionsOf,
  rulesOf,
  variantOf,
} from "../engine/options.js";

/**
 * @typedef {object} Draft
 * @property {string} variant A preset's name, or "learn".
 * @property {Options} rules
 * @property {SomeOptions} house Also those that this variant overrules, since the next may not.
 */

/** @type {(rules: Options, names: OptionName[]) => SomeOptions} */
const only = (rules, names) => Object.fromEntries(names.map((name) => [name, rules[name]]));

/** @type {(rules: Options, variant?: string) => Draft} */
export function draftOf(rules, variant = variantOf(rules)) {
  const names = differences(rules, variant);
  // A game's length is two options, and one house rule.
  if (names.includes("battle_limit") || names.includes("at_limit"))
    names.push("battle_limit", "at_limit");
  return { variant, rules, house: only(rules, names) };
}

/** @type {(draft: Draft, variant: string) => Draft} */
export function withVariant(draft, variant) {
  if (variant === draft.variant) return draft;
  // Learn takes up the sums of the game that it follows.
  const options = optionsOf(variant, { score: draft.rules.score });
  return { ...draft, variant, rules: rulesOf(draft.house, options) };
}

/** @type {(draft: Draft, changes: Partial<Record<OptionName, unknown>>) => Draft} */
export function withOptions(draft, changes) {
  const rules = rulesOf(draft.rules, changes);
  if (!fitsVariant(rules, draft.variant)) return draftOf(rules);
  const untouched = Object.entries(draft.house).filter(([name]) => !(name in changes));
  const { house } = draftOf(rules, draft.variant);
  return { ...draft, rules, house: { ...Object.fromEntries(untouched), ...house } };
}

/** @type {(draft: Draft, lesson: SomeOptions) => Draft} Learn, with another score or level. */
export function withLesson({ rules, house }, lesson) {
  const { score, deck, ace, ...kept } = house;
  const options = optionsOf("learn", { score: rules.score, deck: rules.deck, ...lesson });
  return draftOf(rulesOf(options, kept, { players: rules.players }), "learn");
}

/** @type {(draft: Draft) => Draft} */
export const withoutHouseRules = ({ rules, variant }) =>
  draftOf(rulesOf(optionsOf(variant, rules), { players: rules.players }), variant);

/** @type {(draft: Draft) => Options} A house rule that is out of sight is left out of the game. */
export function rulesToDeal({ rules }) {
  const moot = OPTION_NAMES.filter((name) => isMoot(rules, name));
  return rulesOf(rules, only(rulesOf(optionsOf(variantOf(rules))), moot));
}
