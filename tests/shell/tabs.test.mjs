import assert from "node:assert/strict";
import { test } from "node:test";
import { createDevice, KEY, setup, WAR_GAME } from "./support/device.mjs";
import { settled } from "./support/python.mjs";

async function twoTabs(t, game = setup("pc", { hands: WAR_GAME })) {
  const device = createDevice(t);
  const one = await device.newTab().start(game);
  return [device, one, await device.newTab().start()];
}

test("the tab that was played in makes the computer's move, and the other follows", async (t) => {
  const [device, one, two] = await twoTabs(t);
  for (const [player, watcher] of [
    [one, two],
    [two, one],
  ]) {
    const asked = watcher.engine.requests.length;
    await player.do("flip", { seat: 1 });
    await device.pass(5000);
    assert.deepEqual([watcher.view, watcher.engine.requests.length], [player.view, asked]);
  }
  assert.deepEqual([one.counts, device.record().revision], [[6, 4], 5]);
});

for (const [ending, waited] of [
  ["close", 150],
  ["kill", 3150],
]) {
  test(`after a ${ending} of the tab that flipped, a tab in view takes the clock over`, async (t) => {
    const [device, one, two] = await twoTabs(t);
    await one.do("flip", { seat: 1 });
    one[ending]();
    await settled();
    await device.pass(waited);
    assert.deepEqual(two.counts, [7, 5]);
  });
}

test("a hidden tab takes the clock over only once it is in view", async (t) => {
  const [device, one, two] = await twoTabs(t);
  two.link.lookAway(true);
  await one.do("flip", { seat: 1 });
  one.close();
  await device.pass(5000);
  assert.equal(two.view.battles, 0);
  two.link.lookAway(false);
  await device.pass(150);
  assert.equal(two.view.battles, 1);
});

test("a pause holds in every tab, and any of them resumes with the time that had run", async (t) => {
  const [device, one, two] = await twoTabs(t, setup("pp", { preset: "slap", hands: WAR_GAME }));
  await one.do("flip-all");
  await device.pass(1000);
  one.link.pause(true);
  await device.pass(6000);
  assert.deepEqual([two.update.paused, two.view.phase], [true, "slap"]);
  two.link.pause(false);
  await device.pass(550);
  assert.deepEqual([one.update.paused, one.counts], [false, [7, 5]]);
});

test("a hidden tab, or one just opened, does not pause the tab in play", async (t) => {
  const [device, one, two] = await twoTabs(t, setup("pp", { preset: "slap", hands: WAR_GAME }));
  two.link.lookAway(true);
  await one.do("flip-all");
  await device.newTab().start();
  await device.pass(1550);
  assert.deepEqual(one.counts, [7, 5]);
});

test("moves made in two tabs at once both count", async (t) => {
  const [, one, two] = await twoTabs(t, setup("pp", { hands: WAR_GAME }));
  one.link.send({ type: "flip", seat: 1 });
  await two.do("flip", { seat: 2 });
  await settled();
  assert.deepEqual(
    [one.counts, two.counts],
    [
      [7, 5],
      [7, 5],
    ],
  );
});

test("a lower revision is overwritten", async (t) => {
  const [device, one] = await twoTabs(t);
  const old = device.items.get(KEY);
  await one.do("flip-all");
  device.items.set(KEY, old);
  one.link.saved.catchUp();
  assert.deepEqual([device.record().revision, one.counts], [2, [7, 5]]);
});

test("a damaged save from another tab does not jam the table", async (t) => {
  const [device, one] = await twoTabs(t);
  const record = device.record();
  device.items.set(
    KEY,
    JSON.stringify({ ...record, revision: 9, save: record.save.replace("AS", "AD") }),
  );
  await one.do("flip", { seat: 1 });
  assert.deepEqual([[...new Set(one.faults)], one.counts], [["damaged-save"], [26, 26]]);
});
