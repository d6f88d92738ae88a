// The answers that come from a run of random deals.
import * as words from "#words/odds";
import { html } from "../ui/dom.js";
import { sentences } from "../ui/intl.js";
import { answerWords } from "./answer-words.js";
import { fold } from "./charts.js";
import {
  acesChart,
  firstBattleChart,
  lengthChart,
  stillGoingChart,
  warCountChart,
  winnersChart,
} from "./deal-charts.js";
import { addressAtTable } from "./steps.js";
import { warsFigure, workingFold } from "./wars.js";
import { sideNames } from "./words.js";

/** @type {Record<string, (example: Example) => string>} */
const DEAL_LABELS = {
  shortest: words.shortestDeal,
  longest: words.longestDeal,
  endless: (deal) => (deal.repeats_every ? words.endlessDeal : words.stoppedDeal(deal)),
};

/** @type {(reply: DealsReply, inquiry: Inquiry, arrival: OddsArrival) => Told} */
export function tellDeals(reply, inquiry, arrival) {
  const question = /** @type {Exclude<QuestionName, "luck">} */ (inquiry.question);
  const { runs } = reply;
  const names = sideNames[question] ?? [];
  const [lead, ...detail] = answerWords[question](reply, inquiry);
  const figures = {
    length: () => [lengthChart(runs)],
    wars: () => (hasWars(runs[0]) ? warsFigure(reply, inquiry) : []),
    aces: () => (hasAces(runs[0]) ? [acesChart(runs[0])] : []),
    pickup: () => [lengthChart(runs, names)],
    suits: () => [lengthChart(runs, names)],
    endless: () => [stillGoingChart(runs, names)],
  };
  const working = question === "wars" && hasWars(runs[0]) ? [workingFold(reply)] : [];
  const more = runs.map((run, place) =>
    fold(
      "more",
      names[place] ? words.moreFiguresFor({ rules: names[place] }) : words.moreFigures,
      html("div", { class: "charts" }, ...otherCharts(run, question)),
      dealLinks(run, arrival),
    ),
  );
  return {
    lead,
    detail: sentences(...detail),
    figure: figures[question](),
    folds: [...working, ...more],
  };
}

/** @param {Run} run */
const hasWars = (run) => run.first_battle[0].exact !== 0;
/** @param {Run} run */
const hasAces = (run) => run.by_aces.length > 1;

/** @type {(run: Run, question: QuestionName) => Element[]} Those that the answer has not shown. */
const otherCharts = (run, question) => [
  ...(["wars", "aces"].includes(question) ? [lengthChart([run])] : []),
  ...(hasWars(run) ? [warCountChart(run)] : []),
  ...(hasAces(run) && question !== "aces" ? [acesChart(run)] : []),
  winnersChart(run),
  ...(hasWars(run) && question !== "wars" ? [firstBattleChart(run)] : []),
];

/** @type {(run: Run, arrival: OddsArrival) => Element} */
function dealLinks({ deals: examples, loop, rules }, arrival) {
  const deals = loop ? { ...examples, endless: loop } : examples;
  const links = Object.entries(DEAL_LABELS).flatMap(([name, describe]) => {
    if (!deals[name]) return [];
    const href = addressAtTable(arrival, rules, { deal: deals[name].deal });
    return html("a", { class: "button", href, "data-deal": name }, describe(deals[name]));
  });
  return html(
    "div",
    { class: "deals" },
    html("h3", {}, words.openDeal),
    html("div", { class: "buttons even" }, ...links),
  );
}
