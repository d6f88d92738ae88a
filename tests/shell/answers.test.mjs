// Whatever the shell plays back is exactly what the engine would have said.
import assert from "node:assert/strict";
import { test } from "node:test";
import catalog from "#catalog";
import { answerTo } from "../../js/local/answers.js";
import { askPython } from "./support/python.mjs";

const GAMES = 150;
// Few cards of few ranks: they tie, run out and end within the answers.
const CARDS = [..."A234"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));

test("for any rules, seats, order of taps and level", async () => {
  let seed = 20;
  const random = (size) => {
    seed = (seed * 48271) % 2147483647;
    return seed % size;
  };
  const pick = (items) => items[random(items.length)];
  const met = new Set();

  for (let game = 0; game < GAMES; game += 1) {
    const listed = Object.entries(catalog.options).filter(([, values]) => Array.isArray(values));
    const rules = Object.fromEntries(listed.map(([name, values]) => [name, pick(values)]));
    Object.assign(rules, { slap: "none", battle_limit: pick([3, 10_000]) });
    const cards = [...CARDS];
    const hand = () =>
      Array.from({ length: 1 + random(4) }, () => cards.splice(random(cards.length), 1));
    const seats = Array.from({ length: rules.players }, () => ({ computer: !random(2) }));
    const dealt = random(3)
      ? { hands: seats.map(hand).join("|") }
      : { entropy: String(random(1e8)).padStart(128, "5") };
    let truth = await askPython({ op: "new", id: "g", rules, seats, ...dealt });
    let { view, ahead } = truth;

    for (let moves = 0; moves < 25 && !view.result; moves += 1) {
      const { seat } = pick(view.seats.filter(({ can_flip }) => can_flip));
      const move = random(5) ? { type: "flip", seat } : { type: "flip-all" };
      const command = { ...move, game: "g", step: view.step };
      const pace = { level: pick(catalog.levels) };
      truth = await askPython({ op: "play", save: truth.save, command, ...pace });
      const answer = answerTo(view, ahead, command, pace);
      if (answer) {
        assert.deepEqual(
          [answer.view, answer.events, answer.replays],
          [truth.view, truth.events, truth.replays],
        );
        for (const { type } of answer.events) met.add(type);
      } else assert.equal(ahead.flips.length, 1);
      // Now and then as after a reload, with answers that begin in mid-flip.
      ({ view, ahead } = answer && random(12) ? answer : truth);
    }
  }
  assert.deepEqual([...met].sort(), [
    "brink",
    "commit",
    "out",
    "over",
    "reveal",
    "take",
    "tie",
    "war",
  ]);
});
