// Playing while Python is held back. It must then take over the very same table.
import assert from "node:assert/strict";
import { test } from "node:test";
import catalog from "#catalog";
import { bookOf, createDevice, KEY, setup, WAR_GAME } from "./support/device.mjs";
import { askPython, settled } from "./support/python.mjs";

const IN_THE_BOOK = 20;
const KEPT = 8;

function slowTab(device, how = {}, game = undefined, dealing = undefined) {
  const tab = device.newTab({ drawOpening: bookOf(0, 2), ...how });
  tab.engine.hold();
  return tab.start(game, dealing);
}

/** Each person taps, and the computers follow. */
async function flip(device, tab, times = 1) {
  for (let left = times; left > 0; left -= 1) {
    const { step } = tab.view;
    for (const seat of tab.update.mine) if (tab.view.step === step) await tab.do("flip", { seat });
    for (let waited = 0; waited < 4 && tab.view.step === step; waited += 1) await device.pass(150);
  }
}

const flipsOf = ({ view }) => view.battles + view.wars;

/** The table does not move as Python comes, and the game's code replays every card that was seen. */
async function assertTakenOver(device, tab, ...earlierTabs) {
  const { view } = tab;
  await tab.engine.release();
  assert.deepEqual([tab.view, device.record().early, tab.faults], [view, undefined, []]);
  const seen = [...earlierTabs, tab]
    .flatMap(({ updates }) => updates.filter((update) => update.view.id === view.id))
    .flatMap(({ events }) => events.filter(({ type }) => type === "reveal"));
  await tab.do("finish");
  const game = { rules: view.rules, id: "again", ...tab.update.replays.same };
  let reply = await askPython({ op: "new", ...game });
  const play = (type) =>
    askPython({
      op: "play",
      save: reply.save,
      command: { type, game: game.id, step: reply.view.step },
    });
  for (const reveal of seen) {
    reply = await play("flip-all");
    assert.deepEqual(reply.events[0], reveal);
  }
  assert.equal(seen.length, flipsOf({ view }));
  if (!reply.view.result) reply = await play("finish");
  assert.deepEqual(reply.view.result, tab.view.result);
}

for (const seats of ["pc", "cp", "pp"]) {
  test(`a first game is played from the book: ${seats}`, async (t) => {
    const device = createDevice(t);
    const tab = await slowTab(device, { usual: setup(seats) });
    await flip(device, tab, 5);
    assert.deepEqual([flipsOf(tab), tab.updates.some((each) => each.needsEngine)], [5, false]);
    await assertTakenOver(device, tab);
  });
}

test("two games from one opening share the cards laid, and no more", async (t) => {
  const device = createDevice(t);
  const hands = [];
  for (const flips of [3, 3, 0]) {
    device.items.clear();
    const tab = await slowTab(device);
    await flip(device, tab, flips);
    await tab.engine.release();
    hands.push(JSON.parse(device.record().save).game.hands[0].split(" "));
    tab.kill();
  }
  assert.deepEqual(hands[0].slice(0, 3), hands[1].slice(0, 3));
  assert.notDeepEqual(hands[0].slice(3), hands[1].slice(3));
  assert.notDeepEqual(hands[0].slice(0, 6), hands[2].slice(0, 6));
});

test("taps made while the opening is on its way are each played once", async (t) => {
  const device = createDevice(t);
  const arrival = Promise.withResolvers();
  const tab = await slowTab(device, { usual: setup("pp"), drawOpening: () => arrival.promise });
  for (const seat of [2, 2, 1]) await tab.do("flip", { seat });
  await tab.do("flip-all");
  assert.deepEqual([tab.update.pending, tab.update.needsEngine], [[1, 2], false]);
  arrival.resolve(askPython(0));
  await settled();
  assert.deepEqual([flipsOf(tab), tab.update.pending], [1, []]);
  await assertTakenOver(device, tab);
});

for (const [name, drawOpening] of Object.entries({
  fails: async () => {},
  "never comes": () => new Promise(() => {}),
})) {
  test(`if the opening ${name}, the table says so, and Python plays the tap`, async (t) => {
    const device = createDevice(t);
    const tab = await slowTab(device, { drawOpening });
    await tab.do("flip-all");
    await device.pass(1000);
    assert.equal(tab.update.needsEngine, true);
    await tab.engine.release();
    assert.deepEqual([flipsOf(tab), tab.faults], [1, []]);
  });
}

test("an opening that comes after Python is dropped", async (t) => {
  const device = createDevice(t);
  const arrival = Promise.withResolvers();
  const tab = await slowTab(device, { drawOpening: () => arrival.promise });
  await tab.engine.release();
  const record = device.record();
  arrival.resolve(askPython(0));
  await settled();
  assert.deepEqual(device.record(), record);
});

