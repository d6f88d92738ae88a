// Personal bests, from real games and from games made up to have given feats.
import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openBests } from "../../js/records/bests.js";
import { createKeeper } from "../../js/records/keeper.js";
import { bookOf, createDevice, memoryStorage, setup } from "./support/device.mjs";
import { askPython } from "./support/python.mjs";

const CLASSIC = { preset: "classic", players: 2 };
const RELEASED = JSON.parse(readFileSync(new URL("../samples/bests-v1.json", import.meta.url)));

function newTab(items = new Map(), { slot = "", name = "computer", ...changes } = {}) {
  const storage = { ...memoryStorage(items), keys: () => [...items.keys()], ...changes };
  const bests = openBests(storage, slot);
  const values = (category = CLASSIC) =>
    Object.fromEntries(bests.of(category).map(({ kind, value }) => [kind, value]));
  return { items, bests, values, ...createKeeper(storage, bests, name) };
}

/** The last update of a game that the person in seat 1 won. */
function ended(id, { pot = 10, war = 1, comeback = null, battles = 100, ...view } = {}) {
  const seats = [
    { seat: 1, biggest_pot: pot, deepest_war: war },
    { seat: 2, biggest_pot: 50, deepest_war: 6 },
  ];
  const result = { winner: 1, reason: "all-cards", comeback_from: comeback };
  return {
    view: { id, step: battles, fresh: true, preset: "classic", battles, seats, result, ...view },
    events: [{ type: "over" }],
    mine: [1],
    replays: { same: { deal: `deal of ${id}` } },
  };
}

/** Every update of a real game of Half-Deck against the computer. */
async function played(seed) {
  const entropy = hash("sha512", `deal ${seed}`);
  const id = `game ${seed}`;
  const replies = [
    await askPython({ op: "new", id, entropy, ...setup("pc", { preset: "half-deck" }) }),
  ];
  for (let last = replies[0]; !last.view.result; replies.push(last)) {
    const command = { type: "flip-all", game: id, step: last.view.step };
    last = await askPython({ op: "play", save: last.save, command });
  }
  return replies.map((reply) => ({ ...reply, mine: [1] }));
}

test("over real games, each record is called out as it falls, and the bests are true", async () => {
  const tab = newTab();
  const [best, met] = [{}, new Set()];
  for (let seed = 1; seed <= 14; seed += 1) {
    const updates = await played(seed);
    const [now, answers] = [{ pot: 0, war: 0 }, []];
    let depth = 0;
    for (const update of updates) {
      const was = { ...now };
      for (const event of update.events) {
        if (event.type === "reveal") depth = event.war;
        if (event.type === "take") now.war = Math.max(now.war, depth);
        if (event.type === "take" && event.seat === 1) now.pot = Math.max(now.pot, event.cards);
      }
      const fell = ["war", "pot"].find((kind) => was[kind] <= best[kind] && now[kind] > best[kind]);
      answers.push([tab.record(update), tab.recordNote(update)]);
      assert.equal(answers.at(-1)[0], fell && `Record ${fell}!`);
      met.add(fell);
      tab.follow(update);
    }
    const again = updates.map((update) => [tab.record(update), tab.recordNote(update)]);
    assert.deepEqual(again, answers);

    const { battles, result } = updates.at(-1).view;
    const fewest = Math.min(...updates.map(({ view }) => (view.taken ? view.seats[0].count : 13)));
    const keep = (kind, pick, value) => {
      best[kind] = pick(best[kind] ?? value, value);
    };
    for (const kind of ["pot", "war"]) if (now[kind]) keep(kind, Math.max, now[kind]);
    if (result.winner === 1 && fewest < 13) keep("comeback", Math.min, fewest);
    keep("longest", Math.max, battles);
    keep("shortest", Math.min, battles);
    assert.deepEqual(tab.values({ preset: "half-deck", players: 2 }), best);
  }
  assert.deepEqual([...met].sort(), ["pot", "war", undefined]);
  assert.ok(tab.items.size <= 6);
});

test("a first game boasts of nothing, and a later one names what it beat, even after a reload", () => {
  const tab = newTab();
  const [first, second] = [ended("a", { comeback: 9 }), ended("b", { pot: 18, battles: 1200 })];
  for (const update of [first, second]) tab.follow(update);
  const reloaded = newTab(tab.items);
  reloaded.follow(second);
  assert.deepEqual([first, second, ended("c", { comeback: 1 })].map(reloaded.recordNote), [
    "",
    "New records: biggest pot won (18 cards) and longest game (1,200 battles).",
    "New record: biggest comeback (from 1 card).",
  ]);
});

test("a reload in mid-game does not call out a record again", () => {
  const tab = newTab();
  tab.follow(ended("a"));
  const taking = (pot, step) => ({
    ...ended("b", { pot, step, result: null }),
    events: [{ type: "take" }],
  });
  tab.follow(taking(2, 1));
  assert.equal(tab.record(taking(18, 2)), "Record pot!");
  const reloaded = newTab(tab.items);
  reloaded.follow({ ...taking(18, 2), events: [] });
  assert.equal(reloaded.record(taking(26, 3)), undefined);
});

