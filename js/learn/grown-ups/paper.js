// Reports on one page of paper: one in full, or several as a table.
import { html, set } from "../../ui/dom.js";
import { hardFacts } from "./facts.js";
import { levelOf, skillOf, reportWords as words } from "./words.js";

// As many as fit in two lines of a row.
const FACTS_IN_A_ROW = 3;

/** @param {LessonReport} report One for each of `words.headings`. */
const entriesOf = (report) => [
  words.date(report.began),
  html("bdi", {}, report.name),
  levelOf(report),
  skillOf(report),
  report.finished ? words.score(report) : words.unfinishedScore(report),
];

/** @param {LessonReport} report */
function inFull(report) {
  const pairs = entriesOf(report).flatMap((entry, place) => [
    html("dt", {}, words.headings[place]),
    html("dd", {}, entry),
  ]);
  return [
    html("h1", {}, words.paperForOne),
    html("dl", {}, ...pairs),
    html("h2", {}, words.hardFacts),
    hardFacts(report),
  ];
}

/** @param {LessonReport} report */
function rowOf(report) {
  const facts = report.misses.slice(0, FACTS_IN_A_ROW).map(({ fact }) => fact);
  const more = report.misses.length - facts.length;
  const hardest = [...facts, ...(more ? [words.more(more)] : [])];
  const listed = html("span", { class: "few" }, ...hardest.map((each) => html("span", {}, each)));
  const cells = [...entriesOf(report), listed].map((each) => html("td", {}, html("div", {}, each)));
  return html("tr", {}, ...cells);
}

/** @param {LessonReport[]} reports */
function asTable(reports) {
  const headings = [...words.headings, words.hardFacts].map((heading) => html("th", {}, heading));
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
