import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProgress, readRecord } from "../../js/local/saved-game.js";
import { createDevice, KEY, memoryStorage, setup } from "./support/device.mjs";

const sample = (name) => JSON.parse(readFileSync(new URL(`../samples/${name}`, import.meta.url)));
// In a war, with 6 cards against 4.
const RELEASED = sample("browser-v1.json")["war:game:computer"];

test("a released record shows before Python starts, waits for it, and plays on", async (t) => {
  const tab = createDevice(t, { [KEY]: RELEASED }).newTab();
  tab.engine.hold();
  assert.deepEqual((await tab.start()).counts, [6, 4]);
  await tab.do("flip-all");
  assert.deepEqual([tab.counts, tab.update.needsEngine], [[6, 4], true]);
  await tab.engine.release();
  assert.equal(tab.view.result.winner, 1);
});

test("a released record counts as a game to lose, until Python says otherwise", () => {
  assert.equal(inProgress(readRecord(memoryStorage(new Map([[KEY, RELEASED]])), "test")), true);
});

for (const [key, record] of Object.entries(sample("browser-v1-slaps.json"))) {
  test(`a released slap window waits for Resume, however slow Python is: ${key}`, async (t) => {
    const device = createDevice(t, { [KEY]: record });
    const tab = device.newTab();
    tab.engine.hold();
    await tab.start();
    await device.pass(5000);
    await tab.engine.release();
    assert.ok(tab.updates.every(({ paused }) => paused));
    assert.equal(device.record().save, JSON.parse(record).save);
  });
}

test("a record with a stopped clock opens paused, with its time run", async (t) => {
  const device = createDevice(t, {
    [KEY]: sample("browser-v1-paused.json")["war:game:same-device"],
  });
  const tab = await device.newTab().start();
  assert.equal(tab.update.paused, true);
  tab.link.pause(false);
  await device.pass(tab.view.timers[0].after - device.record().run + 60);
  assert.ok(device.record().run === 0 && tab.view.taken);
});

const DAMAGE = {
  "cut short": (text) => text.slice(0, 200),
  "with a card changed": (text) => text.replaceAll("AS", "AD"),
  "with a card changed in its save alone": (text) => text.replace("AS", "AD"),
  "of huge length": () => "[".repeat(500_000),
  "that is empty": () => "",
  "that is null": () => "null",
  "with no version": (text) => text.replace('"version":1,', ""),
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  for (const game of [undefined, setup("pc")]) {
    test(`a record ${name} is set aside${game ? ", even by a new deal" : ""}`, async (t) => {
      const device = createDevice(t, { [KEY]: damage(RELEASED) });
      const tab = await device.newTab().start(game);
      assert.deepEqual([tab.faults, device.setAside()], [["damaged-save"], [damage(RELEASED)]]);
      await tab.do("flip-all");
      assert.equal(device.record().view.battles, 1);
    });
  }
}

test("a tap on a table that turns out to be damaged is not played in the new game", async (t) => {
  const tab = createDevice(t, { [KEY]: RELEASED.replace("AS", "AD") }).newTab();
  tab.engine.hold();
  await tab.start();
  await tab.do("flip", { seat: 1 });
  await tab.engine.release();
  assert.deepEqual([tab.counts, tab.events("commit"), tab.update.pending], [[26, 26], [], []]);
});

test("a damaged view costs no game", async (t) => {
  const record = JSON.parse(RELEASED);
  record.view.seats = 7;
  const tab = await createDevice(t, { [KEY]: JSON.stringify(record) })
    .newTab()
    .start();
  assert.deepEqual([tab.counts, tab.faults], [[6, 4], []]);
});

for (const record of [{ version: 99 }, { version: 1, revision: 3, save: '{"version": 99}' }]) {
  for (const game of [undefined, setup("pc", { preset: "quick" })]) {
    test(`${JSON.stringify(record)} is left alone${game ? " by a new deal" : ""}`, async (t) => {
      const device = createDevice(t, { [KEY]: JSON.stringify(record) });
      const tab = await device.newTab().start(game);
      await tab.do("flip-all");
      assert.deepEqual(
        [tab.faults, tab.view.battles, device.record()],
        [["newer-save"], 1, record],
      );
    });
  }
}

test("a finished view from the last release gets the most that each seat held", async (t) => {
  const device = createDevice(t);
  const tab = await device.newTab().start(setup("pc", { hands: "2S,AS,KS|7H,3H" }));
  await tab.do("finish");
  const { most, ...result } = tab.view.result;
  tab.link.saved.amend({ view: { ...tab.view, result } });
  assert.deepEqual(readRecord(memoryStorage(device.items), "test").view.result.most, most);
});
