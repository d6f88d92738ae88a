// How lucky was that? Each player's chance of winning, through one game.
import * as charts from "#words/oddsCharts";
import * as words from "#words/oddsLuck";
import * as seatWords from "#words/seat";
import { html } from "../ui/dom.js";
import { chart, fold } from "./charts.js";
import { luckAnswer, luckStory } from "./luck-words.js";
import { number, percent, tidy } from "./numbers.js";
import { counting, createPlot, shares } from "./plot.js";
import { addressAtTable } from "./steps.js";

/** @type {(reply: LuckReply, inquiry: Inquiry, arrival: OddsArrival) => Told} */
export function tellLuck(reply, { game }, arrival) {
  const isOwn = game && JSON.stringify(game) === JSON.stringify(arrival.own?.game);
  const given = isOwn ? (arrival.own?.names ?? []) : [];
  const names = reply.moments[0].wins.map((_, place) =>
    given[place]?.text ? given[place] : { text: seatWords.player({ seat: place + 1 }), you: false },
  );
  const href = addressAtTable(arrival, reply.rules, reply.game);
  const playouts = words.method.playouts({
    moments: reply.moments.length - 1,
    playouts: reply.playouts,
    points: tidy(Math.min(1, reply.margin) * 100),
  });
  const method = fold(
    "method",
    words.method.title,
    ...[words.method.noChoices, playouts, words.method.turningPoint].map((text) =>
      html("p", {}, text),
    ),
    html("div", { class: "buttons deals" }, html("a", { class: "button", href }, words.openDeal)),
  );
  return {
    preface: game ? "" : words.example,
    ...luckAnswer(reply, names),
    figure: [luckChart(reply, names)],
    folds: [method],
  };
}

/** @type {(reply: LuckReply, names: Name[]) => Element} */
function luckChart({ moments, victory }, names) {
  const x = counting(charts.battlesPlayed, moments[moments.length - 1].battle);
  const plot = createPlot(x, shares(words.height, 1));
  const winner = victory ? `seat-${victory.seat}` : "draw";
  const series = [
    ...names.map(({ text }, place) => ({
      name: text,
      look: place + 1 === victory?.seat ? winner : `seat-${place + 1} faint`,
      chances: moments.map(({ wins }) => wins[place]),
    })),
    { name: words.draw, look: "draw", chances: moments.map(({ draws }) => draws) },
  ].filter(({ look, chances }) => look !== "draw" || chances.some((chance) => chance >= 0.01));
  // The winner's line is drawn last, over the others.
  const lines = [...series]
    .sort((one, other) => Number(one.look === winner) - Number(other.look === winner))
    .map(({ look, chances }) =>
      plot.line(
        chances.map((chance, step) => [moments[step].battle, chance]),
        { "data-series": look },
      ),
    );
  const turn = victory?.turning_point;
  const ends = turn ? [turn.before, turn.after] : [];
  const dots = ends.map(({ battle, wins }) =>
    plot.dot([battle, wins[(victory?.seat ?? 1) - 1]], { "data-series": winner }),
  );
  const middle = turn ? (turn.before.battle + turn.after.battle) / 2 : 0;
  const side = x.at(middle) > 75 ? "above-left" : x.at(middle) < 20 ? "above-right" : "above";
  const strip =
    turn && plot.bar(turn.before.battle, turn.after.battle, 1, { "data-series": "band" });
  const label = plot.label(words.turningPoint.label, [middle, 1], { "data-side": side });
  const rows = moments.map(({ battle }, step) => [
    number(battle),
    ...series.map(({ chances }) => percent(chances[step], 0)),
  ]);
  return chart({
    title: words.chartTitle,
    key: series.map(({ name, look }) => [name, "line", look]),
    picture: strip ? plot.draw([strip, ...lines], [...dots, label]) : plot.draw(lines),
    story: victory ? luckStory(victory, names) : "",
    note: words.chartNote,
    table: [[words.afterBattleColumn, ...series.map(({ name }) => name)], ...rows],
  });
}
