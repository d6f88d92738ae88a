import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { test } from "node:test";

const JS = new URL("../../js/", import.meta.url);
// These are where a page or a worker starts.
const ENTRIES = [
  "main.js",
  "odds/main.js",
  "engine/worker.js",
  "browser/service-worker.js",
  "browser/slash-worker.js",
  "browser/boot.js",
  "browser/not-found.js",
  "browser/too-old.js",
  "notices.js",
];

test("no module does anything at import", async (t) => {
  const modules = globSync("**/*.js", { cwd: JS, exclude: ["node_modules", "build"] })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => !ENTRIES.includes(path));
  assert.ok(modules.length > 40);
  // Node has no page, so touching one throws. Timers it does have.
  const timers = ["setTimeout", "setInterval", "fetch"].map((name) =>
    t.mock.method(globalThis, name),
  );
  const globals = Object.keys(globalThis);
  for (const path of modules) await import(new URL(path, JS));
  assert.deepEqual(
    [timers.map(({ mock }) => mock.callCount()), Object.keys(globalThis)],
    [[0, 0, 0], globals],
  );
});
