// Whole games from the real engine, as the updates that a table is given.
import { createHash } from "node:crypto";
import { askPython } from "./python.mjs";

export const updateOf = ({ view, events }, more) => ({
  view,
  events,
  mine: [1],
  pending: [],
  paused: false,
  ...more,
});

/** Any of the moves that somebody could make now: flips, answers and slaps, wrong ones too. */
function anyMove(view, pick) {
  if (view.question) return { type: "answer", choice: pick(view.question.choices) };
  if (view.phase === "collect") return { type: "collect" };
  const flips = view.seats
    .filter((each) => each.can_flip)
    .map(({ seat }) => ({ type: "flip", seat }));
  const slaps = view.seats
    .filter((each) => each.can_slap)
    .map(({ seat }) => ({ type: "slap", seat, card: pick(view.latest) }));
  const timed = view.timers.map(({ command }) => command);
  return pick([...flips, ...slaps, ...timed, ...timed]);
}

/** Gives each reply in turn, from the deal to the end. */
export async function* playOut(seed, game) {
  const entropy = createHash("sha512").update(String(seed)).digest("hex");
  let luck = seed;
  const pick = (items) => {
    luck = (luck * 48271) % 2147483647;
    return items[luck % items.length];
  };
  let reply = await askPython({ op: "new", id: "game", entropy, ...game });
  yield reply;
  while (!reply.view.result) {
    const { view, save } = reply;
    const command = { ...anyMove(view, pick), game: view.id, step: view.step };
    reply = await askPython({ op: "play", save, command });
    yield reply;
  }
}
