// What the parts of the page give each other. contract.d.ts has what the engine gives them.
// Both are global, so that a JSDoc comment can name a type without importing it.

type Store = ReturnType<typeof import("../app/store.js").createStore>;
type Query = ReturnType<typeof import("../browser/address.js").readQuery>;
type Settings = typeof import("../browser/settings.js").DEFAULT_SETTINGS;
type DeviceStorage = ReturnType<typeof import("../browser/storage.js").createStorage>;
type Engine = ReturnType<typeof import("../engine/client.js").createEngine>;
type LocalLink = ReturnType<typeof import("../local/link.js").createLocalLink>;
type Queue = ReturnType<typeof import("../local/queue.js").createQueue>;
type HeadStart = ReturnType<typeof import("../local/head-start.js").createHeadStart>;
type SavedGame = ReturnType<typeof import("../local/saved-game.js").openSavedGame>;
type HeldSeats = ReturnType<typeof import("../online/seats.js").heldSeats>;
type Overlay = ReturnType<typeof import("../online/overlay.js").createOverlay>;
type RoomNotices = ReturnType<typeof import("../online/notices.js").createRoomNotices>;
type Voice = ReturnType<typeof import("../learn/voice.js").createVoice>;
type TapGuard = ReturnType<typeof import("../learn/tapping.js").followTapping>;
type Seat = ReturnType<typeof import("../ui/seat.js").createSeat>;
type Presenter = ReturnType<typeof import("../ui/presenter.js").createPresenter>;
type Table = ReturnType<typeof import("../ui/table.js").createTable>;

interface State {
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
  /** The game on the table needs a script that has not come, so its clock must not run. */
  incomplete: boolean;
}

type Watcher = (now: State, before: State) => void;

interface Update {
  view: View;
  events: GameEvent[];
  /** The seats that are played from this screen. */
  mine: number[];
  /** Seats whose flip has been tapped, and not yet confirmed. */
  pending: number[];
  paused: boolean;
  /** Who has paused, where that could be someone else. */
  pauseNote?: string;
  /** This screen can neither pause nor resume just now. */
  pauseLocked?: boolean;
  /** The game cannot go on until Python has started. */
  needsEngine?: boolean;
  /** What Python has been asked for, if that is not a flip. */
  awaited?: "finish" | "link";
  /** A new round has just been dealt. */
  dealt?: boolean;
  replays?: Replays;
  presence?: Presence[];
  /** The players' own choices, in place of this device's. */
  faces?: string[];
  /** Why nobody can play just now. */
  blocked?: string;
  /** The speed of animation that a fair race needs, whatever the player has chosen. */
  speed?: number;
}

type Unstamped<Each> = Each extends Command ? Omit<Each, "game" | "step"> : never;

/** A command from a player. With no `step`, it is meant for the latest view. */
type Move = Unstamped<Command> & { step?: number };

/** The way to whoever holds the game: this browser, or a room's server. */
interface Link {
  /** `at` is the time stamp of the input event. */
  send(move: Move, at?: number): void;
  pause(paused: boolean): void;
}

