// Sets of rule options. What they mean is the engine's business; it only lists them for us.
import catalog from "#catalog";

export const OPTION_NAMES = /** @type {OptionName[]} */ (Object.keys(catalog.defaults));
export const PLAYER_COUNTS = /** @type {number[]} */ (catalog.options.players);

/** @type {(name: OptionName, text: string) => string | number | undefined} */
export function optionValue(name, text) {
  const allowed = catalog.options[name];
  if (Array.isArray(allowed)) return allowed.find((value) => String(value) === text);
  const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  return number >= allowed.min && number <= allowed.max ? number : undefined;
}

/**
 * Later layers win. Each option stands alone, so rules that another release stored keep all that
 * this one knows, and the default serves for the rest.
 * @type {(...layers: Partial<Record<OptionName, unknown>>[]) => Options}
 */
export function rulesOf(...layers) {
  const given = Object.assign({}, ...layers);
  const rules = OPTION_NAMES.map((name) => [
    name,
    optionValue(name, String(given[name])) ?? catalog.defaults[name],
  ]);
  return Object.fromEntries(rules);
}

/** @type {(rules: Options) => string | null} */
export const presetOf = (rules) =>
  catalog.preset_names[catalog.preset_options.map((name) => rules[name]).join()] ?? null;

/** @type {(rules: Options, values: SomeOptions) => boolean} */
const has = (rules, values) =>
  OPTION_NAMES.every((name) => !(name in values) || rules[name] === values[name]);

/** @type {(rules: Options, variant: string) => boolean} Classic and Learn take any rules. */
export const fitsVariant = (rules, variant) =>
  catalog.variants.every(({ name, marks }) => name !== variant || has(rules, marks));

/** @type {(rules: Options) => string} The preset that they are, but for any house rules. */
export const variantOf = (rules) =>
  catalog.variants.find(({ marks }) => has(rules, marks))?.name ?? "classic";

/** @type {(lesson: SomeOptions) => SomeOptions} Where Learn starts, with that score and level. */
export function learnOptions({ score = catalog.defaults.score, deck }) {
  const maths = score !== catalog.defaults.score && catalog.presets[variantOf(rulesOf({ score }))];
  return { score, ...(maths || catalog.learn_start), ...catalog.learn_levels[deck ?? ""] };
}

/** @type {(variant: string, rules?: SomeOptions) => SomeOptions} What house rules are measured from. */
export const optionsOf = (variant, rules = {}) =>
  variant === "learn" ? learnOptions(rules) : catalog.presets[variant];

/** @type {(rules: Options, name: OptionName) => boolean} */
export const isMoot = (rules, name) =>
  name in catalog.moot_when && has(rules, catalog.moot_when[name]);

/** @type {(rules: Options, variant: string) => OptionName[]} */
export function differences(rules, variant) {
  const usual = rulesOf(optionsOf(variant, rules));
  return OPTION_NAMES.filter((name) => name in rules && rules[name] !== usual[name]);
}