test("a reload neither deals again nor repeats a flip, even in mid-flip", async (t) => {
  const device = createDevice(t);
  const first = await slowTab(device);
  await flip(device, first, 3);
  await first.do("flip", { seat: 1 });
  first.close();
  const tab = await slowTab(device, { drawOpening: assert.fail });
  assert.deepEqual(tab.view, first.view);
  await device.pass(150);
  assert.equal(flipsOf(tab), 4);
  await assertTakenOver(device, tab, first);
});

test("each move is in the record before it is shown", async (t) => {
  const device = createDevice(t);
  const tab = await slowTab(device);
  const { push } = tab.updates;
  const stored = [];
  tab.updates.push = (update) => {
    if (update.events.length) stored.push([device.record().view, update.view]);
    return push.call(tab.updates, update);
  };
  await flip(device, tab, 2);
  assert.equal(stored.length, 4);
  for (const [kept, shown] of stored) assert.deepEqual(kept, shown);
});

test("past the last answer the table says that it waits, and the tap is played once", async (t) => {
  const device = createDevice(t);
  const tab = await slowTab(device);
  await flip(device, tab, IN_THE_BOOK - 1);
  assert.equal(tab.update.needsEngine, false);
  await flip(device, tab, 3);
  assert.deepEqual([flipsOf(tab), tab.update.needsEngine], [IN_THE_BOOK, true]);
  await tab.engine.release();
  assert.equal(flipsOf(tab), IN_THE_BOOK + 1);
  tab.engine.hold();
  await assertTakenOver(device, tab);
});

test("a new round comes from the book, past a move and a deal that wait for Python", async (t) => {
  const device = createDevice(t);
  const tab = await slowTab(device);
  await flip(device, tab, 2);
  await tab.do("finish");
  assert.equal(tab.update.needsEngine, true);
  tab.link.deal(setup("pc", { preset: "half-deck" }));
  await tab.do("flip", { seat: 1 });
  assert.deepEqual([tab.counts, tab.update.needsEngine], [[13, 13], true]);
  await tab.link.deal(setup("pc"));
  await flip(device, tab, 3);
  assert.deepEqual([flipsOf(tab), tab.update.needsEngine], [3, false]);
  await assertTakenOver(device, tab);
});

test("the level can change while the computer is about to flip", async (t) => {
  const device = createDevice(t);
  const tab = await slowTab(device, { level: "easy" });
  await tab.do("flip", { seat: 1 });
  tab.pace = { level: "medium" };
  tab.link.open();
  await device.pass(440);
  assert.equal(flipsOf(tab), 0);
  await device.pass(10);
  assert.equal(flipsOf(tab), 1);
});

test("a second tab follows, and its Python takes over without stopping the first's clock", async (t) => {
  const device = createDevice(t);
  const one = await slowTab(device);
  const two = await slowTab(device, { drawOpening: assert.fail });
  await flip(device, one, 2);
  await one.do("flip", { seat: 1 });
  assert.deepEqual(two.view, one.view);
  await two.engine.release();
  await device.pass(150);
  assert.deepEqual([flipsOf(one), two.view], [3, one.view]);
  await flip(device, one, 2);
  await assertTakenOver(device, one);
  assert.deepEqual(two.view, one.view);
});

test("a flip that was shown beats another tab's take-over of the same instant", async (t) => {
  const device = createDevice(t);
  const one = await slowTab(device);
  const before = device.items.get(KEY);
  const two = await slowTab(device);
  one.kill(); // So that it does not hear of it yet.
  await two.engine.release();
  const takenOver = device.items.get(KEY);
  two.kill();
  device.items.set(KEY, before);
  const three = await slowTab(device);
  await three.do("flip-all");
  device.items.set(KEY, takenOver);
  three.link.saved.catchUp();
  assert.equal(device.record().view.battles, 1);
  await assertTakenOver(device, three);
});

const UNSLAPPED = Object.keys(catalog.presets).filter((name) => !catalog.presets[name].slap);
for (const [index, preset] of UNSLAPPED.entries()) {
  const seats = ["pc", "ppp", "cpcp"][index % 3];
  test(`a return visit plays on at once: ${preset}, ${seats}`, async (t) => {
    // Some deals of Maths War are over in fewer flips than this plays.
    let seed = 1;
    t.mock.method(crypto, "getRandomValues", (bytes) => bytes.map(() => (seed++ * 37) % 251));
    const device = createDevice(t);
    const first = await device.newTab().start(setup(seats, { preset, pickup: "shuffled" }));
    await flip(device, first, 2);
    first.close();
    const tab = await slowTab(device);
    await flip(device, tab, KEPT);
    assert.equal(flipsOf(tab), 2 + KEPT);
    await assertTakenOver(device, tab, first);
  });
}

test("a game can end ahead of Python, and the next is dealt from the book", async (t) => {
  const device = createDevice(t);
  (await device.newTab().start(setup("pc", { hands: WAR_GAME }))).close();
  const tab = await slowTab(device);
  await flip(device, tab, 2);
  assert.equal(tab.update.replays, undefined);
  await flip(device, tab);
  assert.deepEqual([tab.view.result.winner, tab.update.replays.same], [1, { hands: WAR_GAME }]);
  await tab.link.deal(setup("pc"));
  await flip(device, tab);
  await assertTakenOver(device, tab);
});