/** What the mounted modes change. Where a field is missing, the core does the usual thing. */
interface Overrides {
  /** Gives whether a round was dealt. */
  newRound?(askFirst: boolean): Promise<boolean>;
  /** Makes the New game sheet ask other players, and deal nothing here. */
  proposing?(): Proposing;
  face?: Face;
  reveal?: RevealTimes;
  /** Milliseconds for which the table stays as it is after a right answer. */
  cheer?: number;
  noStrike?: true;
  /** The open cards, at rest, take the room of all else. Gives the table's `data-close-up`. */
  closeUp?(update: Update): string | undefined;
  /** The least and the greatest height of the buttons that play, in pixels. */
  buttons?(update: Update): [number, number];
  /** Pixels to keep clear along the near edge. */
  wristRoom?: number;
  /** Called as an update comes on stage, before any card moves. */
  begin?(update: Update): unknown;
  /** Called once the cards have come to rest, and again with no events when anything else changes. */
  draw?(update: Update): void;
  /** The whole status line. */
  status?(update: Update): string | undefined;
  /** The start of the status line. `usual` tells who has won the pot. */
  news?(update: Update, usual: string): string | undefined;
  /** More for a screen reader to hear. */
  describe?(update: Update, event: GameEvent): string;
  record?(update: Update): string | undefined;
  recordNote?(update: Update): string;
  /** One more line of the rules in force. */
  rule?: string;
  title?: string;
  resultTitle?: string;
  levelNote?: string;
  autoplayLabel?: string;
  soundSetting?: "learnSound";
  noAutoplay?: true;
  noFinish?: true;
  /** The game's name and the computer's level cannot be tapped. */
  noNewGame?: boolean;
  noEngine?: true;
  noOfflineNews?: true;
  /** The page that embeds the table is told nothing. */
  secret?: true;
}

/** The rules of a room's deal, with nothing left out. */
interface FullTerms {
  rules: Options;
  slap_time: number;
}

interface Proposing extends FullTerms {
  fewestPlayers: number;
  /** In place of "Deal". */
  label?: string;
  note: string;
  propose(terms: Terms): void;
}

interface Mode {
  /** "computer", "same-device" or "online". */
  name: string;
  learn: boolean;
}

interface Parts {
  store: Store;
  engine: Engine;
  storage: DeviceStorage;
  query: Query;
  table: Table;
  presenter: Presenter;
  sound(name: string, strength?: number): void;
}

interface Session {
  switchTo(name: string): unknown;
  leaveLearn(): unknown;
  chooseGame(): void;
  offerDeal(link: string): void;
  newRound(): unknown;
}

interface Mounted {
  /** Aborted as the mode is disposed of. All that it listens to goes with it. */
  signal: AbortSignal;
}

interface Context extends Parts, Mounted {
  session: Session;
  mode: Mode;
  /** A game to deal, or the one in the page's address. With neither, the saved one resumes. */
  wanted?: Setup | "query";
}

/** Takes its place at the table, and gives back `dispose`. */
type Mount = (context: Context) => () => void;

type OnFault = (fault: Pick<Fault, "code"> & Partial<Fault>) => void;

type Attributes = Record<string, string | number | boolean | undefined | null>;

/** A parameter of the address that cannot be used. */
type BadValue = { name: string; value: string; allowed?: unknown; limit?: number };

type Face = (card: Card, view: View) => SVGElement;

/** A player's name, as a sentence needs it. */
type Name = { text: string; you: boolean };

/** A way on from one of Online's panels or notices. `action` is its hook. */
type Way = [label: string, act: () => void, action?: string, primary?: boolean];

interface RoomNotice {
  /** Tells apart two requests that read the same. */
  id?: string;
  text: string;
  ways?: Way[];
}

/** What a visit gives to the parts that draw it. */
interface RoomParts {
  room: string;
  overlay: Overlay;
  notices: RoomNotices;
  ask(request: RoomRequest | ReactMessage): void;
  go: Record<"lobby" | "local" | "again", () => void>;
}

interface Notice {
  text: string;
  offer?: { label: string; act(): void };
}

/** One game in the device's storage. */
interface GameRecord {
  revision: number;
  /** Opaque here: the engine checks it. Empty for a game from the book. */
  save: string;
  /** What has been shown since the save was made. */
  early?: Early;
  /** The engine's answers from the view on. */
  ahead?: Ahead;
  /** A game that was asked for in place of this one, and waits for Python. */
  next?: NewGame;
  /** This release's Python made it or has checked it, so it can be played on or replaced unasked. */
  trusted?: boolean;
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

/** Whether the page's inline script has run. */
declare var hasBooted: true | undefined;
/** From the page's inline script to its modules. */
declare var earlyOpening: Promise<Opening | undefined> | undefined;
