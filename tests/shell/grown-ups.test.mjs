// The grown-up's side of Learn: its gate, its link, and reports of games from the real engine.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import catalog from "#catalog";
import { readQuery } from "../../js/browser/address.js";
import { DEFAULT_SETTINGS } from "../../js/browser/settings.js";
import { learnOptions, rulesOf } from "../../js/engine/options.js";
import { csvOf } from "../../js/learn/grown-ups/csv.js";
import { isPressed } from "../../js/learn/grown-ups/gate.js";
import { linkTo, settingsIn } from "../../js/learn/grown-ups/link.js";
import { openReports } from "../../js/learn/grown-ups/reports.js";
import { memoryStorage, setup } from "./support/device.mjs";
import { askPython } from "./support/python.mjs";

const RELEASED = JSON.parse(readFileSync(new URL("../samples/reports-v1.json", import.meta.url)));
globalThis.location = new URL("https://school.example/war/?learn=1");
process.env.TZ = "Pacific/Auckland";

function newTab(items = new Map(), { slot = "", ...changes } = {}) {
  const storage = { ...memoryStorage(items), keys: () => [...items.keys()], ...changes };
  const reports = openReports(storage, slot);
  const follow = (view, mode = "computer") => reports.follow(view, mode);
  return { ...reports, items, follow, games: () => reports.all().map(({ game }) => game) };
}

/** A game in which that many questions were answered rightly. */
const viewOf = (id, stars = 1) => ({
  id,
  ...setup("pc"),
  lesson: { stars, right_first_time: stars, tried: [], misses: [] },
  result: null,
});

test("a finger, a pen and a mouse are told from a keyboard and from screen readers", () => {
  const pressed = (landing, click) =>
    isPressed({ detail: 1, buttons: 0, timeStamp: 9000, ...click }, landing, { timeStamp: 8990 });
  const finger = { pointerType: "touch", width: 40, pressure: 0.5, buttons: 1 };
  const mouse = { ...finger, pointerType: "mouse", width: 1 };
  const real = [
    finger,
    { ...finger, width: 0 },
    { ...finger, pressure: 0 },
    { ...finger, pointerType: "pen", width: 0.5, pressure: 0 },
    mouse,
    { ...mouse, pressure: 0 },
  ];
  for (const landing of real) assert.ok(pressed(landing), JSON.stringify(landing));
  const madeUp = {
    keyboard: [finger, { detail: 0 }],
    "a click alone": [undefined],
    "a click long after a tap": [finger, { timeStamp: 12000 }],
    VoiceOver: [{ ...finger, width: 1 / 3, pressure: 0 }],
    NVDA: [{ ...mouse, pressure: 0, buttons: 0 }],
    TalkBack: [{ ...mouse, pressure: 0 }, { buttons: 1 }],
  };
  for (const [name, events] of Object.entries(madeUp)) assert.ok(!pressed(...events), name);
});

test("a link gives back every level, skill and setting, and no name", () => {
  const unusual = { cardFaces: "dots", askMore: true, countCards: false, learnSound: false };
  const usual = { cardFaces: "both", askMore: false, countCards: true, learnSound: true };
  const seats = [{ name: "Mia" }, { name: "Noah" }, { name: "Ava" }];
  for (const score of catalog.options.score)
    for (const deck of Object.keys(catalog.learn_levels))
      for (const chosen of [usual, unusual]) {
        const rules = rulesOf(learnOptions({ score, deck }), { best: "lowest", players: 3 });
        const settings = { ...DEFAULT_SETTINGS, ...chosen, level: "easy", seating: "facing" };
        const link = linkTo({ rules, seats }, settings, "Class 2&3");
        const query = readQuery(new URL(link).search);
        assert.deepEqual([query.game.rules, query.faults], [rules, []]);
        assert.deepEqual(settingsIn(new URL(link).search), { settings: chosen, faults: [] });
        assert.deepEqual(
          [query.learn, query.mode, query.level, query.seating, query.slot],
          [true, "same-device", "easy", "facing", "Class 2&3"],
        );
        assert.doesNotMatch(link, /Mia/);
      }
});

test("a link has a seat for each child, and none that waits for nobody", () => {
  const seated = ["pc", "cpc", "pp", "pcp", "ppcc"].map((seats) => {
    const { mode, game } = readQuery(new URL(linkTo(setup(seats), DEFAULT_SETTINGS, "")).search);
    return `${mode} ${game.rules.players}`;
  });
  assert.deepEqual(seated, ["computer 2", "computer 3", ...Array(3).fill("same-device 2")]);
});

test("Learn's parameters are read as chat apps leave them, and a bad one spoils no other", () => {
  const wanted = { cardFaces: "dots", askMore: true };
  for (const search of [
    "?learn=1&card_faces=dots&ask_more=1).",
    "?CARD_FACES=Dots&amp;Ask_More=1&fbclid=x",
    "?card_faces%3Ddots%26ask_more%3D1",
    "?ask_more=1&card_faces=dots?utm_source=chat",
  ])
    assert.deepEqual(settingsIn(search).settings, wanted, search);
  assert.deepEqual(settingsIn("?card_faces=dots&ask_more=1&count_cards=yes&level=x"), {
    settings: wanted,
    faults: [{ name: "count_cards", value: "yes", allowed: ["0", "1"] }],
  });
});

