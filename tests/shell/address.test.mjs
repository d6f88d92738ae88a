import assert from "node:assert/strict";
import { test } from "node:test";
import catalog from "#catalog";
import { addressOf, readQuery } from "../../js/browser/address.js";
import { rulesOf } from "../../js/engine/options.js";
import { noticeWords } from "../../js/ui/words.js";
import { createDevice, setup, WAR_GAME } from "./support/device.mjs";

const PRESETS = Object.keys(catalog.presets);
const BAD_VALUES = {
  "mode=solo": "mode must be computer, same-device or online, not “solo”.",
  "preset=quick&war_cards=9": "war_cards must be 0, 1, 2 or 3, not “9”.",
  "battle_limit=1e3": "battle_limit must be from 1 to 10000, not “1e3”.",
  "deck=constructor": "deck must be full, half or numbers, not “constructor”.",
  "preset=constructor": `preset must be ${PRESETS.slice(0, -1).join(", ")} or ${PRESETS.at(-1)}, not “constructor”.`,
  [`hands=${"2,".repeat(3000)}`]: "hands is longer than the limit of 2,000 characters.",
};

for (const [search, words] of Object.entries(BAD_VALUES)) {
  test(`${search.slice(0, 30)} is named, and asks for no game`, () => {
    const { game, faults } = readQuery(search);
    assert.deepEqual([game, faults.map(noticeWords.badValue)], [undefined, [words]]);
  });
}

const BAD_GAMES = {
  "hands=KS|KS": "KS appears twice, and a deck has only one.",
  "hands=": "A game needs 2 to 4 hands, not 1.",
  "hands=|": "Hand 1 is empty.",
  "deal=1FABC": "'1FABC' is not a deal code. Is it mistyped or cut short?",
};

for (const [search, words] of Object.entries(BAD_GAMES)) {
  for (const inProgress of [true, false]) {
    test(`${search} is named, and a game ${inProgress ? "in progress" : "just dealt"} stays`, async (t) => {
      const device = createDevice(t);
      const first = await device.newTab().start(setup("pc", { hands: WAR_GAME }));
      if (inProgress) await first.do("flip-all");
      const { save } = device.record();
      const told = [];
      const how = { approve: assert.fail, onRefusal: ({ message }) => told.push(message) };
      const tab = device.newTab();
      tab.engine.hold();
      await tab.start({ ...setup("pc"), ...readQuery(search).game }, how);
      await tab.engine.release();
      assert.deepEqual([told, tab.counts, device.record().save], [[words], first.counts, save]);
    });
  }
}

test("the address of any rules reads back as those rules", () => {
  globalThis.location = new URL("http://127.0.0.1/war/?embed=1");
  for (const preset of Object.values(catalog.presets)) {
    for (const house of [{ players: 3 }, { ace: "low", war_cards: 0 }, { battle_limit: 7 }]) {
      for (const learn of [false, true]) {
        const rules = rulesOf(preset, house);
        const query = readQuery(new URL(addressOf({ rules, learn }, {})).search);
        assert.deepEqual([query.game.rules, query.learn], [rules, learn]);
      }
    }
  }
});
