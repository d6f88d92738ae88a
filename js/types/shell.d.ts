// What the parts of the page give each other. contract.d.ts has what the engine gives them.
import type { Store } from "../app/store.js";
import type { Query } from "../browser/address.js";
import type { Settings } from "../browser/settings.js";
import type { DeviceStorage } from "../browser/storage.js";
import type { Engine } from "../engine/client.js";
import type { Motion } from "../ui/motion.js";
import type { Table } from "../ui/table.js";
import type {
  Command,
  GameEvent,
  Options,
  Presence,
  Replays,
  RevealTimes,
  Setup,
  View,
} from "./contract";
import type { EngineStatus } from "./status";

export type { Store };

export interface State {
  mode?: Mode;
  link?: Link;
  /** The latest from the link. */
  update?: Update;
  /** The latest whose animation has ended. */
  shown?: Update;
  settings: Settings;
  engine: EngineStatus;
  notices: Notice[];
  overrides: Overrides;
  /** Derived from the rest. */
  can: Record<"newRound" | "finish" | "skip" | "pause" | "autoplay", boolean>;
  autoplay: boolean;
  /** A dialog or another tab hides the table. */
  away: boolean;
  /** An embed that nobody has touched yet. It does not fetch Python. */
  dormant: boolean;
}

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
  replays?: Replays;
  presence?: Presence[];
  /** Why nobody can play just now. */
  blocked?: string;
  /** The speed of animation that a fair race needs, whatever the player has chosen. */
  speed?: number;
}

type Unstamped<Each> = Each extends Command ? Omit<Each, "game" | "step"> : never;

/** A command from a player. With no `step`, it is meant for the latest view. */
export type Move = Unstamped<Command> & { step?: number };

/** The way to whoever holds the game: this browser, or a room's server. */
export interface Link {
  /** `at` is the time stamp of the input event. */
  send(move: Move, at?: number): void;
  pause(paused: boolean): void;
}

/** What the mounted modes change. Where a field is missing, the core does the usual thing. */
export interface Overrides {
  /** Gives whether a round was dealt. */
  newRound?(askFirst: boolean): Promise<boolean>;
  /** In place of the New game sheet, for a tap on the game's name. Null disables that. */
  openGame?: (() => void) | null;
  face?(card: string, view: View): SVGElement;
  reveal?: RevealTimes;
  /** Called once the cards have opened, and again with no events when anything else changes. */
  draw?(update: Update): void;
  /** The whole status line. */
  status?(update: Update): string | undefined;
  /** The start of the status line. */
  news?(update: Update): string;
  /** More for a screen reader to hear. */
  describe?(update: Update, event: GameEvent): string;
  /** One more line of the rules in force. */
  rule?(rules: Options): string;
  title?: string;
  resultTitle?: string;
  levelNote?: string;
  autoplayLabel?: string;
  soundSetting?: "learnSound";
  noAutoplay?: true;
  noFinish?: true;
  noEngine?: true;
  noUpdateNotice?: true;
  /** The page that embeds the table is told nothing. */
  secret?: true;
}

export interface Mode {
  /** "computer", "same-device" or "online". */
  name: string;
  learn: boolean;
}

export interface Parts {
  store: Store;
  engine: Engine;
  storage: DeviceStorage;
  query: Query;
  table: Table;
  motion: Motion;
  sound(name: string): void;
}

export interface Session {
  switchTo(name: string): unknown;
  chooseGame(): void;
  newRound(): unknown;
}

export interface Context extends Parts {
  session: Session;
  mode: Mode;
  /** A game to deal, or the one in the page's address. With neither, the saved one resumes. */
  wanted?: Setup | "query";
}

/** Takes its place at the table, and gives back `dispose`. */
export type Mount = (context: Context) => () => void;

export interface Notice {
  text: string;
  offer?: { label: string; act(): void };
}

/** One game in the device's storage. */
export interface GameRecord {
  revision: number;
  /** Opaque here: the engine checks it. */
  save: string;
  /** Lets the table show before Python starts. One from an older release lacks the newer fields. */
  view?: View;
  replays?: Replays;
  /** The query that has been applied to this game already. The format fixes this name. */
  link?: string;
  /** False while a tab has the game's clock, and true once it has stopped it. */
  stopped?: boolean;
  /** Milliseconds that the clock had run by then. */
  run?: number;
}
