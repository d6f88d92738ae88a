// What `war.engine.commands` takes and gives. A room's server sends the same views and events.

/** Rank, then suit: "10H". */
export type Card = string;

export interface Rules {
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

export interface Sitter {
  /** Empty when the screen should choose one. */
  name: string;
  computer: boolean;
}

export interface Seat extends Sitter {
  seat: number;
  /** Cards in the deck. */
  count: number;
  /** Cards in the pot, face up or down. */
  laid: number;
  /** One for each flip of this battle, or of the one just won. */
  plays: { down: number; card: Card }[];
  fighting: boolean;
  committed: boolean;
  shut_out: boolean;
  out: boolean;
  can_flip: boolean;
  can_slap: boolean;
}

export interface Take {
  seat: number;
  cards: number;
  by: "highest" | "last-standing" | "slap" | "others-missed";
}

export interface ValuedCard {
  seat: number;
  card: Card;
  value: number;
}

export interface Question {
  kind: "bigger" | "more";
  /** For "more", the higher card and then the lower. */
  cards: ValuedCard[];
  /** For "bigger", seats and "same". For "more", numbers. */
  choices: (number | "same")[];
}

export interface Outcome {
  winner: number | null;
  reason: "all-cards" | "most-cards" | "exhausted" | "battle-limit";
}

export interface Result extends Outcome {
  /** At most 200 rows of [battle, count of seat 1, count of seat 2, ...]. */
  history: number[][];
  biggest_war: { battle: number; cards: number; depth: number; seat: number | null } | null;
  /** Learn mode's wrong answers, most frequent first. */
  misses: { question: "bigger" | "more"; high: number; low: number; times: number }[];
}

export interface View {
  id: string;
  step: number;
  rules: Rules;
  preset: string | null;
  learn: boolean;
  phase: "commit" | "slap" | "bigger" | "more" | "over";
  battles: number;
  wars: number;
  /** 1 while a war waits to be fought, 2 for a double war, and so on. Otherwise 0. */
  war: number;
  /** Cards on the table, the spare ones included. */
  pot: number;
  spare: number;
  seats: Seat[];
  /** The face-up cards of the latest flip, in seat order. */
  latest: Card[];
  /** Who won the battle that the seats' `plays` show. */
  taken: Take | null;
  /** Slap War: the previous flip, and this one. */
  trail: [Card[], Card[]] | null;
  question: Question | null;
  /** Learn mode: the number on each face-up card. */
  values: Record<Card, number>;
  flips_by_itself: boolean;
  only_computers: boolean;
  can_finish: boolean;
  /** Soonest first, in milliseconds from when each command first appears on show. */
  timers: { after: number; command: Command }[];
  result: Result | null;
}

export type Move =
  | { type: "flip"; seat: number }
  | { type: "slap"; seat: number; card?: Card }
  | { type: "answer"; choice: number | "same"; ask_more: boolean }
  | { type: "flip-all" | "close-window" | "finish" };

export type Command = Move & { game: string; step: number };

export type GameEvent =
  | { type: "commit"; seat: number }
  | { type: "reveal"; war: number; plays: { seat: number; down: number; card: Card }[] }
  | { type: "tie"; seats: number[] }
  | { type: "out"; seat: number; forfeited: number }
  | { type: "war"; seats: number[]; depth: number; pot: number }
  | ({ type: "take"; before: number } & Take)
  | {
      type: "slap";
      seat: number;
      good: boolean;
      why: "highest" | "not-highest" | "double" | "sandwich" | "no-pattern";
      cards: Card[];
      /** After a false slap: cards paid, and to whose deck, or null for the pot. */
      paid?: number;
      to?: number | null;
    }
  | {
      type: "answer";
      kind: "bigger" | "more";
      choice: number | "same";
      right: boolean;
      high: ValuedCard;
      low: ValuedCard;
      by_suit: boolean;
    }
  | ({ type: "over" } & Outcome)
  /** Added by whoever timed the slaps, beside a good one: how far behind the next slap was. */
  | { type: "race"; seat: number; rival: number; by_ms: number };

export interface Pace {
  level?: string;
  slap_time?: number;
}

/** A deal code, or typed hands joined by "|". With neither, the deal is random. */
export interface DealName {
  deal?: string;
  hands?: string;
}

export interface Setup extends DealName {
  rules: Rules;
  seats: Sitter[];
  learn: boolean;
}

export type Request =
  | ({ op: "new"; id: string; entropy: string } & Setup & Pace)
  | ({ op: "open"; save: string } & Pace)
  | ({ op: "play"; save: string; command: Command } & Pace)
  | { op: "estimate"; rules: Rules; learn: boolean };

export interface Reply {
  save: string;
  view: View;
  events: GameEvent[];
  /** Only once the game is over. */
  replays?: { same: DealName; swapped: DealName };
}

export interface Estimate {
  battles: number;
  minutes: number;
  or_more: boolean;
}

export interface Refusal {
  error: { code: string; message: string };
}

export interface Catalog {
  defaults: Rules;
  options: Record<keyof Rules, (string | number)[] | { min: number; max: number }>;
  presets: Record<string, Partial<Rules>>;
  learn: Partial<Rules>;
  levels: string[];
  slap_times: number[];
  max_name_length: number;
  /** Classic before the first flip. */
  opening: View;
  /** By deck, then by number of players. */
  dealt: Record<string, Record<string, { each: number; spare: number }>>;
}
