// One run's figures, as a column of charts.
import catalog from "#catalog";
import { linkTo } from "../host/address.js";
import { html } from "../ui/dom.js";
import { seatWords } from "../ui/words.js";
import { bars, chart, histogram } from "./charts.js";
import { number, oneIn, percent, oddsWords as words } from "./words.js";

/** @typedef {import("../types/odds").Summary} Summary */

const { columns } = words;

/** @type {(title: string, summary: Summary, compared: Summary[]) => HTMLElement} */
export function report(title, summary, compared) {
  const { games, rules } = summary;
  const outcomes = summary.wins.map((wins, index) => ({
    label: seatWords.player(index + 1),
    part: wins,
    whole: games,
  }));
  const byAces = summary.by_aces
    .filter((row) => row.games)
    .map((row) => ({ label: words.acesDealt(row.aces), part: row.wins, whole: row.games }));
  const endings = [
    { label: words.ended, part: games - summary.at_limit, whole: games },
    { label: words.notEnded, part: summary.at_limit, whole: games },
  ];
  const unlimited = rules.battle_limit === catalog.defaults.battle_limit;
  const draws = { label: words.draws, part: summary.draws, whole: games };
  const charts = [
    spreadChart("battles", summary, compared),
    spreadChart("wars", summary, compared),
    firstBattle(summary),
    shares(words.seats, "", [...outcomes, draws]),
    ...(summary.by_aces.length > 1 ? [shares(words.aces, "", byAces)] : []),
    shares(
      unlimited ? words.endless : words.limited,
      words.stillGoing(rules.battle_limit),
      endings,
    ),
  ];
  return html(
    "article",
    { class: "panel run", "data-games": games, "data-mean": summary.battles.mean },
    html("h2", {}, title),
    html("p", { class: "small" }, words.sample(summary)),
    html("div", { class: "charts" }, ...charts),
    html("h3", {}, words.openDeal),
    html("div", { class: "buttons even" }, ...dealLinks(summary, unlimited)),
  );
}

/** @type {(key: "battles" | "wars", summary: Summary, compared: Summary[]) => HTMLElement} */
function spreadChart(key, summary, compared) {
  const spread = summary[key];
  const rows = spread.histogram.map(({ from, to, games }) => [
    from === to ? number(from) : `${number(from)}–${number(to)}`,
    number(games),
    percent(games / summary.games),
  ]);
  const [title, note] =
    key === "wars" ? [words.wars, words.warsNote] : [words.length, words.lengthNote];
  const picture = histogram(
    spread,
    compared.map((each) => each[key]),
  );
  return chart(title, note(spread), picture, [
    [columns[key], columns.games, columns.share],
    ...rows,
  ]);
}

/** @param {Summary} summary */
function firstBattle({ first_battle: depths, games: total }) {
  // The odds fall about seventeen times with each tie, so each pair of bars has its own scale.
  const picture = bars(
    depths.flatMap(({ games, exact }, index) => {
      const scale = Math.max(games / total, exact ?? 0);
      const counted = games ? oneIn(games / total) : "0";
      return [
        { label: words.depths[index], length: games / total / scale, value: counted },
        { label: columns.exact, length: (exact ?? 0) / scale, value: oneIn(exact), faint: true },
      ];
    }),
  );
  const rows = depths.map(({ games, exact }, index) => [
    words.depths[index],
    number(games),
    games ? oneIn(games / total) : "–",
    oneIn(exact),
  ]);
  const head = [columns.war, columns.games, columns.counted, columns.exact];
  return chart(words.first, words.firstNote, picture, [head, ...rows]);
}

/** @type {(title: string, note: string, rows: {label: string, part: number, whole: number}[]) => HTMLElement} */
function shares(title, note, rows) {
  const picture = bars(
    rows.map(({ label, part, whole }) => ({
      label,
      length: part / whole,
      value: percent(part / whole),
    })),
  );
  const cells = rows.map(({ label, part, whole }) => [
    label,
    number(part),
    percent(part / whole),
    wilson(part, whole).map(percent).join("–"),
  ]);
  const head = [columns.outcome, columns.games, columns.share, columns.margin];
  return chart(title, note, picture, [head, ...cells]);
}

/** @type {(part: number, whole: number) => number[]} A 95% interval that holds near 0 and 1 too. */
function wilson(part, whole) {
  const z = 1.96;
  const spread = z * Math.sqrt((part * (whole - part)) / whole + (z * z) / 4);
  return [-spread, spread].map((side) =>
    Math.max(0, (part + (z * z) / 2 + side) / (whole + z * z)),
  );
}

/** @type {(summary: Summary, unlimited: boolean) => HTMLElement[]} */
const dealLinks = ({ deals, rules }, unlimited) =>
  Object.entries(words.deals)
    .filter(([name]) => deals[name] && (unlimited || name !== "endless"))
    .map(([name, label]) => {
      const { deal, battles } = deals[name];
      const text = name === "endless" ? label : `${label}: ${words.battles(battles)}`;
      return html("a", { class: "button", href: linkTo(rules, { deal }), "data-deal": name }, text);
    });
