// Whole games in words. tests/shell/test_shell.py runs this once in each language.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import catalog from "#catalog";
import language from "#language";
import { firstAmong } from "../../js/browser/language-tags.js";
import { placeholdersOf } from "../../js/build/catalogues.js";
import { OPTION_NAMES, rulesOf } from "../../js/engine/options.js";
import { aloud } from "../../js/learn/lines.js";
import { readGuess } from "../../js/odds/inquiry.js";
import { rulesInForce } from "../../js/session/rules-words.js";
import { cardLetter, cardName } from "../../js/ui/card-words.js";
import { gameTitle } from "../../js/ui/game-words.js";
import { isolated, listed, plain } from "../../js/ui/intl.js";
import { warParts } from "../../js/ui/story.js";

const { tag, dir } = language;
const ENGLISH = JSON.parse(readFileSync(new URL("../../js/languages/en.json", import.meta.url)));
const BROKEN = /undefined|NaN|\[object|[{}#]| {2}/;
const COUNTS = [0, 1, 2, 3, 5, 11, 21, 22, 100, 101, 178.4, 10_000, 1_000_000];
const KNOWN = {
  en: { letters: "JQKA", cards: ["1 card", "2 cards", "21 cards", "10,000 cards"] },
  fr: { letters: "VDRA", cards: ["1 carte", "2 cartes", "21 cartes", "10\u202f000 cartes"] },
  de: { letters: "BDKA", cards: ["1 Karte", "2 Karten", "21 Karten", "10.000 Karten"] },
  pl: { letters: "WDKA", cards: ["1 karta", "2 karty", "21 kart", "10\u00a0000 kart"] },
  ru: { letters: "ВДКТ", cards: ["1 карта", "2 карты", "21 карта", "10\u00a0000 карт"] },
}[tag];

function* leaves(english, own, path) {
  if (typeof english === "string") yield [path, english, own];
  else for (const key in english) yield* leaves(english[key], own[key], `${path}.${key}`);
}

/** Every mix of its choices, with each count in turn. */
function valuesFor(english) {
  const { printed, numbers, choices } = placeholdersOf(english);
  let all = COUNTS.map((count) => ({
    ...Object.fromEntries([...printed].map((name) => [name, `<${name}>`])),
    ...Object.fromEntries([...numbers].map((name) => [name, count])),
  }));
  const selects = new Map(choices.filter(({ isPlural }) => !isPlural).map((c) => [c.name, c.keys]));
  for (const [name, keys] of selects)
    all = all.flatMap((values) => keys.map((key) => ({ ...values, [name]: key })));
  return all;
}

test("every message gives whole text for every count and choice", async () => {
  let tried = 0;
  for (const [group, messages] of Object.entries(ENGLISH)) {
    if (group === "language") continue;
    for (const [path, english, own] of leaves(messages, await import(`#words/${group}`), group)) {
      const texts = typeof own === "string" ? [own] : valuesFor(english).map(own);
      for (const text of texts) {
        assert.match(text, /\S/, path);
        assert.doesNotMatch(text, BROKEN, path);
        assert.doesNotMatch(text, /[\u0660-\u0669]/, `${path} must use the cards' digits`);
        // A name or a sum must not mix with the words round it.
        if (dir === "rtl") assert.doesNotMatch(text, /(?<!\u2068)<(?!\/?b>)/, path);
        tried += 1;
      }
    }
  }
  assert.ok(tried > 3000);
});

test("every set of rules has a title, and is told in whole sentences", () => {
  for (const preset of Object.values(catalog.presets))
    for (const name of OPTION_NAMES.filter((each) => Array.isArray(catalog.options[each])))
      for (const value of catalog.options[name]) {
        const rules = rulesOf(preset, { [name]: value });
        assert.doesNotMatch(gameTitle(rules), BROKEN);
        for (const line of rulesInForce(rules)) {
          assert.doesNotMatch(line, BROKEN);
          assert.match(line, /[.。]$/);
        }
      }
});

test("each card has a name of its own, and the letters that its players know", async () => {
  const ranks = [..."23456789JQKA", "10"];
  const names = ranks.flatMap((rank) => [..."SHDC"].map((suit) => cardName(rank + suit)));
  assert.equal(new Set(names).size, 52);
  const letters = [..."JQKA"].map((rank) => cardLetter(`${rank}H`)).join("");
  assert.equal(letters, KNOWN?.letters ?? "JQKA");
});

test("counts take the language's own plurals and separators", async () => {
  const { amounts } = await import("#words/records");
  const cards = [1, 2, 21, 10_000].map((value) => amounts.pot({ value }));
  assert.equal(new Set(cards).size, 4);
  assert.match(cards[3], /10\D000/);
  if (KNOWN) assert.deepEqual(cards, KNOWN.cards);
});

test("each depth of war has a word to shout", () => {
  const wars = [1, 2, 3, 4, 5].map(warParts);
  assert.equal(new Set(wars.map(String)).size, 5);
  for (const parts of wars) assert.ok(parts.length === 3 && parts[1], String(parts));
  const [single, double] = wars.map(([, shouted]) => shouted.toLowerCase().replace(/\P{L}/gu, ""));
  assert.equal(double, single);
});

test("a voice is given no sign, and no fraction that it could take for a date", () => {
  for (let whole = 1; whole <= 14; whole += 1)
    for (let part = 1; part <= whole; part += 1) {
      const said = aloud(`${part}/${whole} = ${part} + 2 − 3 × 4`);
      assert.doesNotMatch(said, /[/+−×=]/);
      assert.doesNotMatch(said, BROKEN);
    }
});

test("a name is set apart only where it runs against the sentence", () => {
  const apart = ["Ann", "דני", "דני 2", "9 − 4"].map((text) => isolated(text) !== text);
  assert.deepEqual(apart, dir === "rtl" ? [true, false, true, true] : [false, true, true, false]);
  assert.match(plain(listed(["Ann", "דני", "Bo"].map(isolated))), /^Ann.+דני.+Bo$/);
});

test("a guess may spell out its one, but no longer word passes for it", () => {
  const [spelt, other] = {
    en: ["One in 17", "Onerous 17"],
    es: ["Una de cada 17", "Unos 17"],
    fr: ["une sur 17", "onze sur 17"],
    de: ["Eins zu 17", "Einige von 17"],
    pt: ["um em 17", "umas 17"],
    pl: ["raz na 17", "jedenaście na 17"],
    ru: ["Один из 17", "одиннадцать из 17"],
    he: ["אחד מתוך 17", "אחדים מתוך 17"],
    ar: ["واحد من 17", "اثنان من 17"],
    zh: ["一/17", "一万17"],
  }[tag];
  assert.deepEqual([readGuess(spelt), readGuess(other)], [17, undefined]);
});

test("a browser's wish is met whatever its region, case or spelling", () => {
  const tags = Object.keys(language.names);
  for (const wish of [tag, `${tag}-XX`, `${tag.toUpperCase()}_xx`, `${tag}-Hant-TW`])
    assert.equal(firstAmong(tags, ["ja", undefined, wish, "en"]), tag);
  assert.deepEqual(
    ["iw-IL", "", "fry"].map((wish) => firstAmong(tags, [wish])),
    ["he", undefined, undefined],
  );
});