test("a real game has one report, from its first answer to its end", async () => {
  const tab = newTab();
  const game = setup("pc", { hands: "9,8|6,3", learn: true });
  game.seats[0].name = "Mia";
  let reply = await askPython({ op: "new", id: "game", entropy: "0".repeat(128), ...game });
  async function play(type, choice) {
    const command = { type, choice, game: "game", step: reply.view.step };
    reply = await askPython({ op: "play", save: reply.save, command });
    tab.follow(reply.view);
    return tab.all().map((each) => {
      const facts = each.misses.map(({ fact }) => fact);
      return [each.name, each.right_first_time, each.questions, facts, each.finished];
    });
  }
  assert.deepEqual(await play("flip-all"), []);
  assert.deepEqual(await play("answer", 2), [["Mia", 0, 1, ["9 > 6"], false]]);
  assert.deepEqual(await play("answer", 1), [["Mia", 0, 1, ["9 > 6"], false]]);
  await play("collect");
  await play("flip-all");
  await play("answer", 1);
  assert.deepEqual(await play("collect"), [["Mia", 1, 2, ["9 > 6"], true]]);
});

test("a view from an older release has no report", () => {
  const tab = newTab();
  for (const lesson of [undefined, null, { stars: 3, tried: [] }])
    tab.follow({ ...viewOf("old"), lesson });
  assert.equal(tab.items.size, 0);
});

test("the last twenty are kept, even if the clock goes back, and each slot has its own", (t) => {
  const [tab, games] = [newTab(), Array.from({ length: 23 }, (_, place) => `game ${place}`)];
  const other = newTab(tab.items, { slot: "a@b" });
  other.follow(viewOf("other"));
  let now = 1e12;
  t.mock.method(Date, "now", () => now--);
  for (const game of games) tab.follow(viewOf(game));
  assert.deepEqual(tab.games(), games.slice(3).reverse());
  assert.equal([...tab.items.keys()].filter((key) => key.startsWith("war:report:")).length, 21);
  tab.clear();
  assert.deepEqual([tab.games(), other.games()], [[], ["other"]]);
});

test("a full storage costs none of the older reports", () => {
  const tab = newTab();
  for (let game = 0; game < 20; game += 1) tab.follow(viewOf(`game ${game}`));
  newTab(tab.items, { set: () => false }).follow(viewOf("one more"));
  assert.equal(tab.all().length, 20);
});

test("one tab undoes neither the name nor the answers from another", () => {
  const one = newTab();
  const other = newTab(one.items);
  one.follow(viewOf("shared", 1));
  other.rename("shared", "Noah");
  other.follow(viewOf("own"), "same-device");
  one.follow(viewOf("shared", 3));
  other.follow(viewOf("shared", 2));
  const kept = one.all().map(({ game, name, questions }) => [game, name, questions]);
  assert.deepEqual(kept, [
    ["own", "", 1],
    ["shared", "Noah", 3],
  ]);
});

test("a cleared report does not come back from the game on the table", () => {
  for (const clear of ["clear", "remove"]) {
    const tab = newTab();
    tab.follow(viewOf("first"));
    tab[clear]("first");
    tab.rename("first", "Mia");
    tab.follow(viewOf("pair"), "same-device");
    newTab(tab.items).follow(viewOf("first", 2));
    tab.follow(viewOf("next"));
    assert.deepEqual(tab.games(), ["next", "pair"]);
  }
});

test("released reports are read, and a damaged or newer one is passed over and left alone", () => {
  const whole = newTab(new Map(Object.entries(RELEASED)));
  assert.deepEqual([whole.all().length, whole.someUnread()], [3, false]);
  const [report] = whole.all();
  const key = `war:report:${report.game}`;
  const changes = [
    ...Object.keys(report).map((field) => ({ [field]: null })),
    ...[{ version: 2 }, { deck: "jokers" }, { began: 9e15 }, { misses: [null] }],
    { name: "x".repeat(9000) },
  ];
  for (const text of [
    "{",
    "[]",
    ...changes.map((each) => JSON.stringify({ ...report, ...each })),
  ]) {
    const tab = newTab(new Map([[key, text]]));
    tab.follow(viewOf(report.game, 99));
    tab.rename(report.game, "Mia");
    assert.deepEqual([tab.all(), tab.someUnread()], [[], true], text);
    for (let game = 0; game < 21; game += 1) tab.follow(viewOf(`game ${game}`));
    assert.equal(tab.items.get(key), text);
  }
});

const REPORT = {
  began: Date.UTC(2026, 5, 30, 21, 5),
  name: 'Zoë "Z", 2B',
  ...{ deck: "tens", score: "product", best: "lowest" },
  ...{ right_first_time: 9, questions: 12, finished: false },
  misses: [
    { fact: "6 × 7 = 42", times: 2 },
    { fact: "42 > 40", times: 1 },
  ],
};

test("the CSV has a byte order mark, CRLF, quotes and the device's own date", () => {
  assert.equal(
    csvOf([REPORT]),
    '\ufeff"Date","Time","Name","Level","Skill","Right first time","Questions","Finished","Hard facts"\r\n' +
      '2026-07-01,09:05,"Zoë ""Z"", 2B","Cards 1 to 10","Multiplication, lowest wins",9,12,"No","6 × 7 = 42 (2), 42 > 40 (1)"\r\n',
  );
});

test("a name that a spreadsheet would take for a formula, a number or a date stays text", () => {
  for (const name of ["=1+1", "+A1", "-A1", "@Mia", " =A1", "3/4", "007", "May 4"])
    assert.ok(csvOf([{ ...REPORT, name }]).includes(`,"'${name}",`), name);
  for (const name of ["May", "Table 4", "Anne-Marie", "李明"])
    assert.ok(csvOf([{ ...REPORT, name }]).includes(`,"${name}",`), name);
});
