// A game's name, the choosing of one, and the settings and notices round it.
import assert from "node:assert/strict";
import { test } from "node:test";
import catalog from "#catalog";
import * as noticeWords from "#words/notices";
import { createStore } from "../../js/app/store.js";
import { readQuery } from "../../js/browser/address.js";
import { DEFAULT_SETTINGS, keepSettings } from "../../js/browser/settings.js";
import { presetOf, rulesOf } from "../../js/engine/options.js";
import { roomTitle } from "../../js/online/room-title.js";
import { settingsThatApply } from "../../js/session/menu-rows.js";
import { facesWith } from "../../js/session/sitters.js";
import { followNotices, noticesOfThisGame } from "../../js/session/stale-notices.js";
import { gameTitle } from "../../js/ui/game-words.js";
import {
  draftOf,
  rulesToDeal,
  withLesson,
  withOptions,
  withoutHouseRules,
  withVariant,
} from "../../js/ui/rules-draft.js";
import { memoryStorage } from "./support/device.mjs";

const rulesIn = (search) => readQuery(search).game.rules;
const drafted = (search) => draftOf(rulesIn(search));

for (const [search, title] of Object.entries({
  "players=4": "Classic",
  "ace=low": "Ace Low",
  "preset=speed&ace=low": "Speed, aces low",
  "preset=speed&ace=low&deck=half&war_cards=1": "Speed, 3 house rules",
  "preset=slap&battle_limit=30&at_limit=most-cards": "Slap, 30 battles",
  "preset=casino&war_cards=3": "Casino, 3 face down",
  "preset=half-deck&ace=low": "Half-Deck, aces low",
  "war_cards=1": "Classic, 1 face down",
  "preset=suits&war_cards=0&short_hand=forfeit": "Suits",
  "preset=numbers&ace=low": "Numbers",
  "preset=addition&deck=fives": "Addition, ace to 5",
  "preset=subtraction&pickup=seat-order": "Subtraction, house rules",
  "best=lowest": "Classic, lowest wins",
})) {
  test(`${search} is called ${title}`, () => assert.equal(gameTitle(rulesIn(search)), title));
}

test("any one house rule is named, in a title that fits a phone", () => {
  for (const preset of Object.values(catalog.presets)) {
    for (const [name, allowed] of Object.entries(catalog.options)) {
      for (const value of Object.values(allowed)) {
        const title = gameTitle(rulesOf(preset, { [name]: value }));
        assert.ok(title.length <= 29 && !title.includes("1 house rule"), title);
      }
    }
  }
});

test("an invitation names the game, even one from a newer server", () => {
  const named = (game) => roomTitle({ ...game, others: [{ seat: 2, name: "Ann" }] });
  const rules = rulesIn("preset=speed&ace=low");
  assert.equal(named({ preset: null, rules }), "Speed, aces low, with Ann");
  assert.equal(named({ preset: "half-deck" }), "Half-Deck, with Ann");
  assert.equal(named({ preset: "wild", rules: catalog.defaults }), "wild, with Ann");
});

test("house rules and players follow through every variant and back", () => {
  const start = drafted("preset=speed&ace=low&war_cards=2&battle_limit=77&players=3");
  const toured = [...Object.keys(catalog.presets), "learn", "speed"].reduce(withVariant, start);
  assert.deepEqual(rulesToDeal(toured), start.rules);
});

test("a variant's own rules do not follow to the next", () => {
  for (const from of [...Object.keys(catalog.presets), "learn"]) {
    const there = withOptions(withVariant(draftOf(catalog.defaults), from), { players: 3 });
    for (const to of Object.keys(catalog.presets))
      assert.equal(presetOf(rulesToDeal(withVariant(there, to))), to);
  }
});

test("Learn's skill and level are no house rules, and the real ones stay as those change", () => {
  const start = withVariant(drafted("ties=suits&war_cards=1&players=3&best=lowest"), "learn");
  const small = withLesson(withLesson(start, { deck: "fives" }), { score: "product" });
  const learn = "learn=1&players=3&war_cards=1&best=lowest";
  assert.deepEqual(small.rules, rulesIn(`${learn}&score=product&deck=fives`));
  assert.deepEqual([small.rules.ace, small.rules.battle_limit], ["low", 20]);
  assert.deepEqual(
    withLesson(small, { score: "rank", deck: "full" }).rules,
    rulesIn(`${learn}&deck=full`),
  );
  assert.deepEqual(
    withVariant(small, "classic").rules,
    rulesIn("players=3&war_cards=1&best=lowest"),
  );
  assert.equal(gameTitle(withoutHouseRules(small).rules, "learn"), "Learn: Multiplication");
});

