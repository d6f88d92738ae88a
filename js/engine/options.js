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
