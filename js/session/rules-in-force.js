// The rules of the game on the table, in the Rules dialog.
import { controlWords } from "../ui/control-words.js";
import { find, html, write } from "../ui/dom.js";
import { gameTitle } from "../ui/game-words.js";
import { rulesInForce } from "./rules-words.js";

/** @param {Store} store Only a dialog shows them, so they cost nothing during play. */
export function drawRules(store) {
  store.watch(["away", "update", "overrides"], ({ away, update, overrides }) => {
    if (!away || !update) return;
    const { rules } = update.view;
    write(find("#rules-title"), controlWords.howToPlay(overrides.title ?? gameTitle(rules)));
    const lines = rulesInForce(rules, overrides.rule);
    find("#rules-in-force").replaceChildren(...lines.map((line) => html("li", {}, line)));
  });
}
