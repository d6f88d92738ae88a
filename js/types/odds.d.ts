// The Odds page's own types. What it exchanges with Python is in contract.d.ts.

type QuestionName = "length" | "wars" | "aces" | "pickup" | "suits" | "endless" | "luck";

/** All that the page's address holds. */
interface Inquiry {
  question: QuestionName;
  rules: Options;
  /** Deals, or playouts from each moment. 0 while a guess is awaited. */
  games: number;
  seed: number;
  /** A war in one deal of so many. */
  guess?: number;
  /** The game whose luck is asked about. */
  game?: DealName;
  /** The language, if the address names one. */
  lang?: string;
}

/** The finished game that the reader came about. */
interface OwnGame {
  rules: Options;
  game: DealName;
  names: Name[];
}

/** What outlasts a reload but is no part of a link. */
interface OddsArrival {
  table: string;
  own?: OwnGame;
}

/** A question's answer: a sentence, what follows from it, a chart, and what is folded beneath. */
interface Told {
  preface?: string;
  lead: string;
  detail: string;
  figure: Element[];
  folds: Element[];
}

interface Axis {
  title: string;
  /** How far along a value lies, from 0 to 100. */
  at: (value: number) => number;
  ticks: [value: number, text: string][];
}

/** Makes marks and labels at points given as values on its two axes, and then the picture. */
interface Plot {
  line(points: number[][], attributes?: Attributes): Element;
  area(points: number[][], attributes?: Attributes): Element;
  bar(from: number, to: number, height: number, attributes?: Attributes): Element;
  dot(point: number[], attributes?: Attributes): Element;
  label(text: string, point: number[], attributes?: Attributes): Element;
  draw(marks: Element[], labels?: Element[]): Element;
}

interface Chart {
  title: string;
  key?: [name: string, kind: "bar" | "line" | "area", series: string | number][];
  picture: Element;
  story?: string;
  note?: string;
  /** The same figures, with the headings first. */
  table: string[][];
}
