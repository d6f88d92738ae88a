import assert from "node:assert/strict";
import { test } from "node:test";
import { createDevice, setup } from "./support/device.mjs";

const HANDS = ["KS,2,3", "9H,4,5", "8H,6,7"];

async function openWindow(t, seats) {
  const device = createDevice(t);
  const tab = await device
    .newTab()
    .start(setup(seats, { preset: "speed", hands: HANDS.slice(0, seats.length).join("|") }));
  await tab.do("flip-all");
  return [device, tab];
}

const margins = (tab) => tab.events("race").map(({ seat, rival, by_ms }) => [seat, rival, by_ms]);

test("slaps go by their own time stamps, not by their arrival", async (t) => {
  const [device, tab] = await openWindow(t, "pp");
  await device.pass(300);
  tab.link.send({ type: "slap", seat: 1, card: "KS" }, performance.now());
  tab.link.send({ type: "slap", seat: 2, card: "KS" }, performance.now() - 17);
  await device.pass(50);
  assert.deepEqual([tab.view.taken.seat, margins(tab)], [2, [[2, 1, 17]]]);
});

test("a slap after the pot has gone is told how late it was, once", async (t) => {
  const [device, tab] = await openWindow(t, "pp");
  await tab.do("slap", { seat: 1, card: "KS" });
  await device.pass(200);
  for (let again = 0; again < 2; again += 1) {
    await tab.do("slap", { seat: 2, card: "KS" });
    await device.pass(100);
  }
  assert.deepEqual([tab.counts, margins(tab), tab.faults], [[4, 2], [[1, 2, 200]], []]);
});

test("there is one runner-up, however many are late", async (t) => {
  const [device, tab] = await openWindow(t, "ppp");
  for (const seat of [1, 2, 3]) {
    await tab.do("slap", { seat, card: "KS" });
    await device.pass(100);
  }
  assert.deepEqual(margins(tab), [[1, 2, 100]]);
});

for (const seat of [1, 2]) {
  test(`a slap that crashed Python is forgotten, and seat ${seat} can win`, async (t) => {
    const [device, tab] = await openWindow(t, "pp");
    tab.engine.crashNext = true;
    for (const each of [1, seat]) {
      await tab.do("slap", { seat: each, card: "KS" });
      await device.pass(100);
    }
    assert.equal(tab.view.taken?.seat, seat);
  });
}

test("a computer that was about to slap is the runner-up", async (t) => {
  const [device, tab] = await openWindow(t, "pc");
  const [{ after }] = tab.view.timers;
  await device.pass(after - 100);
  await tab.do("slap", { seat: 1, card: "KS" });
  await device.pass(50);
  assert.deepEqual(margins(tab), [[1, 2, 100]]);
});

test("nobody slaps during a pause", async (t) => {
  const [device, tab] = await openWindow(t, "pp");
  tab.link.pause(true);
  await tab.do("slap", { seat: 1, card: "KS" });
  tab.link.pause(false);
  await device.pass(100);
  assert.equal(tab.view.phase, "slap");
});
