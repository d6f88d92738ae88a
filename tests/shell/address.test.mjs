import assert from "node:assert/strict";
import { test } from "node:test";
import catalog from "#catalog";
import { addressOf, readQuery, tidiedAddress } from "../../js/browser/address.js";
import { withPathMended } from "../../js/browser/pasted.js";
import { rulesOf } from "../../js/engine/options.js";
import { badValue } from "../../js/ui/bad-value.js";
import { createDevice, setup, WAR_GAME } from "./support/device.mjs";

const PRESETS = Object.keys(catalog.presets);
const BAD_VALUES = {
  "mode=solo": "mode must be computer, same-device or online, not “solo”.",
  "seating=round": "seating must be side or facing, not “round”.",
  "preset=quick&war_cards=9": "war_cards must be 0, 1, 2 or 3, not “9”.",
  "battle_limit=1e3": "battle_limit must be from 1 to 10000, not “1e3”.",
  "deck=constructor": "deck must be full, half, numbers, tens or fives, not “constructor”.",
  "preset=constructor": `preset must be ${PRESETS.slice(0, -1).join(", ")} or ${PRESETS.at(-1)}, not “constructor”.`,
  [`hands=${"2,".repeat(3000)}`]: "hands is longer than the limit of 2,000 characters.",
};

for (const [search, words] of Object.entries(BAD_VALUES)) {
  test(`${search.slice(0, 30)} is named, and asks for no game`, () => {
    const { game, faults } = readQuery(search);
    assert.deepEqual([game, faults.map(badValue)], [undefined, [words]]);
  });
}

const BAD_GAMES = {
  "hands=KS|KS": "KS appears twice, and a deck has only one.",
  "hands=": "A game needs 2 to 4 hands, not 1.",
  "hands=|": "Hand 1 is empty.",
  "deal=1FABC": "'1FABC' is not a deal code. Is it mistyped or cut short?",
};

for (const [search, words] of Object.entries(BAD_GAMES)) {
  for (const inProgress of [true, false]) {
    test(`${search} is named, and a game ${inProgress ? "in progress" : "just dealt"} stays`, async (t) => {
      const device = createDevice(t);
      const first = await device.newTab().start(setup("pc", { hands: WAR_GAME }));
      if (inProgress) await first.do("flip-all");
      const { save } = device.record();
      const told = [];
      const how = { approve: assert.fail, onRefusal: ({ message }) => told.push(message) };
      const tab = device.newTab();
      tab.engine.hold();
      await tab.start({ ...setup("pc"), ...readQuery(search).game }, how);
      await tab.engine.release();
      assert.deepEqual([told, tab.counts, device.record().save], [[words], first.counts, save]);
    });
  }
}

test("the address of any rules reads back as those rules", () => {
  globalThis.location = new URL("http://127.0.0.1/war/?embed=1");
  for (const preset of Object.values(catalog.presets)) {
    for (const house of [{ players: 3 }, { ace: "low", war_cards: 0 }, { battle_limit: 7 }]) {
      for (const learn of [false, true]) {
        const rules = rulesOf(preset, house);
        const query = readQuery(new URL(addressOf({ rules, learn }, {})).search);
        assert.deepEqual([query.game.rules, query.learn], [rules, learn]);
      }
    }
  }
});

test("an address names the variant, and then only its house rules", () => {
  globalThis.location = new URL("http://127.0.0.1/war/");
  const rules = rulesOf(catalog.presets.speed, { ace: "low" });
  assert.equal(new URL(addressOf({ rules }, {})).search, "?preset=speed&ace=low");
});

test("seating asks for no game, and leaves Learn as it was", () => {
  const { seating, game, learn } = readQuery("?seating=FACING");
  assert.deepEqual([seating, game, learn], ["facing", undefined, undefined]);
});

