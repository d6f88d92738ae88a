// The charts of a run of deals. `names` has one for each run that is compared.
import * as words from "#words/oddsCharts";
import * as seatWords from "#words/seat";
import { sentences } from "../ui/intl.js";
import { stoppedGames } from "./answer-words.js";
import { bars, chart } from "./charts.js";
import { number, oneIn, percent, roughly } from "./numbers.js";
import { counting, createPlot, logarithmic, shares } from "./plot.js";

const headings = words.columns;
const BAR_GAP = 0.14;
export const UNKNOWN = "–";

/** @param {number[]} ends Two shares. */
export const between = ([low, high]) =>
  words.between({ lowPercent: percent(low), highPercent: percent(high) });

/** @param {number} value The rows of a table whose chart has hundreds of points. */
export const isRound = (value) => /^[125]0*$/.test(String(value));

/** @type {(runs: Run[], names?: string[]) => Element} */
export const lengthChart = (runs, names) =>
  histogram(
    words.lengths,
    runs.map((run) => ({ ...run.lengths, mean: run.battles.mean, stopped: run.at_limit })),
    names,
  );

/** @param {Run} run */
export const warCountChart = (run) =>
  histogram(words.warCounts, [{ ...run.war_counts, mean: run.wars.mean }]);

/** @type {(about: typeof words.lengths, sides: (Distribution & {mean: number, stopped?: number})[], names?: string[]) => Element} */
function histogram(about, sides, names = []) {
  const [{ width, columns }] = sides;
  const tallest = Math.max(...sides.flatMap((side) => side.columns.map(({ share }) => share)));
  // Room above the bars for the averages. A bar of one value stands over that value.
  const [y, shift] = [shares(words.shareOfGames, tallest * 1.1), width === 1 ? 0.5 : 0];
  const x = counting(about.axis, columns.length * width);
  const ticks = x.ticks.filter(([value]) => value + shift <= columns.length * width);
  const plot = createPlot({ ...x, ticks: ticks.map(([value, text]) => [value + shift, text]) }, y);
  const last = columns[columns.length - 1];
  const hasTail = last.to >= last.from + width;
  const anyStopped = sides.some(({ stopped }) => stopped);
  const wide = (width * (1 - BAR_GAP)) / sides.length;
  const marks = sides.flatMap((side, place) =>
    side.columns.map(({ from, share }) => {
      const left = from + (width * BAR_GAP) / 2 + place * wide;
      const look = { "data-series": place + 1, "data-tail": hasTail && from === last.from };
      return plot.bar(left, left + wide, share, look);
    }),
  );
  const top = y.ticks[y.ticks.length - 1][0];
  const averages = sides.map(({ mean }, place) => {
    const look = { "data-series": sides.length > 1 ? place + 1 : "reference" };
    const [at, goesLeft] = [mean + shift, sides.some((each) => x.at(each.mean) > 45)];
    // A label passes over the other's line, which is kept short for it.
    const isLower = sides.some((other) => (goesLeft ? other.mean > mean : other.mean < mean));
    const height = isLower || (place && sides[0].mean === mean) ? top * 0.9 : top;
    const side = goesLeft && x.at(at) > 35 ? "left" : "right";
    const points = [0, height].map((up) => [at, up]);
    return [
      plot.line(points, { ...look, "data-dashed": true }),
      plot.label(words.average({ mean: roughly(mean) }), [at, height], {
        ...look,
        "data-side": side,
      }),
    ];
  });
  const rows = columns.map(({ from, to, games }, row) => [
    from === to ? number(from) : words.range({ from, to }),
    ...(names.length ? [] : [number(games)]),
    ...sides.map((side) => percent(side.columns[row].share)),
  ]);
  return chart({
    title: about.title,
    key: names.map((name, place) => [name, "bar", place + 1]),
    picture: plot.draw(
      [...marks, ...averages.map(([line]) => line)],
      averages.map(([, label]) => label),
    ),
    note: sentences(
      width > 1 && about.eachBar({ width }),
      hasTail && words.paleBar({ from: last.from }),
      anyStopped && words.lastBar,
    ),
    table: [[about.column, ...(names.length ? names : [headings.games, headings.share])], ...rows],
  });
}

