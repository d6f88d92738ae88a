// What a room's server sends. docs/protocol.md has the whole protocol.
import type { GameEvent, View } from "./engine";
import type { Presence } from "./link";

export interface State {
  type: "state";
  seat: number;
  revision: number;
  view: View;
  events: GameEvent[];
  room: {
    presence: Presence[];
    paused: boolean;
    slapped: number[];
    votes: number[];
    claims: { seat: number; claim: string }[];
    /** The server's address on its own network, if it lets that network in. */
    lan: string | null;
  };
}

export interface Visitor {
  type: "visitor";
  preset: string | null;
  names: string[];
  presence: Presence[];
  /** The seat that this visitor has asked for. */
  claimed: number | null;
}

export interface Refused {
  type: "refused";
  code: string;
  message: string;
}
