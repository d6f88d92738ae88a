import assert from "node:assert/strict";
import { test } from "node:test";
import { rulesOf } from "../../js/engine/options.js";
import {
  addressOfInquiry,
  readGuess,
  readInquiry,
  readNumber,
  ruleSetsOf,
} from "../../js/odds/inquiry.js";
import { asTyped, percent } from "../../js/odds/numbers.js";
import { counting, shares } from "../../js/odds/plot.js";
import { runBatches } from "../../js/odds/runner.js";

const PAGE = new URL("https://example.org/war/odds.html");
const LOCALES = ["en", "es", "fr", "de", "pt", "pl", "ru", "he", "ar", "zh"];

test("an address gives back the inquiry that wrote it, also as chat apps leave it", () => {
  const blank = { guess: undefined, game: undefined, lang: undefined };
  const inquiries = [
    { question: "length", rules: rulesOf({ deck: "half", players: 3 }), games: 1234, seed: 0 },
    { question: "wars", rules: rulesOf({ ante: 1 }), games: 100, seed: 7, guess: 12.5 },
    { question: "wars", rules: rulesOf(), games: 0, seed: 7 },
    { question: "aces", rules: rulesOf(), games: 10, seed: 7, lang: "en" },
    { question: "luck", rules: rulesOf(), games: 500, seed: 7, game: { hands: "KS,2S|5H" } },
  ];
  for (const inquiry of inquiries) {
    const { search } = new URL(addressOfInquiry(inquiry, PAGE));
    const pasted = [
      search,
      `${search}).`,
      `${search}&fbclid=x`,
      search.toUpperCase(),
      search.replaceAll("&", "&amp;"),
      `?${encodeURIComponent(search.slice(1))}`,
    ];
    for (const each of pasted) {
      assert.deepEqual(readInquiry(each), { inquiry: { ...blank, ...inquiry }, faults: [] }, each);
    }
  }
});

test("numbers are read as people type them, and an unclear one is refused", () => {
  const million = ["1e6", "1E+6", "1e 6", "1,000,000", "1 000 000", "1.000.000", " 1000000 "];
  for (const typed of [...million, "１００００００"])
    assert.equal(readNumber("games", typed), 1e6, typed);
  for (const typed of ["1.000", "1,5", "0", "-1", "1000001", "0x10", "many", "1e999", ""]) {
    assert.equal(readNumber("games", typed), undefined, typed);
  }
  assert.equal(readNumber("guess", "12,5"), 12.5);
  assert.equal(readNumber("seed", "9007199254740993"), undefined);
});

test("a guess is read as a number, a chance or a percentage", () => {
  const chances = ["1 in 20", "One in 20.", "1 out of 20", "1/20", "1 : 20"];
  for (const typed of ["20", " 20. ", ...chances, "5%", "5,0 %", "５％"])
    assert.equal(readGuess(typed), 20, typed);
  assert.equal(readGuess("6%"), 16.7);
  for (const typed of ["0%", "200%", "%", "2 in 20", "1 in", "often"])
    assert.equal(readGuess(typed), undefined, typed);
});

test("a guess is read as each language writes it", () => {
  const chances = {
    es: ["1 de cada 17", "5,88 %"],
    fr: ["1 sur 17", "1\u00a0partie sur\u00a017.", "5,88\u202f%"],
    de: ["1 von 17", "1 zu 17"],
    pl: ["1 na 17"],
    ru: ["1 из 17"],
    he: ["1 מתוך 17", "1 מ־17", "\u200f1 ל-17", "\u20675.88%\u2069"],
    ar: ["١ من ١٧", "۱۷", "١/١٧", "٥٫٨٨٪\u061c", "٪٥،٨٨", "5.88\u200e%\u200e"],
    zh: ["17分之1", "１７ 分之一。", "1／17"],
  };
  for (const [locale, ways] of Object.entries(chances)) {
    for (const typed of ways) assert.equal(readGuess(typed, locale), 17, typed);
  }
  assert.equal(readGuess("1 von 1.000", "de"), 1000);
  assert.equal(readGuess("1 sur 12,5", "fr"), 12.5);
  assert.equal(readGuess("1e3", "fr"), 1000);
  const unclear = [
    "2 sur 17",
    "11 sur 17",
    "17 sur 1",
    "17分之2",
    "1分之17",
    "1万5",
    "1e-3",
    "%5%",
  ];
  for (const typed of [...unclear, "1 17", "1 sur -17"])
    assert.equal(readGuess(typed, "fr"), undefined, typed);
});

test("a lone point or comma makes a thousand only where the language groups with it", () => {
  const reading = (typed) => LOCALES.filter((locale) => readNumber("seed", typed, locale) === 1000);
  assert.deepEqual(reading("1.000"), ["es", "de", "pt"]);
  assert.deepEqual(reading("1,000"), ["en", "he", "ar", "zh"]);
  for (const typed of ["1\u202f000", "١٬٠٠٠"]) assert.deepEqual(reading(typed), LOCALES);
  assert.equal(readNumber("guess", "16,667", "fr"), undefined);
  assert.equal(readGuess("0.050 %", "de"), undefined);
});

test("what the page writes reads back in every language", () => {
  assert.equal(asTyped(1234.5, "de"), "1234,5");
  for (const locale of LOCALES) {
    for (const guess of [1, 16.7, 12.25, 1000, 1234.5, 1e6]) {
      assert.equal(readGuess(asTyped(guess, locale), locale), guess, locale);
    }
    assert.equal(readNumber("games", (1e6).toLocaleString(locale), locale), 1e6, locale);
  }
});

test("a game with no seed always has the same one", () => {
  assert.deepEqual(
    [1, 2].map(() => readInquiry("?hands=K|2").inquiry.seed),
    [1, 1],
  );
});

test("a comparison changes one rule and keeps the rest", () => {
  const { inquiry } = readInquiry("?question=endless&players=3&pickup=shuffled");
  assert.deepEqual(inquiry.rules, rulesOf({ players: 3 }));
  const sides = ["winner-first", "seat-order"].map((pickup) => rulesOf({ players: 3, pickup }));
  assert.deepEqual(ruleSetsOf(inquiry), sides);
});

test("only none reads as 0%, and only all as 100%", () => {
  const written = [0, 0.0001, 0.5, 0.9999, 1].map((share) => percent(share));
  assert.deepEqual(written, ["0%", "<0.1%", "50.0%", ">99.9%", "100%"]);
});

test("an axis holds its highest value, and has a few distinct round marks", () => {
  const axes = [
    ...Array.from({ length: 1000 }, (_, n) => [shares("", (n + 1) / 1000), (n + 1) / 1000]),
    ...Array.from({ length: 3000 }, (_, n) => [counting("", n + 1), n + 1]),
  ];
  for (const [{ at, ticks }, highest] of axes) {
    assert.ok(at(highest) < 100.001 && ticks.length >= 2 && ticks.length <= 6, String(highest));
    assert.equal(new Set(ticks.map(([, text]) => text)).size, ticks.length);
  }
});

test("batches grow on a device where even the smallest is slow", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const sizes = [];
  async function call({ games, totals = 0 }) {
    now += 900 + games / 10;
    sizes.push(games);
    return { totals: totals + games };
  }
  const seen = [];
  const { signal } = new AbortController();
  await runBatches({ call }, { games: 50_000 }, { signal }, ({ totals }, done) => {
    assert.equal(totals, done);
    seen.push(done);
  });
  assert.deepEqual([seen.at(-1), seen.length], [50_000, sizes.length]);
  assert.ok(sizes.length < 25, String(sizes));
});
