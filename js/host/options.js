// Sets of rule options. What they mean is the engine's business; it only lists them for us.
import catalog from "#catalog";

/** @typedef {import("../types/engine").Rules} Rules */

export const OPTION_NAMES = /** @type {(keyof Rules)[]} */ (Object.keys(catalog.defaults));

/** @type {(name: keyof Rules, text: string) => string | number | undefined} */
export function optionValue(name, text) {
  const allowed = catalog.options[name];
  if (Array.isArray(allowed)) return allowed.find((value) => String(value) === text);
  const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  return number >= allowed.min && number <= allowed.max ? number : undefined;
}

/** @param {any} rules */
export const areRules = (rules) =>
  OPTION_NAMES.every((name) => {
    const value = rules?.[name];
    return value !== undefined && optionValue(name, String(value)) === value;
  });

/** @type {(...layers: Partial<Rules>[]) => Rules} */
export const rulesOf = (...layers) => Object.assign({}, catalog.defaults, ...layers);

/** @type {(rules: Rules, base?: Rules) => (keyof Rules)[]} */
export const changedOptions = (rules, base = catalog.defaults) =>
  OPTION_NAMES.filter((name) => rules[name] !== base[name]);

/** @param {Rules} rules */
export const presetOf = (rules) =>
  Object.keys(catalog.presets).find(
    (name) =>
      !changedOptions(rules, rulesOf(catalog.presets[name], { players: rules.players })).length,
  ) ?? null;
