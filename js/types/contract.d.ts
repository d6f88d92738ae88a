// Written by `python3 py/run.py lint --fix` from py/war/*/contract. Do not edit.

interface Options {
  players: number;
  deck: "full" | "half" | "numbers" | "tens" | "fives";
  ace: "high" | "low";
  ties: "war" | "suits";
  score: "rank" | "sum" | "difference" | "product" | "fraction";
  best: "highest" | "lowest";
  war_cards: number;
  ante: number;
  short_hand: "last-card" | "forfeit";
  pickup: "winner-first" | "shuffled" | "seat-order";
  slap: "none" | "speed" | "patterns";
  battle_limit: number;
  at_limit: "draw" | "most-cards";
}

type OptionName = keyof Options;

type SomeOptions = Partial<Options>;

type PresetName = "classic" | "quick" | "half-deck" | "casino" | "speed" | "slap" | "suits" | "ace-low" | "numbers" | "addition" | "subtraction" | "multiplication" | "fractions";

/** Some of a record's fields, to be written over it. */
type Fields = Record<string, unknown>;

interface WaitTimer {
  after: number;
  /** It lacks its stamp. */
  command: Fields;
}

/** The table while a flip still waits for somebody. */
interface Wait {
  seats: Fields[];
  /** By the computer's level. */
  timers: Record<string, WaitTimer[]>;
}

/** By the seats that have committed, as in "" or "13". With any others the cards open. */
type Waits = Record<string, Wait>;

/** How the cards open, and what that changes in the view and in each of its seats. */
interface NextFlip {
  events: Events;
  view: Fields;
  seats: Fields[];
  /** Which of the `waits` hold from then on. */
  waits: number;
  replays?: Replays;
}

interface Ahead {
  /** The first stands for the table as it is, and changes nothing. */
  flips: NextFlip[];
  waits: Waits[];
}

/** One page of the book: a deal of Classic for two, and its first flips. */
interface Opening {
  hands: string;
  flips: NextFlip[];
  /** By who sits where, as in "person,computer". */
  waits: Record<string, Waits[]>;
}

interface Span {
  min: number;
  max: number;
}

interface Variant {
  name: string;
  marks: SomeOptions;
}

/** How the opening view differs from Classic's, under any rules that have these options. */
interface OpeningChange {
  when: SomeOptions;
  view: Fields;
  seat: Fields;
}

interface RevealTimes {
  /** For each card laid face down. */
  stake: number;
  /** In a first war, while the deciding cards lie face down. */
  breath: number;
  turn: number;
  /** Between the turn and the strike. */
  read: number;
}

/** Milliseconds at normal speed. */
interface AnimationTimes {
  reveal: RevealTimes;
  race_reveal: RevealTimes;
  /** A good slap, or the card that a false one costs. */
  slapping: number;
  lift: number;
  strike: number;
  take: number;
  rake: number;
  war: number;
  deal: number;
  end: number;
}

interface Catalog {
  defaults: Options;
  options: Record<OptionName, (string | number)[] | Span>;
  presets: Record<string, SomeOptions>;
  preset_options: OptionName[];
  /** By the values of `preset_options`, joined with commas. */
  preset_names: Record<string, string>;
  /** Rules are the first of these whose marks they have, or else Classic. */
  variants: Variant[];
  /** By option: the values under which it makes no difference, or can have only its default. */
  moot_when: Record<string, SomeOptions>;
  learn_start: SomeOptions;
  /** By their deck, easiest first. */
  learn_levels: Record<string, SomeOptions>;
  levels: string[];
  slap_times: number[];
  max_name_length: number;
  save_version: number;
  animation: AnimationTimes;
  /** Classic before the first flip. */
  opening: View;
  opening_changes: OpeningChange[];
}

/** The moment that a command is meant for. At any other it is refused as stale. */
interface Stamp {
  game: string;
  step: number;
}

interface FlipCommand extends Stamp {
  type: "flip";
  seat: number;
}

interface SlapCommand extends Stamp {
  type: "slap";
  seat: number;
  /** Speed War only. */
  card?: Card | null;
}

interface AnswerCommand extends Stamp {
  type: "answer";
  choice: Choice;
  ask_more: boolean;
}

interface PlainCommand extends Stamp {
  type: "flip-all" | "close-window" | "collect" | "finish";
}