test("an equal feat leaves the record with the deal that set it", () => {
  const tab = newTab();
  for (const update of [ended("b"), ended("a", { war: 2 })]) tab.follow(update);
  const deals = tab.bests.of(CLASSIC).map(({ kind, deal }) => `${kind}: ${deal}`);
  assert.deepEqual(deals.slice(0, 2), ["pot: deal of b", "war: deal of a"]);
});

test("the computer's comeback and a game stopped at its limit are no records", () => {
  const tab = newTab();
  tab.follow(ended("a", { result: { winner: 2, reason: "most-cards", comeback_from: 3 } }));
  assert.deepEqual(tab.values(), { pot: 10, war: 1 });
});

for (const [name, game, counts] of [
  ["a shuffled deal", setup("pc"), true],
  ["two people", setup("pp"), true],
  ["house rules", setup("pc", { war_cards: 2 }), false],
  ["Learn's questions", setup("pc", { learn: true }), false],
  ["computers alone", setup("cc"), false],
]) {
  test(`a game with ${name} sets ${counts ? "" : "no "}records, and its replay sets none`, async (t) => {
    const table = await createDevice(t).newTab().start(game);
    for (const expected of [counts, false]) {
      await table.do("finish");
      const tab = newTab();
      tab.follow(table.update);
      assert.deepEqual([table.view.phase, tab.bests.categories().length > 0], ["over", expected]);
      await table.start({ ...game, ...table.update.replays.same });
    }
  });
}

test("a game from the book sets records, with the code of the deal as it was played", async (t) => {
  const table = createDevice(t).newTab({ drawOpening: bookOf(0) });
  table.engine.hold();
  await table.start();
  await table.do("flip-all");
  await table.engine.release();
  await table.do("finish");
  const tab = newTab();
  for (const update of table.updates) tab.follow(update);
  await table.start(setup("pc", { deal: tab.bests.of(CLASSIC)[0].deal }));
  await table.do("finish");
  assert.equal(table.view.battles, tab.values().longest);
});

test("each preset, number of players and slot has its own", () => {
  const tab = newTab();
  const three = [1, 2, 3].map((seat) => ({ seat, biggest_pot: 3, deepest_war: 0 }));
  tab.follow(ended("a"));
  tab.follow(ended("b", { preset: "quick", pot: 26 }));
  tab.follow(ended("c", { seats: three }));
  const slot = newTab(tab.items, { slot: "a@b", name: "computer@a@b" });
  slot.follow(ended("d", { pot: 34 }));
  const pots = ({ bests, values }) => bests.categories().map((each) => values(each).pot);
  assert.deepEqual([pots(tab), pots(slot)], [[10, 3, 26], [34]]);
  tab.bests.clear();
  assert.deepEqual([pots(tab), pots(slot)], [[], [34]]);
});

test("two tabs that finish at one instant keep each other's records", () => {
  const shared = newTab();
  shared.follow(ended("a"));
  // Each works on what it saw, and the browser brings their changes together afterwards.
  const tabs = [{ pot: 18 }, { war: 3, pot: 12 }].map((feats, index) => {
    const tab = newTab(new Map(shared.items), { name: `mode ${index}` });
    tab.follow(ended(`game ${index}`, feats));
    return tab;
  });
  for (const [key, text] of tabs.flatMap(({ items }) => [...items])) shared.items.set(key, text);
  assert.deepEqual(shared.values(), { pot: 18, war: 3, longest: 100, shortest: 100 });
});

test("a game that is still on the table does not bring back cleared records", () => {
  const tab = newTab();
  tab.follow(ended("a"));
  tab.bests.clear();
  for (const each of [tab, newTab(tab.items)]) each.follow(ended("a"));
  assert.deepEqual(tab.values(), {});
  tab.follow(ended("b"));
  assert.equal(tab.values().pot, 10);
});

test("when the storage is full, the beaten records are kept", () => {
  const { items, follow } = newTab();
  follow(ended("a", { result: { winner: 2 } }));
  const set = (key, text) => !items.set(key, text);
  newTab(items, { set }).follow(ended("b", { pot: 18, war: 2 }));
  assert.ok(items.has("war:best:classic:2:a"));
});

test("released records are read", () => {
  const tab = newTab(new Map(Object.entries(RELEASED)));
  assert.deepEqual(
    [tab.values(), tab.bests.someUnread()],
    [{ pot: 18, war: 3, comeback: 10, longest: 369, shortest: 48 }, false],
  );
});

for (const [name, damage] of Object.entries({
  "cut short": (text) => text.slice(0, 40),
  "that is null": () => "null",
  "of huge length": () => "[".repeat(500_000),
  "with words for a number": (text) => text.replace(/"pot":\d+/, '"pot":"many"'),
  "with no deal": (text) => text.replace('"deal"', '"dial"'),
  "from a newer version": (text) => text.replace('"version":1', '"version":2'),
})) {
  test(`an entry ${name} is left as it is, and costs no other`, () => {
    const tab = newTab();
    const key = "war:best:classic:2:a";
    tab.follow(ended("a", { pot: 40 }));
    tab.follow(ended("b", { war: 2 }));
    const damaged = damage(tab.items.get(key));
    tab.items.set(key, damaged);
    tab.follow(ended("c", { pot: 12 }));
    const { pot, war } = tab.values();
    assert.deepEqual(
      [pot, war, tab.items.get(key), tab.bests.someUnread()],
      [12, 2, damaged, true],
    );
  });
}
