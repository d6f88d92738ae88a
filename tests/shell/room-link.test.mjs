import assert from "node:assert/strict";
import { test } from "node:test";
import catalog from "#catalog";
import { createRoomLink } from "../../js/online/link.js";
import { controlTime } from "./support/device.mjs";

function seatedLink(t, whyBlocked = () => "") {
  controlTime(t);
  globalThis.requestAnimationFrame = () => {};
  const [posted, updates] = [[], []];
  const link = createRoomLink({
    post: (move) => posted.push(move),
    publish: (update) => updates.push(update),
    whyBlocked,
  });
  const state = {
    seat: 2,
    revision: 1,
    view: catalog.opening,
    events: [],
    room: { paused: false },
  };
  link.receive(state, true);
  return { link, state, posted, updates };
}

test("a flip is sent again until the view shows it", (t) => {
  const { link, state, posted, updates } = seatedLink(t);
  link.send({ type: "flip", seat: 2 });
  link.send({ type: "flip", seat: 2 });
  t.mock.timers.tick(2000);
  assert.deepEqual([posted.length, updates.at(-1).pending], [2, [2]]);
  link.receive({ ...state, revision: 2, view: { ...state.view, step: 1 } }, false);
  t.mock.timers.tick(5000);
  assert.deepEqual([posted.length, updates.at(-1).pending], [2, []]);
});

test("autoplay flips only this screen's seat", (t) => {
  const { link, posted } = seatedLink(t);
  link.send({ type: "flip-all" });
  assert.deepEqual(posted, [{ type: "flip", game: "opening", step: 0, seat: 2 }]);
});

test("nothing is sent while the table says why nobody can play", (t) => {
  const { link, posted, updates } = seatedLink(t, () => "Waiting");
  link.send({ type: "flip", seat: 2 });
  assert.deepEqual([posted, updates.at(-1).blocked], [[], "Waiting"]);
});
