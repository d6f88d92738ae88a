import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "../../js/engine/client.js";

/** A client, the workers that it starts, and a way to show its page. The test speaks for each worker. */
function startEngine(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const workers = [];
  const page = new EventTarget();
  const show = (persisted) =>
    page.dispatchEvent(Object.assign(new Event("pageshow"), { persisted }));
  Object.assign(globalThis, {
    addEventListener: page.addEventListener.bind(page),
    origin: "http://127.0.0.1",
    document: { baseURI: "http://127.0.0.1/" },
  });
  globalThis.Worker = class {
    heard = [];
    constructor(_, { type }) {
      assert.equal(type, "module");
      workers.push(this);
    }
    postMessage({ request }) {
      if (request) this.heard.push(JSON.parse(request));
    }
    say(data) {
      this.onmessage({ data, target: this });
    }
    terminate() {}
  };
  const engine = createEngine("module", () => {});
  engine.start();
  return [engine, workers, show];
}

test("a request that crashes Python is refused, and only the later ones are sent again", async (t) => {
  const [engine, workers] = startEngine(t);
  workers[0].say({ type: "ready" });
  const calls = ["poison", "later"].map(engine.call);
  workers[0].say({ type: "failed", cause: "crashed", detail: "MemoryError" });
  engine.start();
  workers[1].say({ type: "ready" });
  workers[1].say({ type: "reply", reply: '"done"' });
  assert.deepEqual(workers[1].heard, ["later"]);
  assert.deepEqual(await Promise.all(calls), [
    { error: { code: "crashed", message: "MemoryError" } },
    "done",
  ]);
});

test("a request outlives a wrong file that is found after Python has started", async (t) => {
  const [engine, workers] = startEngine(t);
  workers[0].say({ type: "ready" });
  const call = engine.call("flip");
  workers[0].say({ type: "failed", cause: "wrong-file", file: "wasm" });
  engine.start();
  workers[1].say({ type: "ready" });
  workers[1].say({ type: "reply", reply: '"done"' });
  assert.deepEqual([workers[1].heard, await call], [["flip"], "done"]);
});

test("a request that Python never saw outlives a failed start", (t) => {
  const [engine, workers] = startEngine(t);
  engine.call("waiting");
  workers[0].say({ type: "failed", cause: "crashed" });
  engine.start();
  workers[1].say({ type: "ready" });
  assert.deepEqual(workers[1].heard, ["waiting"]);
});

test("Back starts a download again, and the old worker's late failure is ignored", (t) => {
  const [engine, workers, show] = startEngine(t);
  engine.call("waiting");
  show(false);
  assert.equal(workers.length, 1);
  show(true);
  workers[0].say({ type: "failed", cause: "download", file: "wasm" });
  workers[1].say({ type: "ready" });
  assert.deepEqual(workers[1].heard, ["waiting"]);
});

test("Back leaves alone a Python that is ready, or that failed for another reason", (t) => {
  const [, workers, show] = startEngine(t);
  workers[0].say({ type: "ready" });
  show(true);
  workers[0].say({ type: "failed", cause: "crashed" });
  show(true);
  assert.equal(workers.length, 1);
});
