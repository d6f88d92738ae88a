// What is being asked, and the address that holds it.
import catalog from "#catalog";
import * as words from "#words/odds";
import { addressOf, readQuery } from "../browser/address.js";
import { parametersIn, withoutMarks } from "../browser/pasted.js";
import { randomHex } from "../browser/storage.js";
import { OPTION_NAMES, optionsOf, rulesOf, variantOf } from "../engine/options.js";
import { regionalLocale } from "../ui/intl.js";
import { inLatin, numberIn, tidy } from "./numbers.js";

/**
 * `compares` is an option and its two values, each of which plays the same deals. Until `enough`
 * have been played, an unfinished run would keep changing its mind, so it gives no answer.
 * @type {Record<QuestionName, {games: number, enough: number, compares?: [OptionName, string, string]}>}
 */
export const QUESTIONS = {
  length: { games: 10_000, enough: 100 },
  wars: { games: 0, enough: 1 },
  aces: { games: 10_000, enough: 2000 },
  pickup: { games: 1000, enough: 200, compares: ["pickup", "winner-first", "shuffled"] },
  suits: { games: 1000, enough: 200, compares: ["ties", "war", "suits"] },
  endless: { games: 1000, enough: 200, compares: ["pickup", "winner-first", "seat-order"] },
  luck: { games: 500, enough: 250 },
};
export const QUESTION_NAMES = /** @type {QuestionName[]} */ (Object.keys(QUESTIONS));

const LIMITS = {
  games: { min: 1, max: 1_000_000 },
  playouts: { min: 1, max: 10_000 },
  seed: { min: 0, max: Number.MAX_SAFE_INTEGER },
  guess: { min: 1, max: 1_000_000 },
};
const PARAMETERS = [
  "question",
  "games",
  "seed",
  "guess",
  "preset",
  ...OPTION_NAMES,
  "deal",
  "hands",
  "lang",
];
const ADDRESS_LOCALE = "en"; // A link means the same to every reader.

// Any words may stand between the numbers, as in "1 de cada 17". Chinese puts the whole first.
const ONE_IN = /^1(?!e[-+ ]?\d)(?:\s*[/:⁄]|(?:\s*(?![\p{sc=Han}])[\p{L}\p{M}])+[-־]?)\s*(\d.*)$/iu;
const WHOLE_FIRST = /^(.+)分之\s*[1一]$/;
const ONES = words.wordsForOne.split(" ");

export const SEED_FOR_A_GAME = 1; // So that one game always has the same story.

export const randomSeed = () => Number.parseInt(randomHex(3), 16);

/** @type {(kind: keyof typeof LIMITS, typed: string, locale?: string) => number | undefined} */
export function readNumber(kind, typed, locale = regionalLocale()) {
  const value = numberIn(typed, locale);
  const { min, max } = LIMITS[kind];
  const fits = value >= min && value <= max && (kind === "guess" || Number.isInteger(value));
  return fits ? value : undefined;
}

/** @type {(typed: string, locale?: string) => number | undefined} The N of "1 in N". People often type the whole chance, in many ways. */
export function readGuess(typed, locale = regionalLocale()) {
  const text = inLatin(typed)
    .replace(/\.$/, "")
    .replace(/^[\p{L}\p{M}]+/u, (word) => (ONES.includes(word.toLowerCase()) ? "1" : word));
  const percentage = text.replace(/^%|%$/, "");
  if (percentage !== text) {
    const asShown = tidy(100 / numberIn(percentage, locale));
    return readNumber("guess", String(asShown), locale);
  }
  const [, whole = text] = text.match(WHOLE_FIRST) ?? text.match(ONE_IN) ?? [];
  return readNumber("guess", whole, locale);
}

/** @type {(search: string) => {inquiry: Inquiry, faults: BadValue[]}} */
export function readInquiry(search) {
  const query = parametersIn(search, PARAMETERS);
  const ours = new URLSearchParams([...query].filter(([name]) => PARAMETERS.includes(name)));
  const { game, lang, faults, chosen } = readQuery(String(ours), [["question", QUESTION_NAMES]]);
  const named = Object.entries({ deal: game?.deal, hands: game?.hands }).filter(([, text]) => text);
  const question = /** @type {QuestionName} */ (chosen[0] ?? (named.length ? "luck" : "length"));

  /** @type {(name: string, kind: keyof typeof LIMITS) => number | undefined} */
  function numberCalled(name, kind) {
    const value = withoutMarks(ours.get(name) ?? "");
    const found = readNumber(kind, value, ADDRESS_LOCALE);
    if (value && found === undefined) faults.push({ name, value, allowed: LIMITS[kind] });
    return found;
  }

  const inquiry = {
    question,
    rules: game?.rules ?? catalog.defaults,
    games:
      numberCalled("games", question === "luck" ? "playouts" : "games") ??
      QUESTIONS[question].games,
    seed: numberCalled("seed", "seed") ?? (named.length ? SEED_FOR_A_GAME : randomSeed()),
    guess: numberCalled("guess", "guess"),
    game: named.length ? Object.fromEntries(named) : undefined,
    lang,
  };
  return { inquiry: tidied(inquiry), faults };
}

/** @type {(inquiry: Inquiry) => Inquiry} Without what its question would not use. */
export function tidied({ guess, game, ...inquiry }) {
  const { question, rules } = inquiry;
  const [compared] = QUESTIONS[question].compares ?? [];
  const usual = compared ? { [compared]: optionsOf(variantOf(rules))[compared] } : {};
  return {
    ...inquiry,
    rules: rulesOf(rules, usual),
    guess: question === "wars" ? guess : undefined,
    game: question === "luck" ? game : undefined,
  };
}

/** @type {(inquiry: Inquiry, page?: URL) => string} */
export function addressOfInquiry({ question, rules, games, seed, guess, game, lang }, page) {
  const numbers = {
    games: games ? String(games) : "",
    seed: String(seed),
    guess: guess?.toString(),
  };
  return addressOf({ rules }, { question, ...game, ...numbers, lang }, page);
}

/** @type {(inquiry: Inquiry) => Options[]} */
export function ruleSetsOf({ question, rules }) {
  const [option, ...values] = QUESTIONS[question].compares ?? [];
  return option ? values.map((value) => rulesOf(rules, { [option]: value })) : [rules];
}
