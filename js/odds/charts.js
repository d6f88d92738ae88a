// Two kinds of chart, each with the table that says the same. A library would cost more bytes
// than this whole page.
import { html, setVariables, svg } from "../ui/dom.js";
import { number, oddsWords as words } from "./words.js";

const [WIDTH, HEIGHT] = [320, 110];

/** @type {(title: string, note: string, picture: Element, rows: string[][]) => HTMLElement} */
export function chart(title, note, picture, [columns, ...rows]) {
  picture.setAttribute("aria-hidden", "true");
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
  return html(
    "section",
    { class: "chart" },
    html("h3", {}, title),
    html("p", { class: "small" }, note),
    picture,
    html("details", {}, html("summary", {}, words.table), table),
  );
}

/** @param {Spread} spread Its bins as shares for each unit of width, so that any two compare. */
function densities({ histogram: bins }) {
  const width = bins.length > 1 ? bins[1].from : 1;
  const total = bins.reduce((sum, { games }) => sum + games, 0);
  return bins.map(({ from, games }) => ({ from, width, height: games / total / width }));
}

/** @type {(spread: Spread, compared: Spread[]) => Element} All of `compared` share its axes. */
export function histogram(spread, compared) {
  // One where every game is alike, as for wars under Suits, would flatten the others.
  const all = compared.filter((each) => each === spread || each.sd).flatMap(densities);
  const right = Math.max(...all.map(({ from, width }) => from + width));
  const top = Math.max(...all.map(({ height }) => height));
  /** @param {number} value */
  const x = (value) => (value / right) * WIDTH;
  const columns = densities(spread).map(({ from, width, height }) => {
    const tall = (height / top) * HEIGHT;
    return svg("rect", { x: x(from), width: x(width) * 0.9, y: HEIGHT - tall, height: tall });
  });
  const power = 10 ** Math.floor(Math.log10(Math.max(1, right / 4)));
  const step = [1, 2, 5, 10].map((each) => each * power).find((each) => right / each < 6) ?? right;
  const ticks = Array.from({ length: Math.ceil((right * 0.95) / step) }, (_, place) =>
    svg("text", { x: x(place * step), y: HEIGHT + 15 }, number(place * step)),
  );
  const axis = svg("path", { d: `M0 ${HEIGHT}H${WIDTH}` });
  const middle = svg("path", { class: "mean", d: `M${x(spread.mean)} 0V${HEIGHT}` });
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT + 20}` };
  return svg("svg", frame, ...columns, axis, middle, ...ticks);
}

/** @param {{label: string, length: number, value: string, faint?: boolean}[]} rows */
export const bars = (rows) =>
  html(
    "div",
    { class: "bars" },
    ...rows.flatMap(({ label, length, value, faint }) => [
      html("span", {}, label),
      setVariables(html("i", { "data-faint": faint }), { length: Math.min(1, length || 0) }),
      html("b", {}, value),
    ]),
  );