interface Timed {
  /** Milliseconds on the table's clock, which starts when this moment has been shown. */
  after: number;
  command: FlipCommand | SlapCommand | PlainCommand;
}

/** The slaps and timers of one slap window, in any order. */
interface RaceCommand extends Stamp {
  type: "race";
  entries: Timed[];
  /** Later entries are not played, but one of them may be the runner-up. */
  now: number;
}

type Command = FlipCommand | SlapCommand | AnswerCommand | PlainCommand | RaceCommand;

type Pattern = "double" | "sandwich";

type SlapReason = "highest" | "not-highest" | "no-pattern" | Pattern;

/** A double or a sandwich that does not count: both cards are of this flip, or of the last. */
type NearPattern = "same-flip" | "earlier-flip";

interface CommitEvent {
  type: "commit";
  seat: number;
}

interface SeatPlay extends PlayView {
  seat: number;
}

interface RevealEvent {
  type: "reveal";
  war: number;
  plays: SeatPlay[];
}

interface TieEvent {
  type: "tie";
  seats: number[];
}

interface OutEvent {
  type: "out";
  seat: number;
  forfeited: number;
}

interface WarEvent {
  type: "war";
  seats: number[];
  depth: number;
  pot: number;
}

interface TakeEvent {
  type: "take";
  seat: number;
  cards: number;
  by: TakenBy;
  /** Cards in the winner's deck before the pot joined it. */
  before: number;
}

/** After a take: a seat has come down to its last card, or has ended another's long lead. */
interface BrinkEvent {
  type: "brink";
  kind: "last-card" | "lead";
  seat: number;
}

interface SlapEvent {
  type: "slap";
  seat: number;
  good: boolean;
  why: SlapReason;
  cards: Card[];
  /** After a false slap, the cards that it cost. */
  paid?: number;
  /** The seat whose deck they went under, or null for the pot. */
  to?: number | null;
  /** After a false slap on the trail, why the pair in `cards` is no pattern. */
  near?: NearPattern;
}

/** How far behind a good slap the next one was. */
interface RaceEvent {
  type: "race";
  seat: number;
  rival: number;
  by_ms: number;
}

interface AnswerEvent {
  type: "answer";
  kind: QuestionKind;
  choice: Choice;
  right: boolean;
}

/** After a take in Learn: the numbers to count the won cards by, going on from `start`. */
interface CountEvent {
  type: "count";
  start: number;
  numbers: number[];
  working: string | null;
}

interface OverEvent {
  type: "over";
  winner: number | null;
  reason: Reason;
}

type GameEvent = CommitEvent | RevealEvent | TieEvent | OutEvent | WarEvent | TakeEvent | BrinkEvent | SlapEvent | RaceEvent | AnswerEvent | CountEvent | OverEvent;

type Events = GameEvent[];

interface PaceFields {
  level?: string;
  slap_time?: number;
}

interface SitterFields {
  name: string;
  computer: boolean;
}

interface Setup extends DealName {
  rules: Options;
  seats: SitterFields[];
  learn: boolean;
}

interface NewGame extends Setup {
  id: string;
}

interface NewRequest extends NewGame, PaceFields {
  op: "new";
  entropy: string;
}

interface OpenRequest extends PaceFields {
  op: "open";
  save: string;
}

interface PlayRequest extends PaceFields {
  op: "play";
  save: string;
  command: Command;
}

/** What a page has played from answers in advance. */
interface Early {
  moves: Command[];
  /** A game from the book, which has no save yet. */
  opening?: NewGame;
}

interface TakeOverRequest extends Early, PaceFields {
  op: "take-over";
  save: string;
  entropy: string;
}

interface EstimateRequest {
  op: "estimate";
  rules: Options;
  learn: boolean;
}

type GameRequest = NewRequest | OpenRequest | PlayRequest | TakeOverRequest;

interface Reply {
  save: string;
  view: View;
  events: Events;
  /** Only once the game is over. */
  replays?: Replays;
  /** Only while the deal alone decides what comes next. */
  ahead?: Ahead;
}

interface Estimate {
  battles: number;
  minutes: number;
  or_more: boolean;
}

interface Fault {
  code: string;
  message: string;
  /** What a page needs to word the refusal itself. Left out if the code says it all. */
  values?: Record<string, string | number>;
}

interface Refusal {
  error: Fault;
}

/** Rank, then suit: "10H". */
type Card = string;

