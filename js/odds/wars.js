// How often is there a war? The share as it settles, the first flips, and the working.
import * as charts from "#words/oddsCharts";
import * as words from "#words/oddsWars";
import { cardLetter, cardName } from "../ui/card-words.js";
import { html } from "../ui/dom.js";
import { sentences } from "../ui/intl.js";
import { chart, fold } from "./charts.js";
import { between, firstBattleChart, isRound, UNKNOWN } from "./deal-charts.js";
import { number, percent } from "./numbers.js";
import { createPlot, logarithmic, shares } from "./plot.js";
import { oddsOf, warsStory, workingSteps } from "./wars-words.js";

/** @type {Record<string, string>} The selector after each keeps a phone from drawing an emoji. */
const SUITS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };
const FLIPS_SHOWN = 10;
const STEADY_FROM = 10; // Before this, one war throws the share off any useful scale.
const NARROW_BY = 1000; // The chart reaches at least this far, to show what more deals will do.

/** @type {(reply: DealsReply, inquiry: Inquiry) => Element[]} A few deals are best seen as cards. */
export function warsFigure(reply, inquiry) {
  const flips = firstFlips(reply.settling, Math.min(inquiry.games, FLIPS_SHOWN));
  const settling = settlingChart(reply, inquiry);
  return inquiry.games > FLIPS_SHOWN ? [settling, flips] : [flips, settling];
}

/** @type {(reply: DealsReply, inquiry: Inquiry) => Element} */
function settlingChart(reply, { games, guess }) {
  const { so_far, funnel } = reply.settling;
  const { exact } = reply.runs[0].first_battle[0];
  const now = so_far[so_far.length - 1];
  const steady = so_far.filter(({ deals }) => deals >= STEADY_FROM).map(({ share }) => share);
  const y = shares(words.height, Math.max(4 * (exact ?? 0), guess ? 1 / guess : 0, ...steady));
  const right = Math.max(games, NARROW_BY);
  const plot = createPlot(logarithmic(words.axis, right), y);
  /** @type {(share: number, series: string) => Element} */
  const level = (share, series) =>
    plot.line(
      [1, right].map((deals) => [deals, share]),
      { "data-series": series },
    );
  /** @param {number} end */
  const edge = (end) => funnel.map((point) => [point[0], point[end]]);
  const band = () => plot.area([...edge(2), ...edge(1).reverse()], { "data-series": "band" });
  const counted = so_far.map(({ deals, share }) => [deals, share]);
  const marks = [
    ...(exact ? [band(), level(exact, "reference")] : []),
    ...(guess ? [level(1 / guess, "guess")] : []),
    plot.line(counted, { "data-series": 1 }),
  ];
  /** @type {NonNullable<Chart["key"]>} */
  const key = [[words.counted({ percent: percent(now.share) }), "line", 1]];
  if (exact) {
    key.push([words.exact({ percent: percent(exact) }), "line", "reference"]);
    key.push([words.usualRange, "area", "band"]);
  }
  if (guess) key.push([words.guess({ percent: percent(1 / guess) }), "line", "guess"]);
  const rows = so_far
    .filter((point) => isRound(point.deals) || point === now)
    .map(({ deals, ties, share, band }) => [
      number(deals),
      number(ties),
      percent(share, 2),
      band ? between(band) : UNKNOWN,
    ]);
  return chart({
    title: words.chartTitle,
    key,
    picture: plot.draw(marks, [plot.dot([now.deals, now.share], { "data-series": 1 })]),
    story: warsStory(reply, games),
    note: sentences(exact ? words.bandNote : "", charts.tenfold),
    table: [
      [charts.columns.deals, charts.columns.wars, charts.columns.share, words.usualRange],
      ...rows,
    ],
  });
}

/** @type {(settling: Settling, places: number) => Element} Those to come have their places kept. */
function firstFlips({ first_flips }, places) {
  /** @param {Card} card */
  function small(card) {
    const attributes = { role: "img", "aria-label": cardName(card) };
    const lines = [cardLetter(card), html("br"), SUITS[card.slice(-1)]];
    return html("b", { ...attributes, "data-red": /[HD]$/.test(card) }, ...lines);
  }
  const flips = first_flips.map(({ plays, tied }) =>
    html(
      "li",
      { "data-tied": tied },
      ...plays.map((cards) => html("span", {}, ...cards.map(small))),
      html("em", { dir: "auto" }, tied ? words.war : ""),
    ),
  );
  while (flips.length < places) flips.push(html("li"));
  const title = html("h3", {}, words.firstDeals({ deals: places }));
  return html("div", { class: "flips" }, title, html("ol", { dir: "ltr" }, ...flips));
}

/** @param {DealsReply} reply */
export function workingFold({ runs: [run], settling: { working } }) {
  const parts = working ? workingSteps(working) : [];
  const written = parts.map(({ title, steps }) =>
    html(
      "div",
      { class: "working" },
      html("h3", {}, title),
      ...steps.flatMap(({ text, arithmetic, result }) => [
        html("p", {}, text),
        html(
          "p",
          { class: "sum" },
          result
            ? words.working.sumOrOdds({ arithmetic, ...oddsOf(result) })
            : html("span", { dir: "ltr" }, arithmetic),
        ),
      ]),
    ),
  );
  const none = working ? [] : [html("p", {}, words.noWorking)];
  const title = working ? words.workingTitle(oddsOf(working.single)) : words.noWorkingTitle;
  return fold("working", title, ...written, ...none, firstBattleChart(run));
}