/** @type {(runs: Run[], names: string[]) => Element} */
export function stillGoingChart(runs, names) {
  const limit = runs[0].rules.battle_limit;
  const plot = createPlot(logarithmic(words.battlesPlayed, limit), shares(words.shareOfGames, 1));
  const marks = runs.map(({ still_going }, place) =>
    plot.line(
      still_going.map(({ battles, share }) => [battles, share]),
      { "data-series": place + 1 },
    ),
  );
  const rows = runs[0].still_going.flatMap(({ battles }, row) =>
    isRound(battles) || battles === limit
      ? [[number(battles), ...runs.map((run) => percent(run.still_going[row].share))]]
      : [],
  );
  return chart({
    title: words.stillGoing.title,
    key: runs.map(({ shares: { at_limit } }, place) => [
      words.stillGoing.atTheEnd({ rules: names[place], percent: percent(at_limit.share) }),
      "line",
      place + 1,
    ]),
    picture: plot.draw(marks),
    note: sentences(words.stillGoing.note, words.tenfold),
    table: [[headings.battles, ...names], ...rows],
  });
}

/** @param {Run} run */
export function acesChart({ by_aces, shares: { by_aces: wins } }) {
  /** @type {Axis} */
  const x = {
    title: words.aces.axis,
    at: (aces) => (100 * (aces + 0.5)) / wins.length,
    ticks: by_aces.map(({ aces }) => [aces, number(aces)]),
  };
  const plot = createPlot(x, shares(words.aces.height, 1));
  const seen = wins.flatMap((each, aces) => (each ? [{ aces, ...each }] : []));
  const marks = seen.flatMap(({ aces, share, ci95 }) => [
    plot.bar(aces - 0.36, aces + 0.36, share, { "data-series": 1 }),
    plot.line(
      ci95.map((end) => [aces, end]),
      { "data-series": "whisker" },
    ),
  ]);
  const labels = seen.map(({ aces, share, ci95 }) =>
    plot.label(percent(share, 0), [aces, ci95[1]], { "data-side": "above", "data-on-bar": true }),
  );
  const rows = seen.map(({ aces, ...won }) => [
    number(aces),
    number(by_aces[aces].games),
    ...shareCells(won).slice(1),
  ]);
  return chart({
    title: words.aces.title,
    picture: plot.draw(marks, labels),
    note: words.aces.note,
    table: [[headings.aces, headings.games, headings.won, headings.interval], ...rows],
  });
}

/** @param {Run} run All on one scale, since how fast the odds fall is the point. */
export function firstBattleChart({ first_battle, shares: { first_battle: counted } }) {
  const about = words.firstBattle;
  const names = [about.singleWar, about.doubleWar, about.tripleWar];
  const depths = first_battle.map(({ exact }, row) => ({ exact, ...counted[row] }));
  const pairs = depths.flatMap(({ share, exact }, row) => [
    { label: names[row], share, value: share ? oneIn(share) : about.noneCounted },
    ...(exact ? [{ label: "", share: exact, value: oneIn(exact), series: 2 }] : []),
  ]);
  const rows = depths.map(({ games, share, exact }, row) => [
    names[row],
    number(games),
    share ? oneIn(share) : about.noneCounted,
    exact ? oneIn(exact) : UNKNOWN,
  ]);
  const known = depths.filter(({ exact }) => exact).length;
  /** @type {Chart["key"]} */
  const key = [
    [headings.counted, "bar", 1],
    [headings.exact, "bar", 2],
  ];
  return chart({
    title: about.title,
    key: known ? key : [],
    picture: bars(pairs, Math.max(...pairs.map(({ share }) => share))),
    note: known === depths.length ? about.oneScale : known ? about.deeperUnknown : about.allUnknown,
    table: [[headings.war, headings.games, headings.counted, headings.exact], ...rows],
  });
}

/** @param {Run} run */
export function winnersChart(run) {
  const { wins, draws } = run.shares;
  const outcomes = [
    ...wins.map((share, place) => ({ label: seatWords.player({ seat: place + 1 }), ...share })),
    { label: words.winners.draws, ...draws },
  ];
  return chart({
    title: words.winners.title,
    picture: bars(outcomes.map((each) => ({ ...each, value: percent(each.share) }))),
    note: stoppedGames(run),
    table: [
      [headings.outcome, headings.games, headings.share, headings.interval],
      ...outcomes.map((each) => [each.label, ...shareCells(each)]),
    ],
  });
}

/** @param {Share} each */
const shareCells = ({ games, share, ci95 }) => [number(games), percent(share), between(ci95)];