const ROOM = "0123456789abcdef0123456789abcdef";
const CODE = "1H0000000000000000000ABC";
const OUR_LINKS = [
  `#room=${ROOM}`,
  `?preset=half-deck&deal=${CODE}`,
  "?players=3&hands=7S%2CKS%7C4H%2C10H%7C2D",
  "?hands=7%E2%99%A0|4%E2%99%A5",
  "?preset=quick&battle_limit=12&learn=1",
  "?mode=same-device&seating=facing",
];
const MARKS = [...".,;:!?)]}>*_~'\"/…。、）”’»🙂\u200b\u00a0 ", ").", "...", "%29", "%2E"];
const AS_LEFT = {
  ...Object.fromEntries(MARKS.map((mark) => [`followed by ${mark}`, (link) => link + mark])),
  "with a parameter added": (link) => `${link}&utm_source=chat&fbclid=IwAR_1-x`,
  "with a second query": (link) => `${link}?utm_source=chat`,
  "with a mark and then a parameter": (link) => `${link}).&utm_source=chat`,
  "with a parameter first": (link) => `?fbclid=x${link.replace("?", "&")}`,
  "with a fragment added": (link) => `${link}#.Xy3_a`,
  "with its = encoded": (link) => link.replaceAll("=", "%3D"),
  "with its & encoded": (link) => link.replaceAll("&", "%26"),
  "with its & as in HTML": (link) => link.replaceAll("&", "&amp;"),
  "with its # encoded in a query": (link) => link.replace("#", "?fbclid=x%23"),
  "with its # as ?": (link) => link.replace("#", "?"),
  "encoded whole": encodeURIComponent,
  "encoded but for its first mark": (link) => link[0] + encodeURIComponent(link.slice(1)),
  "with its names in capitals": (link) => link.replace(/[a-z_]+=/g, (name) => name.toUpperCase()),
};

for (const [name, change] of Object.entries(AS_LEFT)) {
  test(`each kind of link opens ${name}, and still does once tidied`, () => {
    for (const link of OUR_LINKS) {
      const left = new URL(`http://127.0.0.1/war/index.html${change(link)}`);
      globalThis.location = withPathMended(left.href) ?? left;
      assert.equal(location.pathname, "/war/index.html");
      for (const { search, hash } of [location, tidiedAddress()])
        assert.deepEqual(readQuery(search + hash), readQuery(link), String(left));
    }
  });
}

test("our links ask for what they say", () => {
  const [room, deal, hands, suits] = OUR_LINKS.map((link) => readQuery(link));
  assert.deepEqual(
    [room.room, deal.game.deal, hands.game.hands, suits.game.hands, deal.room],
    [ROOM, CODE, "7S,KS|4H,10H|2D", "7♠|4♥", undefined],
  );
});

test("an invitation that cannot be read is still known for one", () => {
  for (const link of ["#room", "#room=", "?room=12", `#room=${ROOM.slice(1)}`, `#room=${ROOM}0`])
    assert.equal(readQuery(link).room, "", link);
});

test("a slot, and a parameter that is not ours, are left as they are", () => {
  const search = `?${new URLSearchParams({ slot: "3 + 4? A&mode=B%20.", Key: "a&deal=b." })}`;
  const { slot, game, faults } = readQuery(search);
  assert.deepEqual([slot, game, faults], ["3 + 4? A&mode=B%20.", undefined, []]);
  globalThis.location = new URL(`http://127.0.0.1/${search}`);
  assert.equal(tidiedAddress().href, location.href);
});

test("a path is mended once, and never to another host", () => {
  for (const [path, mended] of Object.entries({
    "/war/).": "/war/",
    "/war/odds.html,": "/war/odds.html",
    "//example.org/%23room=1": "//example.org/#room=1",
    "/война.": "/%D0%B2%D0%BE%D0%B9%D0%BD%D0%B0",
    "/100%25%E0%A4.": "/100",
  })) {
    const { href } = withPathMended(`http://127.0.0.1${path}`);
    assert.deepEqual([href, withPathMended(href)], [`http://127.0.0.1${mended}`, undefined]);
  }
});

test("typed hands show their own seats and rules before Python has read them", async (t) => {
  const tab = createDevice(t).newTab();
  tab.engine.hold();
  await tab.start({ ...setup("pccc"), ...readQuery("hands=7S, KS|4H|2D;3D 4D").game });
  const { view } = tab;
  await tab.engine.release();
  assert.deepEqual([view, view.rules.players], [tab.view, 3]);
});
