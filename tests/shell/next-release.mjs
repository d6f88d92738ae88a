// Run by test_adding_an_option.py, against an engine with the option `jokers` and the preset `wild`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createStore } from "../../js/app/store.js";
import { readQuery } from "../../js/browser/address.js";
import { keepSettings } from "../../js/browser/settings.js";
import { presetOf } from "../../js/engine/options.js";
import { setupOf } from "../../js/local/setups.js";
import { gameTitle } from "../../js/ui/game-words.js";
import { createDevice, KEY, memoryStorage } from "./support/device.mjs";

const released = JSON.parse(readFileSync(new URL("../samples/browser-v1.json", import.meta.url)));

test("remembered house rules survive", () => {
  const stored = released["war:settings"].replace('"ace":"high"', '"ace":"low"');
  const store = createStore();
  keepSettings({
    store,
    storage: memoryStorage(new Map([["war:settings", stored]])),
    query: { slot: "" },
  });
  const { ace, jokers } = store.state.settings.rules;
  assert.deepEqual([ace, jokers], ["low", "none"]);
});

test("the option and the preset work in an address, and have a name", () => {
  const { rules } = readQuery("jokers=wild").game;
  assert.deepEqual(readQuery("preset=wild").game.rules, rules);
  assert.equal(gameTitle(rules), "wild");
});

test("a released game plays on, and a new round can be dealt from its view", async (t) => {
  const tab = createDevice(t, { [KEY]: released["war:game:computer"] }).newTab();
  tab.engine.hold();
  await tab.start();
  const again = setupOf({ name: "computer", learn: false }, createStore().state.settings, tab.view);
  await tab.engine.release();
  await tab.do("flip-all");
  assert.deepEqual([tab.view.result.winner, presetOf(again.rules), tab.faults], [1, "classic", []]);
});

test("answers from the older engine are dropped, and the moves made from them count", async (t) => {
  const stored = JSON.parse(readFileSync(new URL("../samples/browser-v2.json", import.meta.url)));
  for (const record of [stored["war:game:computer"], stored["war:game:same-device"]]) {
    await t.test(async (each) => {
      const tab = createDevice(each, { [KEY]: record }).newTab();
      tab.engine.hold();
      const { seats } = (await tab.start()).view;
      assert.equal(tab.update.needsEngine, true);
      await tab.engine.release();
      assert.partialDeepStrictEqual(tab.view.seats, seats);
      assert.deepEqual(tab.faults, []);
    });
  }
});