for (const game of [{ preset: "slap" }, { preset: "speed" }, { learn: true }, { ace: "low" }]) {
  test(`${JSON.stringify(game)} has no opening, and says so`, async (t) => {
    const tab = await slowTab(createDevice(t), { drawOpening: assert.fail }, setup("pc", game));
    await tab.do("flip-all");
    assert.deepEqual([flipsOf(tab), tab.update.needsEngine], [0, true]);
  });
}

for (const yes of [true, false]) {
  test(`a link to Classic asks at once, and takes ${yes ? "yes" : "no"} for an answer`, async (t) => {
    const device = createDevice(t);
    const first = await slowTab(device);
    await flip(device, first, 2);
    first.close();
    const approve = t.mock.fn(async () => yes);
    const tab = await slowTab(device, {}, setup("pc"), { approve, query: "preset=classic" });
    await flip(device, tab);
    assert.equal(flipsOf(tab), yes ? 1 : 3);
    await assertTakenOver(device, tab, first);
    assert.equal(approve.mock.callCount(), 1);
  });
}

test("damaged answers are not played, and cost no game", async (t) => {
  const device = createDevice(t);
  const first = await slowTab(device);
  await flip(device, first, 2);
  first.close();
  const record = device.record();
  record.ahead.flips[1].seats[0].count = 51;
  device.items.set(KEY, JSON.stringify(record));
  const tab = await slowTab(device);
  assert.deepEqual([tab.view, tab.update.needsEngine], [first.view, true]);
  await assertTakenOver(device, tab, first);
});

for (const early of [7, { moves: [7] }, { moves: [{ type: "flip-all" }] }, { opening: 7 }]) {
  test(`early moves of ${JSON.stringify(early)} are damage, and are set aside`, async (t) => {
    const device = createDevice(t);
    (await device.newTab().start()).close();
    const text = JSON.stringify({ ...device.record(), early });
    device.items.set(KEY, text);
    const tab = await device.newTab().start();
    assert.deepEqual([tab.faults, device.setAside()], [["damaged-save"], [text]]);
  });
}

test("if the answers were wrong, Python's table stands and the fault is reported", async (t) => {
  const errors = t.mock.method(console, "error", () => {});
  const drawOpening = async () => ({ ...(await askPython(0)), hands: (await askPython(1)).hands });
  const device = createDevice(t);
  const tab = await slowTab(device, { drawOpening });
  await flip(device, tab);
  const { counts } = tab;
  await tab.engine.release();
  assert.deepEqual([tab.counts, errors.mock.callCount()], [counts.toReversed(), 1]);
});

for (const [name, game, counts, faults] of [
  ["is still dealt", setup("pc", { preset: "half-deck" }), [13, 13], []],
  [
    "that Python refuses is forgotten",
    setup("pc", { preset: "slap", learn: true }),
    null,
    ["bad-option"],
  ],
]) {
  test(`after a reload, a new game ${name}`, async (t) => {
    const device = createDevice(t);
    const first = await slowTab(device);
    await flip(device, first, 2);
    const before = first.counts;
    first.link.deal(game);
    first.close();
    const tab = await slowTab(device);
    assert.deepEqual([flipsOf(tab), tab.update.needsEngine], [0, true]);
    await tab.engine.release();
    assert.deepEqual(
      [tab.counts, tab.faults, device.record().next],
      [counts ?? before, faults, undefined],
    );
  });
}

test("the table says when it waits to finish, or to read a link's cards", async (t) => {
  const device = createDevice(t);
  const tab = await slowTab(device);
  await flip(device, tab);
  await tab.do("finish");
  assert.equal(tab.update.awaited, "finish");
  tab.link.deal(setup("pc", { hands: WAR_GAME }), { approve: assert.fail });
  assert.deepEqual([tab.update.awaited, tab.update.needsEngine, flipsOf(tab)], ["link", true, 1]);
});

test("two tabs that wait for one new game deal it once", async (t) => {
  const device = createDevice(t);
  const one = await slowTab(device);
  one.link.deal(setup("pc", { preset: "half-deck" }));
  const two = await slowTab(device);
  await one.engine.release();
  await flip(device, one, 2);
  await two.engine.release();
  assert.deepEqual([flipsOf(one), two.view], [2, one.view]);
});

test("while Python is busy, a new game takes the old one's place, and keeps a flip", async (t) => {
  const device = createDevice(t);
  const tab = await device.newTab().start();
  await flip(device, tab);
  tab.engine.hold({ started: true });
  tab.link.deal(setup("pc", { preset: "half-deck" }));
  await device.pass(200);
  assert.deepEqual([tab.counts, tab.view.battles], [[13, 13], 0]);
  await tab.do("flip", { seat: 1 });
  await tab.engine.release();
  await device.pass(200);
  assert.deepEqual([tab.view.rules.deck, tab.view.battles, tab.faults], ["half", 1, []]);
});
