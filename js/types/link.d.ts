// The contract between the table and whoever holds the game: this browser, or a room's server.
import type { GameEvent, Move, Reply, View } from "./engine";

export type Presence = "here" | "away" | "empty";

export interface Update {
  view: View;
  events: GameEvent[];
  /** The seats that are played from this screen. */
  mine: number[];
  /** Seats whose flip has been tapped, and not yet confirmed. */
  pending: number[];
  paused: boolean;
  /** A new round has just been dealt. */
  dealt?: boolean;
  replays?: Reply["replays"];
  /** Online only. While `stopped` is set, nobody can play, and it says why. */
  room?: { presence: Presence[]; stopped: string };
}

export interface Link {
  /** `at` is the time stamp of the input event. */
  send(move: Move, at: number): void;
  /** The view has been painted, so its clocks may start. */
  shown(view: View): void;
  pause(paused: boolean): void;
  /** The player cannot see the table, because of a dialog or a hidden tab. */
  lookAway(away: boolean): void;
  close(): void;
}

/** What Learn mode adds to the table. */
export interface Tutor {
  face(card: string, view: View): SVGElement;
  /** Called once the cards have opened. */
  draw(update: Update): void;
  close(): void;
}

/** Why Python could not start, or stopped. */
export type Cause =
  "download" | "wrong-file" | "stalled" | "no-wasm" | "wasm-blocked" | "too-old" | "crashed";
