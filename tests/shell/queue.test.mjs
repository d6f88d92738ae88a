// What a person asks for is done or refused aloud.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createDevice, setup, WAR_GAME } from "./support/device.mjs";

test("finishing is done even when a move gets in ahead of it", async (t) => {
  const tab = await createDevice(t)
    .newTab()
    .start(setup("cc", { hands: WAR_GAME }));
  tab.link.send({ type: "flip-all" });
  await tab.do("finish");
  assert.deepEqual([tab.view.result?.winner, tab.faults], [1, []]);
});

test("finishing is done during a pause", async (t) => {
  const tab = await createDevice(t)
    .newTab()
    .start(setup("cc", { preset: "speed", hands: "K,2|9,3" }));
  await tab.do("flip-all");
  tab.link.lookAway(true);
  await tab.do("finish");
  assert.deepEqual([tab.view.phase, tab.update.paused], ["over", false]);
});

test("finishing one game does not finish the next", async (t) => {
  const tab = await createDevice(t).newTab().start();
  tab.link.deal(setup("pc"));
  await tab.do("finish");
  assert.deepEqual([tab.view.battles, tab.faults], [0, []]);
});

test("what the engine refuses is told", async (t) => {
  const tab = await createDevice(t)
    .newTab()
    .start(setup("pc", { preset: "speed" }));
  await tab.do("finish");
  await tab.link.deal(setup("pc", { hands: "KS|KS" }));
  assert.deepEqual(
    [tab.faults, tab.counts],
    [
      ["needs-people", "bad-hand"],
      [26, 26],
    ],
  );
});

test("a tap before Python has started shows at once, and is played once", async (t) => {
  const tab = createDevice(t).newTab({ usual: setup("pp") });
  tab.engine.hold();
  await tab.start();
  for (const seat of [1, 1, 2, 1]) await tab.do("flip", { seat });
  assert.deepEqual(tab.update.pending, [1, 2]);
  await tab.engine.release();
  assert.deepEqual([tab.view.battles, tab.events("commit").length, tab.update.pending], [1, 2, []]);
});

test("a deal and a tap are still made when the player has left the table", async (t) => {
  const device = createDevice(t);
  const tab = device.newTab();
  tab.engine.hold();
  await tab.start(setup("pc", { preset: "half-deck" }));
  await tab.do("flip", { seat: 1 });
  tab.link.lookAway(true);
  await tab.engine.release();
  const [mine] = device.record().view.seats;
  assert.deepEqual([mine.count, mine.committed], [13, true]);
});

test("an answer counts only for the question that it was given to", async (t) => {
  const tab = await createDevice(t)
    .newTab()
    .start(setup("pc", { learn: true, hands: "5,2|4,3" }));
  await tab.do("flip-all");
  const answer = { choice: 1, ask_more: true, step: tab.view.step };
  await tab.do("answer", answer);
  await tab.do("answer", answer);
  assert.deepEqual([tab.view.phase, tab.faults], ["more", []]);
});

test("a move that crashed Python is not sent again, and blocks nothing", async (t) => {
  const tab = await createDevice(t)
    .newTab()
    .start(setup("pp", { hands: WAR_GAME }));
  tab.engine.crashNext = true;
  tab.link.send({ type: "finish" });
  await tab.do("flip-all");
  const sent = tab.engine.requests.filter(({ command }) => command?.type === "finish");
  assert.deepEqual([sent.length, tab.counts], [1, [7, 5]]);
});

test("a timed move that crashed Python is still due, but a new round goes first", async (t) => {
  const device = createDevice(t);
  const tab = await device.newTab().start();
  await tab.do("flip", { seat: 1 });
  const crashed = tab.view.id;
  tab.engine.hold({ started: true });
  await device.pass(tab.view.timers[0].after);
  tab.link.lookAway(true); // As the page does until "Try again".
  tab.engine.crashNext = true;
  await tab.engine.release();
  assert.equal(tab.view.timers.length, 1);
  tab.engine.hold();
  tab.link.deal(setup("pc"));
  tab.link.lookAway(false);
  await device.pass(1000);
  await tab.engine.release();
  const sent = tab.engine.requests.filter(({ command }) => command?.game === crashed);
  assert.deepEqual([sent.map(({ command }) => command.seat), tab.faults], [[1, 2], []]);
  assert.notEqual(tab.view.id, crashed);
});

test("a save that crashes Python is kept, and can be replaced", async (t) => {
  const device = createDevice(t);
  (await device.newTab().start(setup("pp", { hands: WAR_GAME }))).close();
  const { save } = device.record();
  const tab = device.newTab();
  tab.engine.crashNext = true;
  await tab.start();
  assert.deepEqual([device.record().save, device.setAside()], [save, []]);
  await tab.link.deal(setup("pp"));
  assert.deepEqual(tab.counts, [26, 26]);
});

test("if the first deal crashes Python, the first tap deals again", async (t) => {
  const tab = createDevice(t).newTab();
  tab.engine.crashNext = true;
  await tab.start();
  await tab.do("flip", { seat: 1 });
  assert.equal(tab.view.seats[0].committed, true);
});

for (const yes of [true, false]) {
  test(`a game in progress is ${yes ? "replaced on a yes" : "kept on a no"}`, async (t) => {
    const tab = await createDevice(t)
      .newTab()
      .start(setup("pp", { hands: WAR_GAME }));
    await tab.do("flip-all");
    let asked = 0;
    const approve = async () => ++asked && yes;
    await tab.link.deal(setup("pp", { deal: "1FABC" }), { approve });
    await tab.link.deal(setup("pp"), { approve });
    assert.deepEqual([asked, tab.faults, tab.counts], [1, ["bad-deal"], yes ? [26, 26] : [7, 5]]);
  });
}
