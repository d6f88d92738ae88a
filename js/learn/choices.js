// What the child answers with: the cards themselves, Same, or one of three numbers.

import * as words from "#words/learn";
import { find, findAll, html, set, svg } from "../ui/dom.js";
import { playOf } from "./help.js";

// Level scales. An equals sign beside two different cards would be a false statement.
const SCALES = "M24 5v26M15 31h18M8 9h32M8 9 2 21q6 6 12 0zM40 9l-6 12q6 6 12 0z";

/** @type {(choice: Choice, attributes: Attributes, ...label: (Node | string)[]) => HTMLElement} */
const choiceButton = (choice, attributes, ...label) =>
  html("button", { type: "button", "data-choice": choice, ...attributes }, ...label);

/** @type {(view: View, question: Question) => HTMLElement[]} Those that are not on the cards. */
export function offerChoices(view, { kind, choices }) {
  if (kind === "more") return choices.map(numberButton);
  for (const seat of choices.filter((choice) => choice !== "same")) {
    const { card, cards, working } = playOf(view, seat);
    const laid = find(`[data-card="${card}"]`);
    const play = working ?? view.values[card];
    const label = words.choice({ play, best: view.rules.best, many: choices.length > 3 });
    laid.setAttribute("role", "group");
    laid.append(
      choiceButton(seat, { class: "pick", "aria-label": label, "data-cards": cards?.length }),
    );
  }
  const scales = svg(
    "svg",
    { viewBox: "0 0 48 34", "aria-hidden": "true" },
    svg("path", { d: SCALES }),
  );
  return [choiceButton("same", { class: "answer same" }, scales, words.same)];
}

/** @param {Choice} number */
function numberButton(number) {
  const dots = Array.from({ length: Number(number) }, () => html("i"));
  const picture = html("span", { class: "dots" }, ...dots);
  return choiceButton(number, { class: "answer number" }, String(number), picture);
}

/** @type {(mark: string, choices: Choice[]) => void} */
export function markChoices(mark, choices) {
  for (const button of findAll("[data-choice]"))
    set(button, { [mark]: choices.map(String).includes(button.dataset.choice ?? "") });
}

export function withdrawPicks() {
  for (const pick of findAll(".pick")) {
    pick.parentElement?.setAttribute("role", "img");
    pick.remove();
  }
}
