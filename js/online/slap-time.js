// Time to slap, as one of a room's rules.
import catalog from "#catalog";
import * as words from "#words/form";
import { row, select } from "../ui/dom.js";

/** @param {Options} rules With no computer at the table, only Slap War has a time to stretch. */
export const hasSlapTime = (rules) => rules.slap === "patterns";

export function createSlapTime() {
  /** @type {Record<number, string>} */
  const labels = words.slapTimes;
  const choices = catalog.slap_times.map((times) => [times, labels[times]]);
  const control = select(/** @type {[number, string][]} */ (choices), { name: "slap-time" });
  const element = row(words.slapTime, control);
  return {
    element,
    chosen: () => Number(control.value),
    /** @param {number} times */
    choose(times) {
      control.value = String(times);
    },
    /** @param {Options | undefined} rules */
    offerFor(rules) {
      element.hidden = !rules || !hasSlapTime(rules);
    },
  };
}
