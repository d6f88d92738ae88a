import assert from "node:assert/strict";
import { test } from "node:test";
import { createClock } from "../../js/local/clock.js";
import { controlTime, createDevice, setup } from "./support/device.mjs";

const GATHER_MS = 50;

test("a clock rings once it has run for long enough, however often it was stopped", (t) => {
  controlTime(t);
  let rings = 0;
  const clock = createClock(() => rings++);
  for (let run = 0; run < 4; run += 1) {
    assert.deepEqual([clock.read(), rings], [run * 100, 0]);
    clock.start(400);
    t.mock.timers.tick(100);
    clock.stop();
    t.mock.timers.tick(5000);
  }
  assert.equal(rings, 1);
});

const BREAKS = {
  async pause(device, tab) {
    tab.link.pause(true);
    await device.pass(5000);
    return tab;
  },
  async dialog(device, tab) {
    tab.link.lookAway(true);
    await device.pass(5000);
    tab.link.lookAway(false);
    return tab;
  },
  async reload(device, tab) {
    tab.close();
    await device.pass(5000);
    return device.newTab().start();
  },
};

for (const preset of ["speed", "slap"]) {
  for (const [name, takeBreak] of Object.entries(BREAKS)) {
    test(`in ${preset}, time already run stays run through a ${name}`, async (t) => {
      const device = createDevice(t);
      let tab = await device.newTab().start(setup("pc", { preset, hands: "K,2,3|9,4,5" }));
      await tab.do("flip-all");
      const [{ after }] = tab.view.timers;
      const { save } = device.record();
      for (const looked of [100, after - 120]) {
        await device.pass(looked);
        tab = await takeBreak(device, tab);
        assert.deepEqual([tab.update.paused, device.record().save], [true, save]);
        tab.link.pause(false);
      }
      await device.pass(10 + GATHER_MS);
      assert.equal(device.record().save, save);
      await device.pass(10);
      assert.notEqual(device.record().save, save);
    });
  }
}

test("the clock runs while Python loads, so a reload buys no time to think", async (t) => {
  const device = createDevice(t);
  const first = await device.newTab().start(setup("pc", { preset: "slap", hands: "K,2|9,4" }));
  await first.do("flip-all");
  first.close();
  const tab = device.newTab();
  tab.engine.hold();
  await tab.start();
  tab.link.pause(false);
  await device.pass(2000);
  await tab.do("slap", { seat: 1 });
  await device.pass(GATHER_MS);
  await tab.engine.release();
  assert.deepEqual([tab.events("slap"), tab.view.taken.by], [[], "highest"]);
});

test("a false slap does not restart the window", async (t) => {
  const device = createDevice(t);
  const tab = await device.newTab().start(setup("pp", { preset: "slap", hands: "K,2|9,4" }));
  await tab.do("flip-all");
  await device.pass(1000);
  await tab.do("slap", { seat: 2 });
  await device.pass(500 + GATHER_MS);
  assert.deepEqual([tab.events("slap").length, tab.view.taken.seat], [1, 1]);
});

test("the computer's wait starts at the person's flip, and follows a change of level", async (t) => {
  const device = createDevice(t);
  const tab = await device.newTab({ level: "easy" }).start();
  await device.pass(5000);
  await tab.do("flip", { seat: 1 });
  await device.pass(400);
  tab.pace = { level: "medium" };
  await tab.link.open();
  await device.pass(40);
  assert.equal(tab.view.battles, 0);
  await device.pass(10);
  assert.equal(tab.view.battles, 1);
});

test("the computer's pending move lands in no other game", async (t) => {
  const device = createDevice(t);
  const tab = await device.newTab({ level: "easy" }).start();
  await tab.do("flip", { seat: 1 });
  await tab.link.deal(setup("pc"));
  await device.pass(2000);
  assert.deepEqual(
    tab.view.seats.map(({ committed }) => committed),
    [false, false],
  );
});
