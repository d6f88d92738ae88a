// The rules of the game on the table, in the Rules dialog.
import catalog from "#catalog";
import * as words from "#words/rules";
import { find, html, write } from "../ui/dom.js";
import { gameTitle } from "../ui/game-words.js";
import { rulesInForce } from "./rules-words.js";

/** @param {Store} store Only a dialog shows them, so they cost nothing during play. */
export function drawRules(store) {
  store.watch(["away", "update", "overrides"], ({ away, update, overrides }) => {
    if (!away) return;
    const rules = update?.view.rules ?? catalog.defaults;
    write(find("#rules-title"), words.title({ game: overrides.title ?? gameTitle(rules) }));
    const lines = rulesInForce(rules, overrides.rule);
    find("#rules-in-force").replaceChildren(...lines.map((line) => html("li", {}, line)));
  });
}
