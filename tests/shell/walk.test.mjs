// Thousands of seeded moves, breaks, reloads and kills in up to three tabs, whose Python often starts
// late. Then all must agree.
import assert from "node:assert/strict";
import { test } from "node:test";
import catalog from "#catalog";
import { createDevice, setup } from "./support/device.mjs";
import { askPython, settled } from "./support/python.mjs";

const LEGS = 10;
const STEPS_A_LEG = 300;

for (const start of [1, 2, 3, 4]) {
  test(`after random walk ${start}, every tab, the save and the engine agree`, async (t) => {
    let seed = start * 1_000_003;
    const random = (size) => {
      seed = (seed * 48271) % 2147483647;
      return seed % size;
    };
    const pick = (items) => items[random(items.length)];
    t.mock.method(crypto, "getRandomValues", (bytes) => bytes.map(() => random(256)));
    const device = createDevice(t);
    const disagreements = t.mock.method(console, "error");
    function newTab() {
      const tab = device.newTab({ drawOpening: () => askPython(random(256)) });
      if (random(2)) tab.engine.hold();
      return tab.start();
    }
    const startPython = ({ engine }) => engine.isReady() || engine.release();
    const tabs = [await newTab()];
    const everyTab = [...tabs];

    /** After two wrong totals, the right one is on show. */
    const anyAnswer = ({ question: { choices, cards }, seats }) =>
      choices.length ? pick(choices) : (seats[cards[0].seat - 1].plays.at(-1).value ?? random(20));
    function play({ link, view, update }) {
      const seat = pick(update.mine);
      if (view.question) link.send({ type: "answer", choice: anyAnswer(view), ask_more: true });
      else if (view.phase === "collect") link.send({ type: "collect" });
      else if (view.phase !== "slap") link.send({ type: "flip", seat });
      else link.send({ type: "slap", seat, card: pick(view.latest) }, performance.now());
    }
    function deal({ link }) {
      const preset = pick([...Object.keys(catalog.presets), "speed", "slap", "classic", "classic"]);
      const learn = !catalog.presets[preset].slap && !random(4);
      link.deal(setup(pick(["pc", "pp", "pcc", "ppcp"]), { preset, learn }));
    }
    async function reopen(tab) {
      await settled();
      if (tabs.length === 3 || random(2))
        tabs.splice(tabs.indexOf(tab), 1)[0][pick(["close", "kill"])]();
      tabs.push(await newTab());
      everyTab.push(tabs.at(-1));
    }
    const resume = ({ link }) => {
      link.lookAway(false);
      link.pause(false);
    };
    const often = [play, play, play, resume, settled, () => device.pass(random(700))];
    const seldom = [
      deal,
      reopen,
      startPython,
      ({ link }) => link.pause(true),
      ({ link }) => link.lookAway(true),
      ({ link, view }) => view.rules.slap === "none" && link.send({ type: "finish" }),
    ];

    const moments = new Set();
    for (let leg = 0; leg < LEGS; leg += 1) {
      for (let step = 0; step < STEPS_A_LEG; step += 1)
        await pick(random(15) ? often : seldom)(pick(tabs));
      for (const { link } of tabs) link.lookAway(true);
      for (const tab of tabs) await startPython(tab);
      await device.pass(100);
      const { view } = await askPython({ op: "open", save: device.record().save, level: "hard" });
      for (const tab of tabs) assert.deepEqual([tab.view, tab.update.pending], [view, []]);
      moments.add(`${view.id} ${view.step}`);
    }
    assert.ok(
      moments.size > LEGS / 2 && everyTab.flatMap((tab) => tab.events("reveal")).length > 30,
    );
    assert.deepEqual([everyTab.flatMap(({ faults }) => faults), device.setAside()], [[], []]);
    const asked = everyTab.flatMap(({ engine }) => engine.requests);
    assert.ok(asked.some(({ op, moves }) => op === "take-over" && moves.length));
    assert.equal(disagreements.mock.callCount(), 0);
  });
}
