import assert from "node:assert/strict";
import { test } from "node:test";
import catalog from "#catalog";
import { plan } from "../../js/ui/plan.js";
import { createPlayer } from "../../js/ui/player.js";
import { sceneOf, sum } from "../../js/ui/scene.js";
import { playOut, updateOf } from "./support/games.mjs";
import { askPython } from "./support/python.mjs";

const SHORT = { deck: "numbers", battle_limit: 120 };
const GAMES = [
  { rules: { battle_limit: 400 } },
  { rules: { deck: "half", ante: 1, war_cards: 1 } },
  { rules: { ...SHORT, players: 4 } },
  { rules: { ...SHORT, players: 3, deck: "half", short_hand: "forfeit" } },
  { rules: { ...SHORT, war_cards: 0, pickup: "shuffled" } },
  { rules: { ...SHORT, slap: "speed" } },
  { rules: { ...SHORT, slap: "speed", players: 3, short_hand: "forfeit" } },
  { rules: { ...SHORT, slap: "patterns", players: 3 } },
  { rules: { ...SHORT, battle_limit: 25 }, learn: true },
  { rules: { deck: "fives", ace: "low", score: "difference", players: 3, battle_limit: 40 } },
  { rules: { deck: "tens", score: "sum", ante: 1, short_hand: "forfeit", battle_limit: 40 } },
  { rules: { deck: "fives", score: "fraction", slap: "speed", battle_limit: 40 } },
  { hands: "3|2,4,5,6,7,8,9", rules: { score: "sum" } },
  { hands: "5|5" },
  { hands: "A 2|A 3 4 5 6" },
  { hands: "7S,AS,KS|7H,2H,3H,4H,5H", rules: { short_hand: "forfeit" } },
  { hands: "9|9|2 3|4 5" },
];
const IN_POT = ["spot", "aside", "stake", "raised", "striking", "beaten"];
const NEWS = "the news";
const WORDS = { news: NEWS, forfeits: "too few" };

/** Every change of scene in those games, with its plan. */
const changes = [];
for (const [index, game] of GAMES.entries()) {
  for (const seed of game.hands ? [1] : [index + 1, index + 101]) {
    let before;
    for await (const reply of playOut(seed, game)) {
      const after = sceneOf(updateOf(reply));
      const reveal = reply.view.rules.slap === "none" ? undefined : catalog.animation.race_reveal;
      if (before)
        changes.push({ before, after, reply, steps: plan(before, after, { reveal, ...WORDS }) });
      before = after;
    }
  }
}

const names = (steps) => steps.map(({ name }) => name).join(" ");
const faces = ({ cards }) => cards.flatMap(({ card }) => card ?? []);

async function plansOf(hands, rules) {
  const scenes = [];
  for await (const reply of playOut(1, { hands, rules })) scenes.push(sceneOf(updateOf(reply)));
  return scenes.slice(1).map((after, index) => plan(scenes[index], after, WORDS));
}

test("the games reach every kind of step", () => {
  const reached = new Set(changes.flatMap(({ steps }) => steps.map(({ name }) => name)));
  const all = "breath cheer end forfeit lift miss pay read rest slap stake strike take turn war";
  assert.equal([...reached].sort().join(" "), all);
  assert.ok(changes.some(({ after }) => after.war > 1));
});

test("each card is in one place at every step", () => {
  for (const { before, steps } of changes) {
    const total = sum(before.counts) + before.pot;
    for (const { name, scene } of steps) {
      const { cards, counts, pot } = scene;
      assert.equal(new Set(cards.map(({ key }) => key)).size, cards.length, name);
      assert.equal(new Set(faces(scene)).size, faces(scene).length, name);
      assert.equal(sum(counts) + pot, total, name);
      assert.ok(Math.min(...counts) >= 0, name);
      // On its way home, the pot is counted until it arrives.
      const inPot = cards.filter(({ at }) => name === "take" || IN_POT.includes(at));
      assert.equal(inPot.length + scene.update.view.spare, pot, name);
    }
  }
});

test("a card comes only from its deck, goes only under one, and never changes its face", () => {
  for (const { before, steps } of changes) {
    let last = before;
    for (const { name, scene } of steps) {
      const now = new Map(scene.cards.map((card) => [card.key, card]));
      for (const { key, at, card } of last.cards) {
        if (!now.has(key)) assert.equal(at, "under", name);
        else if (card && now.get(key).at !== "under") assert.equal(now.get(key).card, card, name);
        now.delete(key);
      }
      assert.ok(now.size === 0 || ["stake", "breath", "turn", "pay", "rest"].includes(name), name);
      assert.ok(
        [...now.values()].every(({ at }) => at !== "peeking"),
        name,
      );
      last = scene;
    }
  }
});

test("the cards that were laid are the ones that go to the winner, whose count then changes", () => {
  for (const { after, steps } of changes) {
    const at = steps.findIndex(({ name }) => name === "take");
    if (at < 0) continue;
    const { seat, cards } = after.taken;
    const { scene } = steps[at];
    assert.ok(scene.cards.every(({ by }) => by === seat));
    assert.equal(steps[at + 1].scene.counts[seat - 1], scene.counts[seat - 1] + cards);
    assert.deepEqual(
      after.cards,
      scene.cards.filter(({ at }) => at === "peeking"),
    );
  }
});

