// Written by `python3 py/run.py lint --fix` from py/war/*/contract. Do not edit.

export interface Options {
  players: number;
  deck: "full" | "half" | "numbers";
  ace: "high" | "low";
  ties: "war" | "suits";
  war_cards: number;
  ante: number;
  short_hand: "last-card" | "forfeit";
  pickup: "winner-first" | "shuffled" | "seat-order";
  slap: "none" | "speed" | "patterns";
  battle_limit: number;
  at_limit: "draw" | "most-cards";
}

export type OptionName = keyof Options;

export type SomeOptions = Partial<Options>;

export type PresetName = "classic" | "quick" | "half-deck" | "casino" | "speed" | "slap" | "suits" | "ace-low" | "numbers";

export interface Span {
  min: number;
  max: number;
}

/** How the opening view differs from Classic's, under any rules that have these options. */
export interface OpeningChange {
  when: SomeOptions;
  view: Record<string, unknown>;
  seat: Record<string, unknown>;
}

export interface RevealTimes {
  /** Between one face-down card and the next. */
  gap: number;
  /** When the face-up cards start to turn, by the number of cards laid face down first. */
  turn_at: number[];
  turn: number;
}

/** Milliseconds at normal speed. */
export interface AnimationTimes {
  reveal: RevealTimes;
  race_reveal: RevealTimes;
  war: number;
  take: number;
}

export interface Catalog {
  defaults: Options;
  options: Record<OptionName, (string | number)[] | Span>;
  presets: Record<string, SomeOptions>;
  preset_options: OptionName[];
  /** By the values of `preset_options`, joined with commas. */
  preset_names: Record<string, string>;
  learn: SomeOptions;
  levels: string[];
  slap_times: number[];
  max_name_length: number;
  animation: AnimationTimes;
  /** Classic before the first flip. */
  opening: View;
  opening_changes: OpeningChange[];
}

/** The moment that a command is meant for. At any other it is refused as stale. */
export interface Stamp {
  game: string;
  step: number;
}

export interface FlipCommand extends Stamp {
  type: "flip";
  seat: number;
}

export interface SlapCommand extends Stamp {
  type: "slap";
  seat: number;
  /** Speed War only. */
  card?: Card | null;
}

export interface AnswerCommand extends Stamp {
  type: "answer";
  choice: Choice;
  ask_more: boolean;
}

export interface PlainCommand extends Stamp {
  type: "flip-all" | "close-window" | "finish";
}

export interface Timed {
  /** Milliseconds on the table's clock, which starts when this moment has been shown. */
  after: number;
  command: FlipCommand | SlapCommand | PlainCommand;
}

/** The slaps and timers of one slap window, in any order. */
export interface RaceCommand extends Stamp {
  type: "race";
  entries: Timed[];
  /** Later entries are not played, but one of them may be the runner-up. */
  now: number;
}

export type Command = FlipCommand | SlapCommand | AnswerCommand | PlainCommand | RaceCommand;

export type Pattern = "double" | "sandwich";

export type SlapReason = "highest" | "not-highest" | "no-pattern" | Pattern;

export interface CommitEvent {
  type: "commit";
  seat: number;
}

export interface SeatPlay {
  seat: number;
  down: number;
  card: Card;
}

export interface RevealEvent {
  type: "reveal";
  war: number;
  plays: SeatPlay[];
}

export interface TieEvent {
  type: "tie";
  seats: number[];
}

export interface OutEvent {
  type: "out";
  seat: number;
  forfeited: number;
}

export interface WarEvent {
  type: "war";
  seats: number[];
  depth: number;
  pot: number;
}

export interface TakeEvent {
  type: "take";
  seat: number;
  cards: number;
  by: TakenBy;
  /** Cards in the winner's deck before the pot joined it. */
  before: number;
}

export interface SlapEvent {
  type: "slap";
  seat: number;
  good: boolean;
  why: SlapReason;
  cards: Card[];
  /** After a false slap, the cards that it cost. */
  paid?: number;
  /** The seat whose deck they went under, or null for the pot. */
  to?: number | null;
}

/** How far behind a good slap the next one was. */
export interface RaceEvent {
  type: "race";
  seat: number;
  rival: number;
  by_ms: number;
}

