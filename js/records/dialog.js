// The Records dialog, and its button in the menu.
import catalog from "#catalog";
import * as words from "#words/records";
import { addressOf } from "../browser/address.js";
import { rulesOf } from "../engine/options.js";
import { closeDialogs, confirm } from "../ui/dialogs.js";
import { button, find, html, icon } from "../ui/dom.js";
import { variantTitle } from "../ui/game-words.js";
import { createDialog } from "../ui/late-dialog.js";

/** @import {Category} from "./feats.js" */

/** @type {(context: Context, bests: ReturnType<typeof import("./bests.js").openBests>) => void} */
export function addDialog({ store, storage, query: { slot }, signal }, bests) {
  const { dialog, body } = createDialog("records", words.title, { class: "narrow" });
  const opener = button(words.title, open, { "data-action": "records" });

  function open() {
    closeDialogs();
    draw();
    dialog.showModal();
    body.focus();
  }

  async function clear() {
    if (!(await confirm(words.askToClear))) return;
    bests.clear();
    draw();
    body.focus();
  }

  /** The game on the table first, and the rest in the order of the presets. */
  function categories() {
    const view = store.state.update?.view;
    const presets = Object.keys(catalog.presets);
    /** @param {Category} category */
    const place = ({ preset, players }) =>
      preset === view?.preset && players === view.seats.length ? -1 : presets.indexOf(preset);
    const known = bests.categories().filter(({ preset }) => presets.includes(preset));
    return known.sort((one, other) => place(one) - place(other));
  }

  /** @param {Category} category */
  function section(category) {
    const [game, { players }] = [variantTitle(category.preset), category];
    const title = players > 2 ? words.withPlayers({ game, players }) : game;
    const rules = rulesOf(catalog.presets[category.preset], { players });
    // With no storage, leaving this page would lose its game.
    const link = { class: "button", target: !storage.hasAll() && "_blank" };
    const rows = bests.of(category).map(({ kind, value, deal }) => {
      const href = addressOf({ rules }, { deal, slot });
      const name = html("span", { class: "small" }, words.names[kind]);
      return html(
        "li",
        {},
        html("p", {}, name, " ", html("b", {}, words.amounts[kind]({ value }))),
        html(
          "a",
          { ...link, href, "aria-label": words.replayOf({ kind, game: title }) },
          words.replay,
        ),
      );
    });
    return html("section", {}, html("h3", {}, title), html("ul", {}, ...rows));
  }

  function draw() {
    const [sections, someUnread] = [categories().map(section), bests.someUnread()];
    const none = [icon("crown"), html("h3", {}, words.none), html("p", {}, words.invitation)];
    const notes = [words.whatCounts, ...(someUnread ? [words.someUnread] : [])];
    body.replaceChildren(
      ...(sections.length ? sections : [html("div", { class: "none" }, ...none)]),
      ...notes.map((note) => html("p", { class: "small" }, note)),
    );
    if (sections.length || someUnread) body.append(button(words.clear, clear));
  }

  find("#menu .buttons").append(opener);
  document.body.append(dialog);
  signal.addEventListener("abort", () => {
    dialog.close();
    for (const part of [dialog, opener]) part.remove();
  });
}
