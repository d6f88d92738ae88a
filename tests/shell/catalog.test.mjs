// What the page puts together from the catalog is what the engine would have said.
import assert from "node:assert/strict";
import { test } from "node:test";
import catalog from "#catalog";
import { openingView } from "../../js/local/opening.js";
import { createDevice, setup } from "./support/device.mjs";
import { askPython } from "./support/python.mjs";

test("the opening table is the engine's, for every preset with every option", async () => {
  for (const preset of Object.keys(catalog.presets)) {
    for (const [name, allowed] of Object.entries(catalog.options)) {
      for (const value of Array.isArray(allowed) ? allowed : Object.values(allowed)) {
        for (const players of catalog.options.players) {
          const game = { ...setup("pcpc", { preset, players, [name]: value }), id: "game" };
          const { view, error } = await askPython({ op: "new", entropy: "5a".repeat(64), ...game });
          if (error) assert.equal(error.code, "slap-needs-rank");
          else assert.deepEqual(openingView("game", game), view);
        }
      }
    }
  }
});

for (const preset of Object.keys(catalog.presets).filter((name) => !catalog.presets[name].slap)) {
  test(`${preset} comes to the same end through a reload`, async (t) => {
    const device = createDevice(t);
    const first = await device.newTab().start(setup("pc", { preset }));
    const { save, view } = device.record();
    const command = { type: "finish", game: view.id, step: view.step };
    const straight = await askPython({ op: "play", save, command });
    await first.do("flip", { seat: 1 });
    await device.pass(150);
    first.close();
    const second = await device.newTab().start();
    assert.deepEqual([second.view.battles, second.view.preset], [1, preset]);
    await second.do("finish");
    assert.deepEqual(second.view, straight.view);
  });
}