export interface AnswerEvent {
  type: "answer";
  kind: QuestionKind;
  choice: Choice;
  right: boolean;
  high: ValuedCard;
  low: ValuedCard;
  by_suit: boolean;
}

export interface OverEvent {
  type: "over";
  winner: number | null;
  reason: Reason;
}

export type GameEvent = CommitEvent | RevealEvent | TieEvent | OutEvent | WarEvent | TakeEvent | SlapEvent | RaceEvent | AnswerEvent | OverEvent;

export type Events = GameEvent[];

export interface PaceFields {
  level?: string;
  slap_time?: number;
}

/** A deal code, or typed hands joined by "|". With neither, the deal is random. */
export interface DealName {
  deal?: string;
  hands?: string;
}

export interface SitterFields {
  name: string;
  computer: boolean;
}

export interface Setup extends DealName {
  rules: Options;
  seats: SitterFields[];
  learn: boolean;
}

export interface NewRequest extends Setup, PaceFields {
  op: "new";
  id: string;
  entropy: string;
}

export interface OpenRequest extends PaceFields {
  op: "open";
  save: string;
}

export interface PlayRequest extends PaceFields {
  op: "play";
  save: string;
  command: Command;
}

export interface EstimateRequest {
  op: "estimate";
  rules: Options;
  learn: boolean;
}

export type GameRequest = NewRequest | OpenRequest | PlayRequest;

export interface Replays {
  same: DealName;
  swapped: DealName;
}

export interface Reply {
  save: string;
  view: View;
  events: Events;
  /** Only once the game is over. */
  replays?: Replays;
}

export interface Estimate {
  battles: number;
  minutes: number;
  or_more: boolean;
}

export interface Fault {
  code: string;
  message: string;
}

export interface Refusal {
  error: Fault;
}

/** Rank, then suit: "10H". */
export type Card = string;

/** `slap` waits for a slap or for its window to close. `bigger` and `more` are Learn's questions. */
export type Phase = "commit" | "slap" | "bigger" | "more" | "over";

export type QuestionKind = "bigger" | "more";

/** For "bigger", a seat or "same". For "more", a number. */
export type Choice = number | "same";

export type TakenBy = "highest" | "last-standing" | "slap" | "others-missed";

export type Reason = "all-cards" | "most-cards" | "exhausted" | "battle-limit";

export interface ValuedCard {
  seat: number;
  card: Card;
  value: number;
}

export interface PlayView {
  down: number;
  card: Card;
}

export interface SeatView {
  seat: number;
  /** Empty when the screen should choose one. */
  name: string;
  computer: boolean;
  /** Cards in the deck. */
  count: number;
  /** Cards in the pot, face up or down. */
  laid: number;
  /** One for each flip of this battle, or of the one just won. */
  plays: PlayView[];
  fighting: boolean;
  committed: boolean;
  shut_out: boolean;
  out: boolean;
  can_flip: boolean;
  can_slap: boolean;
}

export interface TakeView {
  seat: number;
  cards: number;
  by: TakenBy;
}

export interface Question {
  kind: QuestionKind;
  /** For "more", the higher card and then the lower. */
  cards: ValuedCard[];
  choices: Choice[];
}

export interface BigWarView {
  battle: number;
  cards: number;
  depth: number;
  seat: number | null;
}

export interface MissView {
  question: QuestionKind;
  high: number;
  low: number;
  times: number;
}

export interface Result {
  winner: number | null;
  reason: Reason;
  /** At most 200 rows of [battle, count of seat 1, count of seat 2, ...]. */
  history: number[][];
  biggest_war: BigWarView | null;
  /** Learn's wrong answers, most frequent first. */
  misses: MissView[];
}

export interface View {
  id: string;
  step: number;
  rules: Options;
  /** A room's server may name one that the page does not know. */
  preset: string | null;
  learn: boolean;
  phase: Phase;
  battles: number;
  wars: number;
  /** 1 while a war waits to be fought, 2 for a double war, and so on. Otherwise 0. */
  war: number;
  /** Cards on the table, the spare ones included. */
  pot: number;
  spare: number;
  seats: SeatView[];
  /** The face-up cards of the latest flip, in seat order. */
  latest: Card[];
  /** Who won the battle that the seats' `plays` show. */
  taken: TakeView | null;
  /** Slap War: the previous flip, and this one. */
  trail: Card[][] | null;
  question: Question | null;
  /** Learn: the number on each face-up card. */
  values: Record<Card, number>;
  /** Begun and not over, so that a new deal would lose something. */
  in_progress: boolean;
  /** Time matters now, so that a break needs a deliberate resume. */
  live: boolean;
  flips_by_itself: boolean;
  only_computers: boolean;
  can_finish: boolean;
  /** Soonest first. */
  timers: Timed[];
  result: Result | null;
}

