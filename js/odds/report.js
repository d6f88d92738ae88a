// One run's figures, as a column of charts.
import catalog from "#catalog";
import { addressOf } from "../browser/address.js";
import { wayBack } from "../browser/way-back.js";
import { html } from "../ui/dom.js";
import { seatWords } from "../ui/words.js";
import { bars, chart, histogram } from "./charts.js";
import { number, oneIn, percent, oddsWords as words } from "./words.js";

const { columns } = words;

/** @type {(title: string, run: Run, compared: Run[]) => HTMLElement} */
export function report(title, run, compared) {
  const { games, rules } = run;
  const { wins, draws, by_aces, ended, at_limit } = run.shares;
  const outcomes = wins.map((share, index) => ({ label: seatWords.player(index + 1), ...share }));
  const byAces = by_aces.flatMap((share, aces) =>
    share ? { label: words.acesDealt(aces), ...share } : [],
  );
  const endings = [
    { label: words.ended, ...ended },
    { label: words.notEnded, ...at_limit },
  ];
  const unlimited = rules.battle_limit === catalog.defaults.battle_limit;
  const charts = [
    spreadChart("battles", run, compared),
    spreadChart("wars", run, compared),
    firstBattle(run),
    shares(words.seats, "", [...outcomes, { label: words.draws, ...draws }]),
    ...(by_aces.length > 1 ? [shares(words.aces, "", byAces)] : []),
    shares(
      unlimited ? words.endless : words.limited,
      words.stillGoing(rules.battle_limit),
      endings,
    ),
  ];
  return html(
    "article",
    { class: "panel run", "data-games": games, "data-mean": run.battles.mean },
    html("h2", {}, title),
    html("p", { class: "small" }, words.sample(run)),
    html("div", { class: "charts" }, ...charts),
    html("h3", {}, words.openDeal),
    html("div", { class: "buttons even" }, ...dealButtons(run, unlimited)),
  );
}

/** @type {(key: "battles" | "wars", run: Run, compared: Run[]) => HTMLElement} */
function spreadChart(key, run, compared) {
  const spread = run[key];
  const rows = spread.histogram.map(({ from, to, games }) => [
    from === to ? number(from) : `${number(from)}–${number(to)}`,
    number(games),
    percent(games / run.games),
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

/** @param {Run} run */
function firstBattle({ first_battle, shares }) {
  const depths = first_battle.map(({ exact }, index) => {
    const { games, share } = shares.first_battle[index];
    return { label: words.depths[index], games, share, exact };
  });
  // The odds fall many times over with each tie, so each pair of bars has its own scale.
  const picture = bars(
    depths.flatMap(({ label, share, exact }) => {
      const scale = Math.max(share, exact ?? 0);
      return [
        { label, length: share / scale, value: share ? oneIn(share) : "0" },
        { label: columns.exact, length: (exact ?? 0) / scale, value: oneIn(exact), faint: true },
      ];
    }),
  );
  const rows = depths.map(({ label, games, share, exact }) => [
    label,
    number(games),
    oneIn(share || null),
    oneIn(exact),
  ]);
  const head = [columns.war, columns.games, columns.counted, columns.exact];
  const note = words.firstNote(depths.filter(({ exact }) => exact !== null).length, depths.length);
  return chart(words.first, note, picture, [head, ...rows]);
}

/** @type {(title: string, note: string, rows: (Share & {label: string})[]) => HTMLElement} */
function shares(title, note, rows) {
  const picture = bars(
    rows.map(({ label, share }) => ({ label, length: share, value: percent(share) })),
  );
  const cells = rows.map(({ label, games, share, ci95 }) => [
    label,
    number(games),
    percent(share),
    ci95.map(percent).join("–"),
  ]);
  const head = [columns.outcome, columns.games, columns.share, columns.margin];
  return chart(title, note, picture, [head, ...cells]);
}

/** @type {(run: Run, unlimited: boolean) => HTMLElement[]} */
const dealButtons = ({ deals, rules }, unlimited) =>
  Object.entries(words.deals)
    .filter(([name]) => deals[name])
    .map(([name, label]) => {
      const { deal, battles } = deals[name];
      const lasting = `${name === "endless" ? words.atLimit : label}: ${words.battles(battles)}`;
      const text = name === "endless" && unlimited ? label : lasting;
      return html(
        "a",
        { class: "button", href: addressOfDeal(rules, deal), "data-deal": name },
        text,
      );
    });

/** @type {(rules: Options, deal: string) => string} An embed's reader stays in that embed. */
function addressOfDeal(rules, deal) {
  const table = wayBack();
  const { embed, slot } = Object.fromEntries(table.searchParams);
  return addressOf({ rules }, { deal, embed, slot }, table);
}
