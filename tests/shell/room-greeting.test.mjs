import assert from "node:assert/strict";
import { test } from "node:test";
import catalog from "#catalog";
import { isFromOlderServer, KNOWN_VALUES } from "../../js/online/known-rules.js";

const FRAME_BYTES = 1024;

test("the longest greeting fits in the frame that every server allows", () => {
  const longest = (values) => values.toSorted((a, b) => `${b}`.length - `${a}`.length)[0];
  const rules = Object.entries(catalog.options).map(([name, values]) => [
    name,
    values.max ?? longest(values),
  ]);
  const greeting = {
    type: "create",
    v: 1,
    room: "0".repeat(32),
    token: "0".repeat(64),
    answers_pings: true,
    knows: KNOWN_VALUES,
    rules: Object.fromEntries(rules),
    name: "語".repeat(catalog.max_name_length),
    face: "a".repeat(24),
    slap_time: 10,
  };
  const bytes = Buffer.byteLength(JSON.stringify(greeting));
  assert.ok(bytes <= FRAME_BYTES, `${bytes} bytes`);
});

test("a server is older if its rules lack an option", () => {
  const { score: _, ...released } = catalog.defaults;
  assert.equal(isFromOlderServer({ type: "visitor", rules: released }), true);
  assert.equal(isFromOlderServer({ type: "state", view: { rules: released } }), true);
  assert.equal(isFromOlderServer({ type: "visitor", rules: catalog.defaults }), false);
});
