// The table as data: what is on it, where that lies, and the steps from one scene to the next.

/** A card that is out of its deck, or only just back under one. */
interface SceneCard {
  /** The same from the moment that it leaves its deck. */
  key: string;
  /** Who laid it. */
  seat: number;
  /** Missing while it is face down. */
  card?: Card;
  /**
   * Committed: `drawn`, or `ready` in a war. In the pot: on its `spot`, set `aside` from a war, or
   * a `stake`. In a strike: `raised`, `striking` or `beaten`. Won: `peeking` or `under`.
   */
  at:
    | "drawn"
    | "ready"
    | "spot"
    | "aside"
    | "stake"
    | "raised"
    | "striking"
    | "beaten"
    | "peeking"
    | "under";
  /** The seat where it lies, if that is not its own. */
  by?: number;
  /** Where two cards share a spot: -1 on the left, 1 on the right, or 0 for a last card alone. */
  side?: number;
  /** From 0 to 1 across its fan. */
  along?: number;
  /** The width that a fan of won cards would like, in cards. */
  span?: number;
}

/** The whole table at one instant. */
interface Scene {
  /** What the names, buttons and status line are drawn from. While cards move, the one before. */
  update: Update;
  /** Set while cards move: all that the status line may say. */
  news?: string;
  cards: SceneCard[];
  /** For each seat, in Maths War. */
  workings: (string | undefined)[];
  counts: number[];
  battles: number;
  wars: number;
  pot: number;
  /** Ties so far in this battle. */
  war: number;
  taken?: TakeView;
  callout?: string;
  /** The end that is being celebrated, before its result shows. */
  ending?: Update;
}

interface Step {
  name:
    | "deal"
    | "stake"
    | "breath"
    | "turn"
    | "read"
    | "cheer"
    | "slap"
    | "miss"
    | "forfeit"
    | "pay"
    | "lift"
    | "strike"
    | "take"
    | "war"
    | "end"
    | "rest";
  /** At normal speed. */
  ms: number;
  scene: Scene;
  /** A war's depth, or the cards in a pot. */
  strength?: number;
  /** Who slapped. */
  seat?: number;
}

/** A plan in the making. */
interface Draft {
  view: View;
  now(): Scene;
  add(name: Step["name"], ms: number, changes: Partial<Scene>, more?: Partial<Step>): void;
}

/** What a scene is drawn with. */
interface Look extends Pick<State, "settings" | "overrides" | "engine" | "autoplay"> {
  face(card: Card): SVGElement;
}

/** How a scene is reached. With none, it is simply there. */
interface Motion {
  step: Step;
  ms: number;
  /** Reduced motion: things fade, and nothing travels. */
  still: boolean;
}

type Mood = "win" | "lose" | "draw";

/** A seat, and the degrees that it is turned clockwise. */
type Place = { seat: number; turn: number };

/** A centre, in pixels from the felt's top left corner. */
type Point = { x: number; y: number; turn: number };
type Box = Point & { width: number; height: number };
type Pose = Point & { scale: number; z: number };

/** What a layout has to fit into. */
interface Felt {
  width: number;
  height: number;
  /** The size of the text. */
  em: number;
  /** The height of the lead bar and what goes with it. */
  strip: number;
  mine: number[];
  facing: boolean;
  over: boolean;
  /** The way that the result faces. Seats that face another way have it in their own words. */
  resultTurn?: number;
  /** The decks alone, once every card is home, or the open cards alone, in close-up. */
  only?: "deck" | "spot";
  closeUp?: string;
  /** A spot holds two cards. */
  pairs?: boolean;
  buttons: number[];
  wristRoom: number;
}

interface Shape {
  name: "column" | "row" | "deck" | "spot";
  width: number;
  above: number;
  body: number;
  /** On a wide, low table, the name plate lies beside the deck and not below it. */
  plateBeside?: true;
}

type Measures = Record<
  "edge" | "margin" | "wrist" | "plate" | "plateWidth" | "words" | "button",
  number
>;

/** One row of seats, with the heights of what each has besides cards. `fixed` is their sum. */
interface Band extends Record<"words" | "button" | "foot" | "fixed", number> {
  places: Place[];
  near: boolean;
  sideways: boolean;
  /** The spot is in the middle of the seat, with the deck to its left. */
  centred: boolean;
  wordsBeside: boolean;
  wordsInLine: boolean;
  /** A seat's width, in cards. */
  across: number;
}

/** `spare` is the height left over for each band. */
type Fit = { card: number; shape: Shape; bands: Band[]; measures: Measures; spare: number };

interface SeatLayout
  extends Record<"zone" | "spot" | "deck" | "plate" | "words" | "buttons" | "stage", Box> {
  /** How far a war's stakes can spread from the spot, in cards. */
  fan: { x: number; y: number };
  /** How far won cards can peek out to the left and the right of the deck. */
  peek: number[];
  /** It has the words for its player, who faces another way than the page or the result. */
  speaks: boolean;
  /** Printed on the felt, where it is bare between battles. */
  emblem?: Box;
}

interface Layout {
  /** The width of every card and deck. */
  card: number;
  shape: Shape["name"];
  seats: SeatLayout[];
  /** The first seat at the near edge. */
  near: SeatLayout;
  /** The near edge's button at its widest, under the thumb. */
  thumb: Box;
  middle: Point;
  /** The radius of the open felt round the middle. */
  reach: number;
  stripTop: number;
}
