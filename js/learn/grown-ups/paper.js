// Reports on one page of paper: one in full, or several as a table.

import * as words from "#words/reports";
import { html, set } from "../../ui/dom.js";
import { hardFacts } from "./facts.js";
import { dateOf, levelOf, scoreOf, skillOf } from "./words.js";

// As many as fit in two lines of a row.
const FACTS_IN_A_ROW = 3;
const HEADINGS = /** @type {const} */ (["date", "name", "level", "skill", "right"]);

/** @param {LessonReport} report One for each of the headings. */
const entriesOf = (report) => [
  dateOf(report),
  html("bdi", {}, report.name),
  levelOf(report),
  skillOf(report),
  scoreOf(report),
];

/** @param {LessonReport} report */
function inFull(report) {
  const pairs = entriesOf(report).flatMap((entry, place) => [
    html("dt", {}, words.columns[HEADINGS[place]]),
    html("dd", {}, entry),
  ]);
  return [
    html("h1", {}, words.paperForOne),
    html("dl", {}, ...pairs),
    html("h2", {}, words.columns.hardFacts),
    hardFacts(report),
  ];
}

/** @param {LessonReport} report */
function rowOf(report) {
  const facts = report.misses.slice(0, FACTS_IN_A_ROW).map(({ fact }) => fact);
  const more = report.misses.length - facts.length;
  const hardest = [...facts, ...(more ? [words.moreFacts({ facts: more })] : [])];
  const listed = html(
    "span",
    { class: "few" },
    ...hardest.map((each) => html("span", { dir: "auto" }, each)),
  );
  const cells = [...entriesOf(report), listed].map((each) => html("td", {}, html("div", {}, each)));
  return html("tr", {}, ...cells);
}

/** @param {LessonReport[]} reports */
function asTable(reports) {
  const headings = /** @type {const} */ ([...HEADINGS, "hardFacts"]).map((name) =>
    html("th", {}, words.columns[name]),
  );
  const table = html("table", {}, html("tr", {}, ...headings), ...reports.map(rowOf));
  return [html("h1", {}, words.paperForAll), table];
}

/** @param {LessonReport[]} reports What the browser prints from now on. With none, the page. */
export function putOnPaper(reports) {
  document.querySelector("#paper")?.remove();
  set(document.documentElement, { "data-paper": reports.length > 0 });
  if (!reports.length) return;
  const parts = reports.length > 1 ? asTable(reports) : inFull(reports[0]);
  document.body.append(html("div", { id: "paper" }, ...parts));
}
