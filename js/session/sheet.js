// The New game sheet.
import catalog from "#catalog";
import css from "#sheetStyle";
import * as words from "#words/sheet";
import { PLAYER_COUNTS } from "../engine/options.js";
import { createSlapTime } from "../online/slap-time.js";
import { closeDialogs, dialog } from "../ui/dialogs.js";
import { action, find, html, write } from "../ui/dom.js";
import { gameTitle } from "../ui/game-words.js";
import { addStyles } from "../ui/late-styles.js";
import { draftOf, rulesToDeal, withOptions, withVariant } from "../ui/rules-draft.js";
import { createHouseRules } from "../ui/rules-form.js";
import { createLessonForm } from "./lesson-form.js";
import { createSitters } from "./sitters.js";
import { createVariantTiles } from "./variant-tiles.js";

/** @typedef {import("../ui/rules-draft.js").Draft} Draft */

/**
 * @param {Parts} parts
 * @param {(setup: Setup) => void} onDeal
 */
export function createSheet({ store, engine }, onDeal) {
  addStyles(css);
  const sheet = dialog("sheet");
  let draft = draftOf(catalog.defaults);
  let estimating = false;
  /** @type {Proposing | undefined} */
  let proposing;

  const tiles = createVariantTiles((variant) => change(() => withVariant(draft, variant)));
  const counts = PLAYER_COUNTS.map((players) => {
    const input = html("input", { type: "radio", name: "players", value: players });
    input.onchange = () => change(() => withOptions(draft, { players }));
    find("#players").append(html("label", {}, input, html("span", {}, String(players))));
    return input;
  });
  const sitters = createSitters(store, draw);
  const house = createHouseRules(change);
  const lesson = createLessonForm(store, change);
  find("#players-title").parentElement?.before(lesson.element);
  find("#presets").append(...tiles.elements);
  find("#sitters").append(...sitters.map(({ element }) => element));
  find("#house-rules").append(house.element);
  const slapTime = createSlapTime();
  find("#house-rules").before(slapTime.element);

  /** @returns {Setup} */
  const chosen = () => ({
    rules: rulesToDeal(draft),
    learn: draft.variant === "learn",
    seats: sitters.slice(0, draft.rules.players).map((sitter) => sitter.chosen()),
  });

  /** @param {(draft: Draft) => Draft} edit */
  function change(edit) {
    draft = edit(draft);
    draw();
    if (proposing) write(find("#estimate"), proposing.note);
    else drawEstimate();
  }

  function draw() {
    const { rules, learn, seats } = chosen();
    tiles.show(draft.variant);
    house.show(draft);
    const fewest = proposing?.fewestPlayers ?? PLAYER_COUNTS[0];
    for (const input of counts) {
      input.checked = input.value === String(rules.players);
      input.disabled = Number(input.value) < fewest;
    }
    find("#fewest-players").hidden = fewest === PLAYER_COUNTS[0];
    write(find("#fewest-players"), words.fewest({ seated: fewest }));
    slapTime.offerFor(proposing && rules);
    for (const [index, { element }] of sitters.entries()) element.hidden = index >= rules.players;
    const people = proposing ? [] : seats.filter(({ computer }) => !computer);
    find("#sheet-seating").hidden = people.length < 2;
    lesson.show(draft, !proposing);
    write(find("#chosen-game"), gameTitle(rules, learn ? "learn" : undefined));
  }

  /** One at a time, so that browsing the games does not queue work ahead of the first flip. */
  async function drawEstimate() {
    write(find("#estimate"), engine.isReady() ? words.estimating : words.loading);
    if (estimating) return;
    estimating = true;
    const asked = draft;
    const { rules, learn } = chosen();
    /** @type {Estimate | Refusal} */
    const answer = await engine.call(
      /** @satisfies {EstimateRequest} */ ({ op: "estimate", rules, learn }),
    );
    estimating = false;
    const line = "error" in answer ? "" : words.estimate({ ...answer, orMore: answer.or_more });
    if (asked === draft) write(find("#estimate"), line);
    else if (sheet.open && !proposing) drawEstimate();
  }

  action("deal").onclick = () => {
    if (!proposing) return onDeal(chosen());
    closeDialogs();
    proposing.propose({ rules: chosen().rules, slap_time: slapTime.chosen() });
  };
  // The room that it was opened for has gone, or has dealt again.
  store.watch(["update"], ({ update }, before) => {
    if (proposing && update?.view.id !== before.update?.view.id) sheet.close();
  });

  /**
   * @param {Setup} current Its `seats` describe every seat that could be added.
   * @param {string} [variant] To choose in place of the current one.
   */
  return function open({ rules, learn, seats }, variant) {
    proposing = store.state.overrides.proposing?.();
    const playing = draftOf(proposing?.rules ?? rules, learn ? "learn" : undefined);
    find("#sitters").hidden = Boolean(proposing);
    write(action("deal"), proposing?.label ?? words.deal);
    slapTime.choose(proposing?.slap_time ?? 1);
    for (const [index, sitter] of sitters.entries()) sitter.show(seats[index]);
    change(() => withVariant(playing, variant ?? playing.variant));
    tiles.open(draft.variant, proposing ? ["learn"] : []);
    house.details.open = false;
    sheet.showModal();
    find(".body", sheet).scrollTop = 0;
  };
}