test("nothing is given away early", () => {
  for (const { before, after, steps } of changes) {
    const turn = steps.findIndex(({ name }) => name === "turn");
    for (const [index, { name, scene }] of steps.entries()) {
      if (index < turn)
        assert.ok(
          faces(scene).every((card) => faces(before).includes(card)),
          name,
        );
      if (["stake", "breath", "turn", "read", "lift"].includes(name))
        assert.deepEqual(
          [scene.news, scene.taken ?? 0, scene.callout, scene.war],
          ["", turn < 0 ? (before.taken ?? 0) : 0, undefined, before.war],
        );
      if (name !== "war" && name !== "rest") assert.equal(scene.update, before.update, name);
      assert.equal(scene.ending, name === "end" ? after.update : undefined);
    }
  }
});

test("until the deciding cards turn, a win, a loss and a further tie look the same", async () => {
  const wars = [];
  for (const last of ["AS", "2S", "9S"]) {
    const plans = await plansOf(`7S,3S,4S,5S,${last}|7H,3H,4H,5H,9H`);
    const steps = plans.find((each) => names(each).includes("breath"));
    wars.push(
      steps.slice(
        0,
        steps.findIndex(({ name }) => name === "turn"),
      ),
    );
  }
  assert.equal(names(wars[0]), "stake stake stake breath");
  assert.deepEqual(wars.slice(1), [wars[0], wars[0]]);
});

test("a battle, a tie, a war and the end each have their steps in order", async () => {
  const plans = await plansOf("KS,9S,2S,3S,4S,AS|7H,9H,2H,3H,4H,QH");
  assert.deepEqual(
    plans.map(names).filter((each) => each !== "rest"),
    [
      "turn read lift strike take rest",
      "turn war rest",
      "stake stake stake breath turn read lift strike take end rest",
    ],
  );
  const takes = plans.flat().filter(({ name }) => name === "take");
  assert.deepEqual(
    takes.map(({ ms }) => ms),
    [350, 700],
  );
});

test("two cards turn together, and their working shows only from then on", async () => {
  const [first, second] = await plansOf("6,7,2,2|5,8,3,3", { score: "product" }).then((plans) =>
    plans.filter((steps) => names(steps).includes("turn")),
  );
  assert.deepEqual(faces(first[0].scene), ["6S", "7S", "5S", "8S"]);
  assert.deepEqual(first.at(-1).scene.workings, ["6 × 7 = 42", "5 × 8 = 40"]);
  assert.deepEqual(second[0].scene.workings, ["2 × 2 = 4", "3 × 3 = 9"]);
  for (const { steps } of changes)
    for (const { name, scene } of steps)
      if (name === "stake" || name === "breath") assert.deepEqual(scene.workings, []);
});

test("a forfeit is told of, with time to read it, before its cards are paid", async () => {
  const steps = (await plansOf("7S,AS,KS|7H,2H,3H,4H,5H", { short_hand: "forfeit" })).at(-1);
  assert.equal(names(steps), "turn read forfeit pay take end rest");
  assert.deepEqual(
    [steps[2].scene.news, steps[2].scene.counts[0], steps[2].ms],
    ["too few", 2, 1400],
  );
});

test("a card that did not win the pot does not strike", () => {
  const unearned = changes.filter(
    ({ after, steps }) => steps.some(({ name }) => name === "take") && after.taken.by !== "highest",
  );
  assert.equal(new Set(unearned.map(({ after }) => after.taken.by)).size, 3);
  assert.ok(unearned.every(({ steps }) => !names(steps).includes("strike")));
});

test("jumping to the end at any step gives the table at rest, and nothing follows", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (const { steps, reply } of changes) {
    for (let stop = 0; stop < steps.length; stop += 1) {
      const shown = [];
      const player = createPlayer((step, _, skipped) => shown.push(...skipped, step));
      const played = player.play(steps, 1);
      while (shown.length <= stop) t.mock.timers.tick(steps[shown.length - 1].ms);
      player.hurry();
      await played;
      t.mock.timers.tick(10_000);
      player.hurry();
      assert.equal(names(shown), names(steps));
    }
    assert.deepEqual(steps.at(-1).scene, sceneOf(updateOf(reply)));
  }
});

test("a finish, or a move that was missed, goes straight to how things stand", () => {
  const first = changes[0].before;
  const later = changes.find(({ reply }) => reply.view.battles === 9 && reply.view.taken);
  assert.equal(names(plan(first, later.after)), "rest");
  assert.equal(
    names(plan(first, changes.find(({ reply }) => reply.view.result).after)),
    "end rest",
  );
});

test("a room's clock waits just as long as the cards take to open", async () => {
  const live = changes.filter(
    ({ reply, steps }) => reply.view.live && /turn|take/.test(names(steps)),
  );
  assert.ok(live.length > 100);
  for (const { reply, steps } of live) {
    const [shown, waited] = [sum(steps.map(({ ms }) => ms)), await askPython(reply.save)];
    // Nobody races for a pot on its way home, and a fine or a forfeit may have no card to move.
    if (reply.view.taken) assert.ok(shown <= waited, names(steps));
    else if (!names(steps).includes("pay")) assert.equal(shown, waited, names(steps));
  }
});
