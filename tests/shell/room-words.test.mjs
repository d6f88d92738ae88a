import assert from "node:assert/strict";
import { test } from "node:test";
import catalog from "#catalog";
import { personName } from "../../js/online/names.js";
import { dealChanges, playerAnswer, visitorAnswer } from "../../js/online/request-words.js";
import { gameName, heldTitle, lastOpened } from "../../js/online/room-title.js";
import { pauseOf } from "../../js/online/standstill.js";

const terms = (rules, slap_time = 1) => ({ rules: { ...catalog.defaults, ...rules }, slap_time });
const [ann, bo] = [
  { seat: 1, name: "Ann" },
  { seat: 2, name: "Bo" },
];

test("a proposal says all that changes, and nothing else", () => {
  assert.deepEqual(dealChanges(terms({}), terms({}, 4)), []);
  const next = terms({ slap: "patterns", ace: "low", ties: "suits", players: 3 }, 2);
  assert.deepEqual(dealChanges(terms({}), next), [
    "It would be Slap (aces low, ties by suit), in place of Classic.",
    "There would be 3 seats, not 2.",
    "Time to slap: twice as long.",
  ]);
});

test("a change to any option is told", () => {
  for (const [name, allowed] of Object.entries(catalog.options)) {
    const values = Array.isArray(allowed) ? allowed : [allowed.min];
    for (const value of values.filter((each) => each !== catalog.defaults[name]))
      assert.equal(dealChanges(terms({}), terms({ [name]: value })).length, 1, `${name} ${value}`);
  }
  const [drawn, counted] = ["draw", "most-cards"].map((at_limit) =>
    terms({ slap: "speed", battle_limit: 10, at_limit }),
  );
  assert.equal(dealChanges(drawn, counted).length, 1);
});

test("each way that a request can end has a sentence of its own", () => {
  const endings = {
    deal: ["yes", "no", "withdrawn", "replaced", "old-page"],
    free: ["yes", "no", "withdrawn", "lapsed"],
    claim: ["yes", "no"],
    leave: ["yes"],
  };
  const sentences = Object.entries(endings).flatMap(([request, verdicts]) =>
    verdicts.map((verdict) => playerAnswer({ request, verdict, by: ann, about: bo }, 3)),
  );
  assert.equal(new Set(sentences.filter(Boolean)).size, sentences.length);
  assert.equal(sentences[1], "Ann said no to a new deal.");
  const moved = { request: "claim", verdict: "yes", by: ann, about: bo };
  assert.equal(visitorAnswer(moved), "Ann moved your seat to another device.");
});

test("a name that reads right to left is isolated, in any plane", () => {
  for (const name of ["נועה", "𞤀𞤣𞤤"])
    assert.equal(personName({ seat: 1, name }), `\u2068${name}\u2069`);
});

test("a room's date goes by the calendar", (t) => {
  t.mock.getter(navigator, "languages", () => ["en-GB"]);
  const now = new Date(2026, 11, 29, 0, 5).getTime();
  const dates = [1, 10, 25 * 60].map((minutes) => lastOpened(now - minutes * 6e4, now));
  const days = ["today", "yesterday", "on 27 December"];
  assert.deepEqual(
    dates,
    days.map((day) => `Last opened ${day}`),
  );
});

test("an answer tells this player's seat from the others'", () => {
  const moved = (by, about, seat) =>
    playerAnswer({ request: "claim", verdict: "yes", by, about }, seat);
  assert.deepEqual(
    [
      moved(ann, ann, 1),
      moved(ann, bo, 1),
      moved(ann, bo, 2),
      moved(ann, ann, 2),
      moved(ann, bo, 3),
    ],
    ["You moved your", "You moved Bo’s", "Ann moved your", "Ann moved their", "Ann moved Bo’s"].map(
      (start) => `${start} seat to another device.`,
    ),
  );
});

test("a pause names this player last", () => {
  const view = { seats: [ann, bo, { seat: 3, name: "" }] };
  const presence = ["here", "here", "here"];
  const note = (paused_by) =>
    pauseOf({ view, seat: 1, room: { paused: true, paused_by, presence } }).pauseNote;
  assert.deepEqual([[1], [2, 3], [1, 2], [1, 2, 3]].map(note), [
    "Paused by you",
    "Paused by Bo and Player 3",
    "Paused by Bo and you",
    "Paused by Bo, Player 3 and you",
  ]);
});

test("an invitation names the game, even one from a newer server", () => {
  const { rules } = terms({ ...catalog.presets.speed, ace: "low" });
  assert.equal(gameName({ preset: null, rules }), "Speed, aces low");
  assert.equal(gameName({ preset: "half-deck" }), "Half-Deck");
  assert.equal(gameName({ preset: "wild", rules: catalog.defaults }), "wild");
});

test("a stored room is worded afresh, unless its summary is missing or out of date", () => {
  const title = "Klassisch, mit Bo und Spieler 3";
  const others = [bo, { seat: 3, name: "" }];
  const summary = { title, preset: "classic", rules: catalog.defaults, others };
  assert.equal(heldTitle({ title, summary }), "Classic, with Bo and Player 3");
  assert.equal(heldTitle({ title: "Speed, with Ann" }), "Speed, with Ann");
  assert.equal(heldTitle({ title: "Speed, with Ann", summary }), "Speed, with Ann");
  assert.equal(heldTitle({ title, summary: { title } }), title);
});
