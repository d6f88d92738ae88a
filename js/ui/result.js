// The end of a game: who won and why, and a graph of how it went.
import { action, find, html, seatColour, set, setVariables, svg, write } from "./dom.js";
import { nameOf, verdict } from "./story.js";
import { resultWords } from "./words.js";

/** @type {(update: Update, overrides: Overrides) => void} */
export function drawResult(update, overrides) {
  const { id, result } = update.view;
  const panel = find("#result");
  const wasPlaying = Boolean(document.activeElement?.closest(".felt"));
  set(panel, { hidden: !result, "data-result": result?.reason });
  set(find("#table"), { "data-over": Boolean(result) });
  for (const name of ["replay", "swap", "share-deal"]) action(name).hidden = !update.replays;
  if (result && panel.dataset.game !== id) {
    const { title, why } = verdict(update, overrides);
    const war = result.biggest_war;
    const warWinner = war?.seat ? nameOf(update, war.seat) : undefined;
    write(find("#result-title"), title);
    write(find("#result-why"), why);
    write(find("#result-facts"), war ? resultWords.biggestWar(war, warWinner) : resultWords.noWars);
    find("#graph").replaceChildren(...graph(update, result.history));
    // Not on New round, which the next press of Space would start unseen.
    if (wasPlaying) find("#result-title").focus({ preventScroll: true });
  }
  set(panel, { "data-game": result && id });
}

/**
 * Each seat's cards as a band, stacked from seat 1 at the bottom.
 * @type {(update: Update, history: number[][]) => Element[]}
 */
function graph(update, history) {
  /** @type {(row: number[], seats: number) => number} */
  const held = (row, seats) => row.slice(1, seats + 1).reduce((sum, count) => sum + count, 0);
  const seats = update.view.seats.map(({ seat }) => seat);
  const total = Math.max(...history.map((row) => held(row, seats.length)));
  const width = update.view.battles;
  const bands = [...seats].reverse().map((seat) => {
    const edge = history.map((row) => `${row[0]} ${total - held(row, seat)}`).join("L");
    return setVariables(svg("path", { d: `M0 ${total}L${edge}V${total}Z` }), seatColour(seat));
  });
  const label = resultWords.graph(
    seats.map((seat) => [nameOf(update, seat), Math.max(...history.map((row) => row[seat]))]),
  );
  const frame = { viewBox: `0 0 ${width} ${total}`, preserveAspectRatio: "none" };
  const key = seats.map((seat) =>
    setVariables(html("bdi", {}, nameOf(update, seat).text), seatColour(seat)),
  );
  return [
    svg("svg", { ...frame, role: "img", "aria-label": label }, ...bands),
    html("figcaption", {}, ...key),
  ];
}
