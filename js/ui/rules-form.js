// The house rules as a form, for the New game sheet, a new room and the Odds page.
import catalog from "#catalog";
import { PLAYER_COUNTS, presetOf, rulesOf } from "../engine/options.js";
import { html, row, select } from "./dom.js";
import { optionWords, presetTitle, sheetWords, tableWords } from "./words.js";

const LENGTHS = [10, 30, 100, 300];

/**
 * Options with no control here keep the value that they were given.
 * @param {Options} initial
 * @param {(rules: Options) => void} onChange
 * @param {string[]} [hiddenValues]
 */
export function createHouseRules(initial, onChange, hiddenValues = ["seat-order"]) {
  let rules = initial;
  const element = html("div");

  /** @param {Record<string, string>} changes */
  function change(changes) {
    rules = rulesOf(rules, changes);
    onChange(rules);
  }

  /** @param {Options} next */
  function show(next) {
    rules = next;
    const rows = Object.entries(optionWords).map(([option, [label, values]]) => {
      const name = /** @type {keyof Options} */ (option);
      const offered = Object.entries(values).filter(
        ([value]) => value === rules[name] || !hiddenValues.includes(value),
      );
      const control = select(offered, { name });
      control.value = String(rules[name]);
      control.onchange = () => change({ [name]: control.value });
      return row(label, control);
    });
    element.replaceChildren(...rows, row(sheetWords.length, lengthControl()));
  }

  function lengthControl() {
    const { battle_limit: longest, at_limit: usual } = catalog.defaults;
    const current = `${rules.battle_limit} ${rules.at_limit}`;
    const lengths = new Map([
      [current, sheetWords.limited(rules.battle_limit, rules.at_limit)],
      [`${longest} ${usual}`, sheetWords.toTheEnd],
    ]);
    for (const limit of LENGTHS) lengths.set(`${limit} most-cards`, sheetWords.limited(limit, ""));
    const ordered = [...lengths].sort(([one], [other]) => parseInt(one, 10) - parseInt(other, 10));
    const control = select(ordered, { name: "length" });
    control.value = current;
    control.onchange = () => {
      const [battle_limit, at_limit] = control.value.split(" ");
      change({ battle_limit, at_limit });
    };
    return control;
  }

  show(initial);
  return { element, show };
}

/**
 * A preset, the number of players and the house rules, in few rows.
 * @type {(initial: Options, presets: string[], hiddenValues?: string[]) => {element: HTMLElement, rules: () => Options}}
 */
export function createRulesForm(initial, presets, hiddenValues) {
  let rules = initial;
  /** @type {[string, string][]} */
  const names = presets.map((name) => [name, presetTitle(name)]);
  const preset = select([...names, ["", tableWords.houseRules]], { name: "preset" });
  const players = select(
    PLAYER_COUNTS.map((count) => [count, String(count)]),
    { name: "players" },
  );

  /** @param {Options} next */
  function take(next) {
    rules = { ...next, players: Number(players.value) };
    preset.value = presetOf(rules) ?? "";
  }

  const house = createHouseRules(initial, take, hiddenValues);
  const details = html("details", {}, html("summary", {}, tableWords.houseRules), house.element);
  players.value = String(initial.players);
  take(initial);
  players.onchange = () => take(rules);
  preset.onchange = () => {
    if (!preset.value) details.open = true;
    else {
      take(rulesOf(catalog.presets[preset.value]));
      house.show(rules);
    }
  };
  const rows = [row(sheetWords.game, preset), row(sheetWords.players, players), details];
  return { element: html("div", {}, ...rows), rules: () => rules };
}
