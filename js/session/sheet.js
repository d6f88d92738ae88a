// The New game sheet.
import catalog from "#catalog";
import { PLAYER_COUNTS as counts, presetOf, rulesOf } from "../engine/options.js";
import { dialog } from "../ui/dialogs.js";
import { action, find, findAll, html, select, write } from "../ui/dom.js";
import { createHouseRules } from "../ui/rules-form.js";
import { presetWords, seatWords, sheetWords } from "../ui/words.js";

/**
 * @param {Engine} engine
 * @param {(setup: Setup) => void} onDeal
 */
export function createSheet(engine, onDeal) {
  let rules = catalog.defaults;
  let learn = false;
  let estimating = false;

  /** @param {SomeOptions} next */
  function change(next, players = rules.players) {
    rules = rulesOf(next, { players });
    draw();
  }

  for (const [name, [title, line]] of Object.entries(presetWords)) {
    const card = radio("preset", name, html("b", {}, title), " ", line);
    card.className = "preset";
    card.onchange = () => {
      learn = name === "learn";
      change(learn ? catalog.learn : catalog.presets[name]);
      house.show(rules);
    };
    find("#presets").append(card);
  }

  for (const players of counts) {
    const choice = radio("players", players, String(players));
    choice.onchange = () => change(rules, players);
    find("#players").append(choice);
  }
  /** @type {HTMLInputElement[]} */
  const radios = findAll('#sheet [type="radio"]');

  const sitters = Array.from({ length: Math.max(...counts) }, (_, index) => sitterRow(index + 1));
  find("#sitters").append(...sitters.map(({ element }) => element));

  const house = createHouseRules(rules, change);
  find("#house-rules").append(house.element);

  /** @returns {Setup} */
  const chosen = () => ({
    rules,
    learn,
    seats: sitters.slice(0, rules.players).map(({ name, kind }) => ({
      name: name.value,
      computer: kind.value === "computer",
    })),
  });

  function draw() {
    const values = [learn ? "learn" : presetOf(rules), String(rules.players)];
    for (const input of radios) input.checked = values.includes(input.value);
    for (const [index, { element }] of sitters.entries()) element.hidden = index >= rules.players;
    find("#ask-more").hidden = !learn;
    drawEstimate();
  }

  /** One at a time, so that browsing the presets does not queue work ahead of the first flip. */
  async function drawEstimate() {
    write(find("#estimate"), engine.isReady() ? sheetWords.estimating : sheetWords.loading);
    if (estimating) return;
    estimating = true;
    const asked = rules;
    /** @type {Estimate | Refusal} */
    const answer = await engine.call(
      /** @satisfies {EstimateRequest} */ ({ op: "estimate", rules, learn }),
    );
    estimating = false;
    if (asked === rules)
      write(find("#estimate"), "error" in answer ? "" : sheetWords.estimate(answer));
    else if (dialog("sheet").open) drawEstimate();
  }

  action("deal").onclick = () => onDeal(chosen());
  action("play-classic").onclick = () =>
    onDeal({ ...chosen(), learn: false, rules: rulesOf({ players: rules.players }) });

  /** @param {Setup} current Its `seats` describe every seat that could be added. */
  return function open(current) {
    ({ rules, learn } = current);
    for (const [index, { name, kind }] of sitters.entries()) {
      name.value = current.seats[index].name;
      kind.value = current.seats[index].computer ? "computer" : "person";
    }
    house.show(rules);
    draw();
    dialog("sheet").showModal();
  };
}

/** @type {(name: string, value: string | number, ...label: (Node | string)[]) => HTMLElement} */
const radio = (name, value, ...label) =>
  html("label", {}, html("input", { type: "radio", name, value }), html("span", {}, ...label));

/** @param {number} seat */
function sitterRow(seat) {
  const name = html("input", {
    type: "text",
    dir: "auto",
    autocomplete: "off",
    maxlength: catalog.max_name_length,
    placeholder: seatWords.player(seat),
    "aria-label": sheetWords.nameOf(seat),
  });
  const kind = select(
    [
      ["person", sheetWords.person],
      ["computer", seatWords.computer],
    ],
    { "aria-label": sheetWords.kindOf(seat) },
  );
  return { name, kind, element: html("div", { class: "sitter" }, name, kind) };
}