test("two cards follow into Speed and its name, and not into Slap", () => {
  const draft = withOptions(drafted("preset=speed"), { score: "sum" });
  assert.equal(gameTitle(draft.rules), "Speed: Addition");
  assert.equal(presetOf(rulesToDeal(withVariant(draft, "slap"))), "slap");
});

test("a house rule that was put back does not follow", () => {
  const changed = withOptions(drafted("preset=casino"), { war_cards: "2" });
  const back = withOptions(changed, { war_cards: "1" });
  assert.equal(gameTitle(withVariant(changed, "classic").rules), "Classic, 2 face down");
  assert.equal(gameTitle(withVariant(back, "classic").rules), "Classic");
});

test("choosing the same variant again changes nothing, and a reset keeps the players", () => {
  const draft = drafted("preset=casino&war_cards=3&players=4");
  assert.deepEqual(withVariant(draft, "casino").rules, draft.rules);
  assert.deepEqual(withoutHouseRules(draft).rules, rulesIn("preset=casino&players=4"));
});

test("undoing what makes a variant leaves it", () => {
  const draft = withOptions(drafted("preset=suits&pickup=shuffled"), { ties: "war" });
  assert.deepEqual([draft.variant, gameTitle(draft.rules)], ["classic", "Classic, pots shuffled"]);
});

test("a house rule that is out of sight is not dealt", () => {
  const draft = withVariant(drafted("war_cards=1&short_hand=forfeit"), "suits");
  assert.equal(presetOf(rulesToDeal(draft)), "suits");
});

test("taking another seat's face gives that seat yours", () => {
  assert.deepEqual(facesWith(DEFAULT_SETTINGS, 1, "frog"), ["frog", "panda", "fox", "lion"]);
  assert.deepEqual(facesWith(DEFAULT_SETTINGS, 2, "owl"), ["fox", "owl", "frog", "lion"]);
});

test("looks and seating are remembered, unless they are damaged", () => {
  function read(stored) {
    const store = createStore();
    const storage = memoryStorage(new Map([["war:settings", JSON.stringify(stored)]]));
    keepSettings({ store, storage, query: { slot: "" } });
    return store.state.settings;
  }
  const good = { felt: "plum", back: "blue", faces: ["owl"], seating: "facing" };
  assert.deepEqual(read(good), { ...DEFAULT_SETTINGS, ...good });
  assert.deepEqual(read({ felt: 3, back: {}, faces: "owl", seating: "round" }), DEFAULT_SETTINGS);
});

test("the menu has only the settings that make a difference", () => {
  function offered(name, search, mine, overrides = {}) {
    const update = search && { mine, view: { rules: rulesIn(search) } };
    const applies = settingsThatApply({ mode: { name }, update, overrides }, false);
    return Object.keys(applies).filter((setting) => applies[setting]);
  }
  const racing = { noAutoplay: true };
  assert.deepEqual(offered("computer", "preset=classic", [1]), ["stopAtWars"]);
  assert.deepEqual(offered("computer", "preset=suits&players=3", [1, 3]), ["seating"]);
  assert.deepEqual(offered("computer", "preset=speed", [1], racing), ["slapTime"]);
  assert.deepEqual(offered("online", "preset=speed", [1], racing), []);
  assert.deepEqual(offered("online"), []);
});

test("a notice lasts as long as it is true", () => {
  const store = createStore();
  const notices = followNotices(store);
  const texts = () => store.state.notices.map(({ text }) => text);
  const [computer, together] = ["computer", "same-device"].map((name) => ({ name, learn: false }));
  const { noStorage, saves } = noticeWords;
  const passing = [noticeWords.badAddress({ why: "Why." }), saves["damaged-save"]];
  for (const text of [noStorage, saves["newer-save"], ...passing]) store.notify(text);
  assert.deepEqual(noticesOfThisGame(store), passing);
  notices.changeMode(computer, together);
  assert.deepEqual(texts(), [noStorage]);
  notices.changeMode(together, computer);
  assert.deepEqual(texts(), [noStorage, saves["newer-save"]]);
});