/** `slap` waits for a slap or for its window to close. The next four wait for Learn's child. */
type Phase = "commit" | "slap" | "total" | "bigger" | "more" | "collect" | "over";

type QuestionKind = "total" | "bigger" | "more";

/** For "bigger", a seat or "same". For the others, a number. */
type Choice = number | "same";

type TakenBy = "highest" | "last-standing" | "slap" | "others-missed";

type Reason = "all-cards" | "most-cards" | "exhausted" | "battle-limit";

/** The last losers had too few cards for a war, or none. Or the lead was shared at the limit. */
type ResultCause = "forfeit" | "no-card" | "level";

/** Only Maths War has the fields after `card`. */
interface PlayView {
  down: number;
  /** The last one laid. */
  card: Card;
  /** Face up, in the order laid. A last card lies alone. */
  cards?: Card[];
  /** The two numbers of the working. */
  numbers?: number[];
  /** 42, or "1/3". Null while it is to be worked out: in Learn, or for a slap. */
  value?: number | string | null;
  /** As in "6 × 7 = 42" or "3/9 = 1/3". With no value, only "6 × 7". */
  working?: string;
}

interface ValuedCard {
  seat: number;
  card: Card;
  value: number;
}

/** A deal code, or typed hands joined by "|". With neither, the deal is random. */
interface DealName {
  deal?: string;
  hands?: string;
}

interface Replays {
  same: DealName;
  swapped: DealName;
}

interface SeatView {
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
  /** The most cards that this seat has taken in one battle. */
  biggest_pot: number;
  /** Of the settled battles that this seat fought in: 1 for a war, 2 for a double war. */
  deepest_war: number;
}

interface TakeView {
  seat: number;
  cards: number;
  by: TakenBy;
}

interface Question {
  kind: QuestionKind;
  /** For "total", the cards of the seat that is asked. For "more", the higher and the lower. */
  cards: ValuedCard[];
  /** None for "total", which takes any number. */
  choices: Choice[];
}

interface Compared {
  seat: number;
  /** As in "7", "42" or "3/9". */
  shown: string;
}

/** The best play of the latest flip, and the one wrongly chosen or else the next best. */
interface Comparison {
  /** The two, in seat order. */
  sides: Compared[];
  sign: "<" | "=" | ">";
  /** As in "4 < 7". */
  working: string;
  /** Null for a war. With a sign of "=", it has won by suit. */
  winner: number | null;
}

interface MissView {
  question: QuestionKind;
  /** As in "7 > 4" or "6 × 7 = 42". */
  fact: string;
  times: number;
}

interface Lesson {
  /** One for each question answered, at whichever try. */
  stars: number;
  right_first_time: number;
  /** Most frequent first. */
  misses: MissView[];
  /** Wrong answers to this question, the latest last. */
  tried: Choice[];
  /** Once the child has said who wins, rightly or not. */
  comparison: Comparison | null;
}

interface BigWarView {
  battle: number;
  cards: number;
  depth: number;
  seat: number | null;
}

interface Result {
  winner: number | null;
  reason: Reason;
  /** What the reason leaves out. */
  cause: ResultCause | null;
  /** For each seat, the most cards that it held between battles. */
  most: number[];
  /** The fewest that the winner held, if that is fewer than they were dealt. */
  comeback_from: number | null;
  /** At most 200 rows of [battle, count of seat 1, count of seat 2, ...]. */
  history: number[][];
  biggest_war: BigWarView | null;
  /** The questions that Learn's child missed, most frequent first. */
  misses: MissView[];
}

