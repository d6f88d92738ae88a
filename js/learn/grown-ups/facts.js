import * as words from "#words/reports";
import { html } from "../../ui/dom.js";

/** @type {(report: LessonReport) => HTMLElement} What the child missed, the most often first. */
export function hardFacts({ misses }) {
  if (!misses.length) return html("p", {}, words.noHardFacts);
  const items = misses.map(({ fact, times }) => {
    const often = times > 1 ? [" ", html("small", {}, words.missed({ times }))] : [];
    return html("li", {}, html("b", { dir: "ltr" }, fact), ...often);
  });
  return html("ul", { class: "hard-facts", "aria-label": words.columns.hardFacts }, ...items);
}
