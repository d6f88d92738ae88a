// The house rules as a form, for the New game sheet, a new room and the Odds page.
import catalog from "#catalog";
import * as words from "#words/form";
import { isMoot, PLAYER_COUNTS } from "../engine/options.js";
import { button, html, row, select, write } from "./dom.js";
import { houseRulesOf, variantTitle } from "./game-words.js";
import { listed } from "./intl.js";
import {
  draftOf,
  rulesToDeal,
  withOptions,
  withoutHouseRules,
  withVariant,
} from "./rules-draft.js";

/** @typedef {import("./rules-draft.js").Draft} Draft */

const LENGTHS = [10, 30, 100, 300];
const HOUSE_RULES = /** @type {const} */ ([
  "deck",
  "score",
  "best",
  "ace",
  "ties",
  "war_cards",
  "short_hand",
  "pickup",
]);
/** @type {{[Each in (typeof HOUSE_RULES)[number]]: Record<Options[Each], string>}} */
const VALUES = words.values;

/**
 * Options with no control here keep the value that they were given.
 * @param {(edit: (draft: Draft) => Draft) => void} change
 * @param {string[]} [hiddenValues]
 */
export function createHouseRules(change, hiddenValues = ["seat-order"]) {
  const options = HOUSE_RULES.map((name) => {
    /** @type {Record<string, string>} */
    const values = VALUES[name];
    const control = select([], { name });
    control.onchange = () => change((draft) => withOptions(draft, { [name]: control.value }));
    return {
      name,
      values: Object.entries(values),
      control,
      element: row(words.options[name], control),
    };
  });
  const length = select([], { name: "length" });
  length.onchange = () => {
    const [battle_limit, at_limit] = length.value.split(" ");
    change((draft) => withOptions(draft, { battle_limit, at_limit }));
  };

  const summary = html("summary", {}, words.houseRules);
  const rows = [...options.map(({ element }) => element), row(words.length, length)];
  const details = html("details", {}, summary, ...rows);
  const named = html("b");
  const note = html("p", { class: "small" }, named, " ", words.kept);
  function reset() {
    change(withoutHouseRules);
    summary.focus();
  }
  const attributes = { "data-action": "reset-rules", "aria-label": words.resetFully };
  const inForce = html("div", { class: "in-force" }, note, button(words.reset, reset, attributes));

  /** @type {(draft: Draft, leftOut?: OptionName) => void} */
  function show({ rules, variant }, leftOut) {
    for (const { name, values, control, element } of options) {
      const current = String(rules[name]);
      const offered = values.filter(([each]) => each === current || !hiddenValues.includes(each));
      offer(control, offered, current);
      const isTaken = name === leftOut || (variant === "learn" && isOfTheLesson(rules, name));
      element.hidden = isTaken || isMoot(rules, name);
    }
    offer(length, lengthsFor(rules), lengthOf(rules));
    const house = houseRulesOf(rules, variant);
    inForce.hidden = !house.length;
    write(
      named,
      listed(house, "unit").replace(/^./, (letter) => letter.toUpperCase()),
    );
  }

  return { element: html("div", { class: "house-rules" }, details, inForce), details, show };
}

/** @type {(rules: Options, name: OptionName) => boolean} Learn's own rows choose it. */
const isOfTheLesson = (rules, name) =>
  name === "score" || name === "deck" || catalog.learn_levels[rules.deck]?.[name] === rules[name];

/** @type {(control: HTMLSelectElement, choices: [string, string][], value: string) => void} */
function offer(control, choices, value) {
  const offered = [...control.options].map((option) => [option.value, option.text]);
  // A phone's picker may still be open on the options that are there.
  if (String(offered) !== String(choices)) control.replaceChildren(...select(choices).children);
  control.value = value;
}

/** @param {Options} rules */
const lengthOf = ({ battle_limit, at_limit }) => `${battle_limit} ${at_limit}`;

/** @param {Options} rules An address can ask for any length, so theirs is among them. */
function lengthsFor(rules) {
  const own = rules.at_limit === "draw" ? words.limitedThenDraw : words.limited;
  const lengths = new Map([
    [lengthOf(rules), own({ battles: rules.battle_limit })],
    [lengthOf(catalog.defaults), words.toTheEnd],
  ]);
  for (const battles of LENGTHS) lengths.set(`${battles} most-cards`, words.limited({ battles }));
  return [...lengths].sort(([one], [other]) => parseInt(one, 10) - parseInt(other, 10));
}

/**
 * A variant, the number of players and the house rules, in few rows.
 * @param {Options} initial
 * @param {string[]} presets
 * @param {string[]} [hiddenValues]
 */
export function createRulesForm(initial, presets, hiddenValues) {
  let draft = draftOf(initial);
  /** @type {OptionName | undefined} */
  let leftOut;
  const preset = select(
    presets.map((name) => [name, variantTitle(name)]),
    { name: "preset" },
  );
  const players = select(
    PLAYER_COUNTS.map((count) => [count, String(count)]),
    { name: "players" },
  );
  const house = createHouseRules(change, hiddenValues);

  /** @param {(draft: Draft) => Draft} edit */
  function change(edit) {
    draft = edit(draft);
    preset.value = draft.variant;
    players.value = String(draft.rules.players);
    house.show(draft, leftOut);
  }

  preset.onchange = () => change(() => withVariant(draft, preset.value));
  players.onchange = () => change(() => withOptions(draft, { players: players.value }));
  change(() => draft);
  const rows = [row(words.game, preset), row(words.players, players), house.element];
  return {
    element: html("div", {}, ...rows),
    rules: () => rulesToDeal(draft),

    /** @type {(rules: Options, without?: OptionName) => void} */
    show(rules, without) {
      leftOut = without;
      change(() => draftOf(rules));
    },
  };
}