export interface Bin {
  from: number;
  to: number;
  games: number;
}

export interface Spread {
  mean: number;
  sd: number | null;
  ci95: number[] | null;
  median: number;
  min: number;
  max: number;
  histogram: Bin[];
}

export interface FirstBattle {
  ties: number;
  games: number;
  exact: number | null;
}

export interface ByAces {
  aces: number;
  games: number;
  wins: number;
}

export interface Example {
  deal: string;
  battles: number;
  repeats_every?: number | null;
}

export interface Summary {
  games: number;
  seed: number;
  rules: Options;
  battles: Spread;
  wars: Spread;
  wins: number[];
  draws: number;
  at_limit: number;
  first_battle: FirstBattle[];
  by_aces: ByAces[];
  deals: Record<string, Example>;
}

export interface Share {
  games: number;
  share: number;
  ci95: number[];
}

export interface Shares {
  wins: Share[];
  draws: Share;
  ended: Share;
  at_limit: Share;
  first_battle: Share[];
  /** Seat 1's wins, for each number of aces. Null where no game had that many. */
  by_aces: (Share | null)[];
}

export interface Run extends Summary {
  shares: Shares;
}

/** Play `games` more deals, the same ones under each set of rules. */
export interface BatchRequest {
  rule_sets: Options[];
  seed: number;
  games: number;
  /** As the last reply gave them. */
  tallies?: unknown[];
}

export interface BatchReply {
  tallies: unknown[];
  runs: Run[];
  /** The place of the run whose games are surely the longest, if there are enough to tell. */
  longer: number | null;
}

export interface Versioned {
  v: number;
}

export interface Creation {
  rules?: Options;
  name?: string;
  slap_time?: number;
}

export interface CreateMessage extends Versioned, Creation {
  type: "create";
  room: string;
  token: string;
}

export interface HelloMessage extends Versioned {
  type: "hello";
  room: string;
  token: string;
  seat?: number;
}

export interface SitMessage {
  type: "sit";
  name?: string;
}

export interface SlapMessage extends SlapCommand {
  /** From the cards' first paint to the tap. */
  ms: number;
}

export interface PauseMessage {
  type: "pause";
  paused: boolean;
}

export interface AgainMessage {
  type: "again";
  game: string;
  yes: boolean;
}

export interface ClaimMessage {
  type: "claim";
  seat: number;
}

export interface SeatClaim {
  seat: number;
  claim: string;
}

export interface HandOverMessage extends SeatClaim {
  type: "hand-over";
  yes: boolean;
}

export interface PongMessage {
  type: "pong";
  ping: number;
}

export type Greeting = CreateMessage | HelloMessage;

export type RoomRequest = SitMessage | FlipCommand | SlapMessage | PauseMessage | AgainMessage | ClaimMessage | HandOverMessage;

export type ClientMessage = Greeting | RoomRequest | PongMessage;

export type Presence = "here" | "away" | "empty";

export interface RoomFacts {
  presence: Presence[];
  paused: boolean;
  slapped: number[];
  votes: number[];
  claims: SeatClaim[];
  /** The server's address on its own network, if it lets that network in. */
  lan: string | null;
}

export interface SharedState {
  revision: number;
  room: RoomFacts;
  view: View;
  events: Events;
}

export interface StateMessage extends Versioned, SharedState {
  type: "state";
  seat: number;
}

export interface VisitorMessage extends Versioned {
  type: "visitor";
  preset: string | null;
  names: string[];
  presence: Presence[];
  /** The seat that this visitor has asked for. */
  claimed: number | null;
}

export interface RefusedMessage extends Versioned {
  type: "refused";
  code: string;
  message: string;
}

export interface PingMessage extends Versioned {
  type: "ping";
  ping: number;
}

export type ServerMessage = StateMessage | VisitorMessage | RefusedMessage | PingMessage;
