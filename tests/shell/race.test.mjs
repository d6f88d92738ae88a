import assert from "node:assert/strict";
import { test } from "node:test";
import { createDevice, setup } from "./support/device.mjs";

async function openWindow(t, seats) {
  const device = createDevice(t);
  const tab = await device
    .newTab()
    .start(setup(seats, { preset: "speed", hands: "KS,2,3|9H,4,5" }));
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
