// The end of a game: who won and why, and a graph of how it went.

import * as words from "#words/result";
import { action, find, html, seatColour, set, setVariables, svg, write } from "./dom.js";
import { named, sentences } from "./intl.js";
import { nameOf, verdict } from "./story.js";

/** @type {(update: Update, look: Look) => void} */
export function drawResult(update, { overrides }) {
  const { id, result } = update.view;
  const panel = find("#result");
  set(panel, {
    hidden: !result,
    "data-result": result?.reason,
    "data-replays": Boolean(update.replays),
  });
  set(find("#table"), { "data-over": Boolean(result) });
  if (result) {
    for (const name of ["replay", "swap", "share-deal"]) action(name).hidden = !update.replays;
    const { title, score, why } = verdict(update, overrides);
    const war = result.biggest_war;
    // A tie that could not be fought has been told of already.
    const noWars = result.cause || result.reason === "exhausted" ? "" : words.noWars;
    write(find("#result-title"), title);
    write(find("#result-score"), score);
    write(find("#result-why"), why);
    write(find("#result-facts"), war ? biggestWar(update, war) : noWars);
    write(find("#result-records"), overrides.recordNote?.(update) ?? "");
    if (panel.dataset.game !== id) find("#graph").replaceChildren(...graph(update, result));
  }
  set(panel, { "data-game": result && id });
}

/** @type {(update: Update, war: NonNullable<Result["biggest_war"]>) => string} */
const biggestWar = (update, war) =>
  war.seat
    ? words.biggestWarWon({ ...war, ...named(nameOf(update, war.seat)) })
    : words.biggestWar(war);

/**
 * Each seat's cards as a band, stacked from seat 1 at the bottom.
 * @type {(update: Update, result: Result) => Element[]}
 */
function graph(update, { history, most = [] }) {
  /** @type {(row: number[], seats: number) => number} */
  const held = (row, seats) => row.slice(1, seats + 1).reduce((sum, count) => sum + count, 0);
  const seats = update.view.seats.map(({ seat }) => seat);
  const total = Math.max(...history.map((row) => held(row, seats.length)));
  const width = update.view.battles;
  const bands = [...seats].reverse().map((seat) => {
    const edge = history.map((row) => `${row[0]} ${total - held(row, seat)}`).join("L");
    return setVariables(svg("path", { d: `M0 ${total}L${edge}V${total}Z` }), seatColour(seat));
  });
  const peaks = most.map((cards, index) =>
    words.heldAtMost({ ...named(nameOf(update, index + 1)), cards }),
  );
  const label = sentences(words.graph, ...peaks);
  const frame = { viewBox: `0 0 ${width} ${total}`, preserveAspectRatio: "none" };
  const key = seats.map((seat) =>
    setVariables(html("bdi", {}, nameOf(update, seat).text), seatColour(seat)),
  );
  return [
    svg("svg", { ...frame, role: "img", "aria-label": label }, ...bands),
    html("figcaption", {}, ...key),
  ];
}