interface View {
  id: string;
  step: number;
  rules: Options;
  /** A room's server may name one that the page does not know. */
  preset: string | null;
  learn: boolean;
  /** Shuffled for this game, and not dealt from a code or typed hands. */
  fresh: boolean;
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
  lesson: Lesson | null;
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

interface Bin {
  from: number;
  to: number;
  games: number;
}

interface Spread {
  mean: number;
  sd: number | null;
  ci95: number[] | null;
  median: number;
  min: number;
  max: number;
  histogram: Bin[];
}

interface FirstBattle {
  ties: number;
  games: number;
  exact: number | null;
}

interface ByAces {
  aces: number;
  games: number;
  wins: number;
}

interface Example {
  deal: string;
  battles: number;
  repeats_every?: number | null;
}

interface Summary {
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

interface Share {
  games: number;
  share: number;
  ci95: number[];
}

interface Shares {
  wins: Share[];
  draws: Share;
  ended: Share;
  at_limit: Share;
  first_battle: Share[];
  /** Seat 1's wins, for each number of aces. Null where no game had that many. */
  by_aces: (Share | null)[];
}

interface Column extends Bin {
  share: number;
}

interface Distribution {
  /** Of each column. The last may take in more. */
  width: number;
  columns: Column[];
}

interface StillGoing {
  battles: number;
  share: number;
}

type AcesEffect = "decide" | "help" | "only-help" | "hurt";

interface Run extends Summary {
  shares: Shares;
  /** Runs that are compared have the same columns. */
  lengths: Distribution;
  war_counts: Distribution;
  still_going: StillGoing[];
  /** The limit ended most games, so their lengths say little. */
  mostly_stopped: boolean;
  /** It owes so much to the stopped games that the median is the better answer. */
  mean_misleads: boolean;
  /** A deal that is proved never to end. */
  loop: Example | null;
  /** From the fewest aces to the most. Null if the two intervals overlap. */
  aces_effect: AcesEffect | null;
}

/** How many of a run's first deals opened with a tie. */
interface SoFar {
  deals: number;
  ties: number;
  share: number;
  /** Where the share falls in about 95% of runs, if the exact chance is known. */
  band: number[] | null;
}

interface FirstFlip {
  plays: Card[][];
  tied: boolean;
}

interface Chance {
  part: number;
  whole: number;
}

/** Why two players with one card each tie as often as they do. */
interface Working {
  first: Chance;
  /** `first` in its lowest terms. */
  single: Chance;
  /** A double war, if the second tie were as likely as the first. */
  squared: Chance;
  /** That the next face-up card is of another rank than the tie, and that it is then matched. */
  new_rank: Chance[];
  same_rank: Chance[];
  second: Chance;
  double: Chance;
}

interface Settling {
  so_far: SoFar[];
  /** The band again, for deals yet to be played too: their number, its foot and its top. */
  funnel: number[][];
  in_band: boolean | null;
  first_flips: FirstFlip[];
  working: Working | null;
}

interface Batch {
  seed: number;
  /** How many more to play. */
  games: number;
  /** As the last reply gave them. */
  totals?: unknown;
}

/** The same deals under each set of rules. */
interface DealsRequest extends Batch {
  op: "deals";
  rule_sets: Options[];
}

interface DealsReply {
  totals: unknown;
  runs: Run[];
  /** The place of the run whose games are surely the longest, if there are enough to tell. */
  longer: number | null;
  /** Of the first run. */
  settling: Settling;
}

interface RowsRequest extends Batch {
  op: "rows";
  rules: Options;
}

interface RowsReply {
  totals: unknown;
  csv: string;
}

/** `games` counts playouts from each moment. With no deal named, the seed's first is taken. */
interface LuckRequest extends Batch {
  op: "luck";
  rules: Options;
  game: DealName;
}

interface LuckMoment {
  battle: number;
  cards: number[];
  wins: number[];
  draws: number;
}

interface Pot {
  battle: number;
  seat: number;
  cards: number;
  wars: number;
}

interface TurningPoint {
  before: LuckMoment;
  after: LuckMoment;
  /** The largest that the winner took between the two. */
  pot: Pot | null;
  /** No other rise is so near that other playouts would often pick it. */
  is_clear: boolean;
}

interface Victory {
  seat: number;
  /** Dealt to the winner. Null if the game had none. */
  aces: number | null;
  lowest: LuckMoment;
  /** Where each seat's chance was best. */
  highest: LuckMoment[];
  even_share: number;
  luck: "certain" | "dealt" | "usual" | "lucky" | "very-lucky";
  turning_point: TurningPoint | null;
}

interface LuckReply {
  totals: unknown;
  rules: Options;
  game: DealName;
  playouts: number;
  /** No chance's 95% interval reaches further than this to either side. */
  margin: number;
  moments: LuckMoment[];
  victory: Victory | null;
}

interface Versioned {
  v: number;
}

interface Profile {
  name?: string;
  /** The server does not know the faces. A page draws one that it lacks as the default. */
  face?: string;
}

interface Terms {
  rules?: SomeOptions;
  slap_time?: number;
}

/** What a new room is made of. */
interface Creation extends Profile, Terms {
}

interface Arrival extends Versioned {
  room: string;
  token: string;
  /** At once, so that its silence can be believed sooner. */
  answers_pings?: boolean;
  /** By option, the values that it can show, beside the defaults and the first release's. */
  knows?: Record<string, (string | number)[]>;
}

interface CreateMessage extends Arrival, Creation {
  type: "create";
}

interface HelloMessage extends Arrival {
  type: "hello";
  seat?: number;
}

interface SitMessage extends Profile {
  type: "sit";
}

interface ProfileMessage extends Profile {
  type: "profile";
}

interface LeaveMessage {
  type: "leave";
}

interface FreeMessage {
  type: "free";
  game: string;
  seat: number;
  yes: boolean;
}

interface SlapMessage extends SlapCommand {
  /** From the cards' first paint to the tap. */
  ms: number;
}

interface PauseMessage {
  type: "pause";
  paused: boolean;
}

interface AgainMessage extends Terms {
  type: "again";
  game: string;
  yes: boolean;
  /** The number of the proposal that this answers, so that it cannot count for another. */
  proposal?: number;
}

interface ClaimMessage {
  type: "claim";
  seat: number;
  name?: string;
}

interface UnclaimMessage {
  type: "unclaim";
}

interface SeatClaim {
  seat: number;
  claim: string;
}

interface HandOverMessage extends SeatClaim {
  type: "hand-over";
  yes: boolean;
}

type Reaction = "hello" | "wow" | "laugh" | "oh-no" | "well-played";

interface ReactMessage {
  type: "react";
  reaction: Reaction;
}

interface PongMessage {
  type: "pong";
  ping: number;
}

type Greeting = CreateMessage | HelloMessage;

type RoomRequest = SitMessage | ProfileMessage | LeaveMessage | FreeMessage | FlipCommand | SlapMessage | PauseMessage | AgainMessage | ClaimMessage | UnclaimMessage | HandOverMessage;

type ClientMessage = Greeting | RoomRequest | ReactMessage | PongMessage;

type Presence = "here" | "away" | "empty";

/** As they were at the time, since a seat can change hands. */
interface Person {
  seat: number;
  name: string;
}

type Asked = "deal" | "free" | "claim" | "leave";

type Verdict = "yes" | "no" | "withdrawn" | "replaced" | "lapsed" | "old-page";

/** How a request ended. */
interface RoomAnswer {
  revision: number;
  request: Asked;
  verdict: Verdict;
  by: Person;
  /** Whose seat it was about. */
  about: Person | null;
}

interface ClaimFacts extends SeatClaim {
  name: string;
  /** The visitor is shown it too, so that two of one name can be told apart. */
  number: number;
}

interface ProposalFacts {
  number: number;
  by: number;
  rules: Options;
  slap_time: number;
}

interface FreeingFacts {
  seat: number;
  by: number;
  awaited: number[];
}

interface RoomFacts {
  presence: Presence[];
  faces: string[];
  slap_time: number;
  paused: boolean;
  paused_by: number[];
  /** While paused, the time that this moment's clock had run. */
  run_ms: number;
  slapped: number[];
  proposal: ProposalFacts | null;
  votes: number[];
  freeable: number[];
  freeings: FreeingFacts[];
  claims: ClaimFacts[];
  /** The last few, oldest first. */
  answers: RoomAnswer[];
  /** The server's address on its own network, if it lets that network in. */
  lan: string | null;
}

interface SharedState {
  revision: number;
  room: RoomFacts;
  view: View;
  events: Events;
}

interface SeatReaction {
  seat: number;
  reaction: Reaction;
}

interface StateMessage extends Versioned, SharedState {
  type: "state";
  seat: number;
  reaction?: SeatReaction;
}

interface VisitorMessage extends Versioned {
  type: "visitor";
  preset: string | null;
  rules: Options;
  names: string[];
  faces: string[];
  presence: Presence[];
  /** The seat that this visitor has asked for. */
  claimed: number | null;
  claim_number: number | null;
  /** The last that concerned this visitor: their claim, or the seat that they held. */
  answer: RoomAnswer | null;
}

interface RefusedMessage extends Versioned {
  type: "refused";
  code: string;
  message: string;
  /** What a page needs to word the refusal itself. Left out if the code says it all. */
  values?: Record<string, string | number>;
  /** The type of the message that is refused, if that could be read. */
  request?: string;
}

interface PingMessage extends Versioned {
  type: "ping";
  ping: number;
}

type ServerMessage = StateMessage | VisitorMessage | RefusedMessage | PingMessage;
