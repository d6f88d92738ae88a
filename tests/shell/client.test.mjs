import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "../../js/engine/client.js";
import { spawn } from "../../js/engine/spawn.js";

/** A client, and the workers that it starts. The test speaks for each worker. */
function startEngine(t, beforeThePage = () => {}) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const workers = [];
  Object.assign(globalThis, {
    origin: "http://127.0.0.1",
    document: { baseURI: "http://127.0.0.1/" },
  });
  globalThis.Worker = class extends EventTarget {
    heard = [];
    constructor(_, { type }) {
      super();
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
  beforeThePage(workers);
  const statuses = [];
  const engine = createEngine("module", (status) => statuses.push(status));
  engine.start();
  return [engine, workers, statuses];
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

test("a request that Python never saw outlives a failed start", (t) => {
  const [engine, workers] = startEngine(t);
  engine.call("waiting");
  workers[0].say({ type: "failed", cause: "crashed" });
  engine.start();
  workers[1].say({ type: "ready" });
  assert.deepEqual(workers[1].heard, ["waiting"]);
});

test("a worker that breaks before the page listens is heard", async (t) => {
  const [, workers, statuses] = startEngine(t, (early) => {
    globalThis.earlyWorker = spawn();
    early[0].dispatchEvent(new Event("error"));
  });
  await new Promise(setImmediate);
  assert.deepEqual([workers.length, statuses.at(-1).cause], [1, "download"]);
});
