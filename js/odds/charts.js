// A chart with its heading, key and table. A library would cost more bytes than this whole page.
import * as words from "#words/oddsCharts";
import { html, svg } from "../ui/dom.js";

/** @param {Chart} parts */
export function chart({ title, key = [], picture, story, note, table: [columns, ...rows] }) {
  const head = html("tr", {}, ...columns.map((name) => html("th", { scope: "col" }, name)));
  const body = rows.map(([name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...cells.map((cell) => html("td", {}, cell)),
    ),
  );
  const table = html(
    "table",
    { "aria-label": title },
    html("thead", {}, head),
    html("tbody", {}, ...body),
  );
  const figure = html(
    "figure",
    {},
    html("h3", {}, title),
    html("p", { class: "key", "aria-hidden": "true" }, ...key.map(keyEntry)),
    picture,
    html("p", { class: "story" }, story ?? ""),
    html("p", { class: "small" }, note ?? ""),
  );
  return html(
    "div",
    { class: "chart" },
    figure,
    html("details", {}, html("summary", {}, words.showTable), table),
  );
}

/** @param {NonNullable<Chart["key"]>[number]} entry */
function keyEntry([name, kind, series]) {
  const d = kind === "line" ? "M0 6H24" : "M4 0H20V12H4Z";
  const mark = svg("path", { class: kind, "data-series": series, d });
  return html("span", {}, svg("svg", { viewBox: "0 0 24 12" }, mark), html("bdi", {}, name));
}

/** @type {(rows: {label: string, share: number, value: string, series?: number}[], most?: number) => Element} */
export const bars = (rows, most = 1) =>
  html(
    "div",
    { class: "bars", dir: "ltr", "aria-hidden": "true" },
    ...rows.flatMap(({ label, share, value, series = 1 }) => {
      const bar = { class: "bar", "data-series": series, height: "100%" };
      return [
        html("span", {}, html("bdi", {}, label)),
        svg("svg", {}, svg("rect", { ...bar, width: `${(100 * share) / most || 0}%` })),
        html("b", {}, html("bdi", {}, value)),
      ];
    }),
  );

/** @type {(name: string, title: string, ...content: Element[]) => Element} */
export const fold = (name, title, ...content) =>
  html("details", { class: "panel", "data-fold": name }, html("summary", {}, title), ...content);
