// Why a room's game is not moving: who is awaited, and who has paused it.

import * as words from "#words/roomTable";
import { namesOf, seatsThatAre } from "./names.js";

/** @type {(state: StateMessage, presence: Presence) => number[]} Those that the game needs. */
export const awaitedSeats = (state, presence) =>
  seatsThatAre(state, presence).filter(
    (seat) => !state.view.result && !state.view.seats[seat - 1].out,
  );

/** @param {StateMessage} state Empty when everyone still in the game is connected. */
export function whoIsAwaited(state) {
  const [away, empty] = [awaitedSeats(state, "away"), awaitedSeats(state, "empty")];
  if (away.length) return words.toReturn(namesOf(state, away));
  return empty.length ? words.toSit(namesOf(state, empty)) : "";
}

/** @type {(state: StateMessage, others: number[], isOurs: boolean) => string} */
function pauseNote(state, others, isOurs) {
  if (!isOurs) return words.pausedBy(namesOf(state, others));
  if (!others.length) return words.pausedByYou;
  return words.pausedByOthersAndYou(namesOf(state, others, "unit"));
}

/** @type {(state: StateMessage) => Pick<Update, "paused" | "pauseNote" | "pauseLocked">} */
export function pauseOf(state) {
  const { view, seat, room } = state;
  const byOthers = room.paused_by.filter((each) => each !== seat);
  const heldByOthers = byOthers.some((each) => room.presence[each - 1] === "here");
  const isOurs = room.paused_by.includes(seat);
  // Or the others could study the cards of a race while they wait.
  const held = view.live && Boolean(whoIsAwaited(state));
  return {
    paused: room.paused || held,
    pauseNote: room.paused ? pauseNote(state, byOthers, isOurs) : undefined,
    pauseLocked: held || (!isOurs && (heldByOthers || view.seats[seat - 1].out)),
  };
}
