// Plays back the engine's answers in advance. Everything here is looked up, and nothing judged.

/** @type {(view: View, table: Fields, seats: Fields[]) => View} */
const amended = (view, table, seats) => ({
  ...view,
  ...table,
  seats: view.seats.map((seat, index) => ({ ...seat, ...seats[index] })),
});

/** @type {(view: View, ahead: Ahead, joining?: number) => Wait | undefined} */
function waitAt({ seats }, { flips, waits }, joining) {
  const committed = seats.filter((each) => each.committed || each.seat === joining);
  return waits[flips[0].waits][committed.map(({ seat }) => seat).join("")];
}

/** @type {(view: View, ahead: Ahead, pace: PaceFields) => View} With its timers for this pace. */
export function timed(view, ahead, { level = "" }) {
  const timers = (waitAt(view, ahead)?.timers[level] ?? []).map(({ after, command }) => ({
    after,
    command: /** @type {Timed["command"]} */ ({ ...command, game: view.id, step: view.step }),
  }));
  return { ...view, timers };
}

/**
 * @type {(view: View, ahead: Ahead, command: Command, pace: PaceFields) => Omit<Reply, "save"> | Refusal | undefined}
 * Nothing, if only Python can tell.
 */
export function answerTo(view, ahead, command, pace) {
  if (command.type !== "flip" && command.type !== "flip-all") return undefined;
  const seat = command.type === "flip" ? command.seat : undefined;
  const late = command.game !== view.id || command.step !== view.step;
  if (late || (seat && !view.seats[seat - 1].can_flip))
    return { error: { code: "stale", message: "" } };

  /** @type {GameEvent[]} */
  const events = seat ? [{ type: "commit", seat }] : [];
  const wait = seat && waitAt(view, ahead, seat);
  if (wait) return { view: timed(amended(view, {}, wait.seats), ahead, pace), events, ahead };
  const rest = { ...ahead, flips: ahead.flips.slice(1) };
  const [next] = rest.flips;
  return (
    next && {
      view: timed(amended(view, next.view, next.seats), rest, pace),
      events: [...events, ...next.events],
      ahead: rest,
      replays: next.replays,
    }
  );
}

/** @param {View} [view] What lies on the table. Views from any release and at any pace agree in it. */
export const tableOf = (view) =>
  JSON.stringify([
    view?.id,
    view?.step,
    view?.seats.map(({ count, committed, plays }) => [count, committed, plays]),
  ]);
