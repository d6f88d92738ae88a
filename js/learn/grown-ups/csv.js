// Reports for a spreadsheet.

import * as words from "#words/reports";
import { downloadCsv } from "../../ui/download.js";
import { plain } from "../../ui/intl.js";
import { levelOf, skillOf } from "./words.js";

// Without it, Excel reads "×" and any accent in the wrong encoding.
const BYTE_ORDER_MARK = "\ufeff";
const COLUMNS = /** @type {const} */ ([
  "date",
  "time",
  "name",
  "level",
  "skill",
  "right",
  "questions",
  "finished",
  "hardFacts",
]);
const FORMULA = /^\s*[=+\-@]/;
const NUMBER_OR_DATE = /^[\s.(]*\d|^\s*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W+\d/i;

/** @type {(text: string, ...misread: RegExp[]) => string} A leading apostrophe keeps it text. */
function cell(text, ...misread) {
  const guard = [FORMULA, ...misread].some((pattern) => pattern.test(text)) ? "'" : "";
  return `"${guard}${text.replaceAll('"', '""')}"`;
}

/** @param {number} time Gives its date and time of day on this device, as ISO 8601 writes them. */
function dateAndTime(time) {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).split("T");
}

/** @param {LessonReport} report */
const rowOf = (report) => [
  ...dateAndTime(report.began),
  cell(report.name, NUMBER_OR_DATE),
  cell(levelOf(report)),
  cell(plain(skillOf(report))),
  report.right_first_time,
  report.questions,
  cell(report.finished ? words.yes : words.no),
  // Each has its count, so that not even a lone "3/4" reads as a date.
  cell(report.misses.map(({ fact, times }) => `${fact} (${times})`).join(", ")),
];

/** @param {LessonReport[]} reports */
export function csvOf(reports) {
  const rows = [COLUMNS.map((name) => cell(words.columns[name])), ...reports.map(rowOf)];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.join(",")}\r\n`).join("");
}

/** @param {LessonReport[]} reports The latest first. */
export function download(reports) {
  const [date] = dateAndTime(reports[0].began);
  downloadCsv(`war-report${reports.length > 1 ? "s" : ""}-${date}.csv`, [csvOf(reports)]);
}
