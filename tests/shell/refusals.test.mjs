import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { needsNoNotice, roomRefusal } from "../../js/online/refusals.js";
import { refusalText } from "../../js/ui/refusals.js";
import { askPython } from "./support/python.mjs";

/** What a few lines of Python print, as JSON. */
function printed(...lines) {
  const program = ["-X", "utf8", "-c", ["import json", ...lines].join("\n")];
  return JSON.parse(execFileSync(process.env.WAR_PYTHON, program, { encoding: "utf8" }));
}

const halfDeck = printed(
  "from war.engine.deal import write_code",
  "print(json.dumps(write_code(1, 'half')))",
);
const entropy = "ab".repeat(64);
const ADDRESSES = {
  "one hand": { hands: "7S" },
  "an empty hand": { hands: "7S|" },
  "a card twice": { hands: "7S|7S" },
  "a fifth of a rank": { hands: "7 7 7|7 7" },
  "a word that is no card": { hands: "7S|joker" },
  "a hand too long": { hands: `7S|${" ".repeat(1001)}` },
  "a deal code too long": { deal: "1".repeat(1999) },
  "a mistyped deal code": { deal: "it's {wrong}" },
  "a deal of another deck": { deal: halfDeck, rules: { deck: "numbers" } },
  "a newer deal code": { deal: `9${halfDeck.slice(1)}` },
  "Slap War with two cards": { entropy, rules: { slap: "patterns", score: "sum" } },
  "Learn with slaps": { entropy, learn: true, rules: { slap: "speed" } },
};

for (const [name, game] of Object.entries(ADDRESSES))
  test(`the page words ${name} as the engine does`, async () => {
    const { message, ...facts } = (await askPython({ op: "new", id: "game", ...game })).error;
    // A terminal gets straight quotation marks.
    assert.equal((await refusalText(facts)).replace(/[“”]/g, "'"), message);
  });

test("the page words the odds of a slap game as the engine does", async () => {
  const request = { op: "deals", seed: 1, games: 1, rule_sets: [{ slap: "speed" }] };
  const { message, ...facts } = printed(
    "from war.odds.commands import handle",
    `print(handle('${JSON.stringify(request)}'))`,
  ).error;
  assert.equal(await refusalText(facts), message);
});

test("any other refusal is named by its code, and its message is not shown", async () => {
  const others = [
    (await askPython({ op: "dance" })).error,
    { code: "from-a-newer-server", message: "English.", values: { seat: 1 } },
    { code: "bad-hand", message: "English.", values: { cause: "a-newer-cause" } },
    { code: "slap-needs-rank", message: "English, from an older server." },
    { code: "bad-seat", message: "English, from an older server." },
  ];
  for (const error of others) {
    const general = `War could not do that (${error.code}).`;
    assert.deepEqual([await refusalText(error), roomRefusal(error)], [general, general]);
  }
});

test("each of the server's refusals is worded as the server does, or is never shown", () => {
  const refusals = printed(
    "from war.rooms.protocol import REFUSALS",
    "print(json.dumps(REFUSALS))",
  );
  const unworded = Object.keys(refusals).filter(
    (code) => !needsNoNotice(code) && roomRefusal({ code }) !== refusals[code],
  );
  // A page always greets first, and only once.
  assert.deepEqual(unworded, ["hello-first"]);
});

test("the server sends the values that word a request for an empty seat", () => {
  const { message, ...facts } = printed(
    "from types import SimpleNamespace",
    "from war.engine import WarError",
    "from war.rooms.protocol import refused",
    "from war.rooms.seats import require_held",
    "try: require_held(SimpleNamespace(held_seats=[1]), 2)",
    "except WarError as error: print(refused(error))",
  );
  assert.equal(roomRefusal(facts), message);
});
