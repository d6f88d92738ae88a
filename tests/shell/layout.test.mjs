import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../js/ui/layout.js";
import { seating } from "../../js/ui/seating.js";

const viewOf = (seats) => ({ seats: Array.from({ length: seats }, () => ({})) });
const everyone = (seats) => Array.from({ length: seats }, (_, index) => index + 1);

function laidOut(width, height, seats, mine, facing = false, pairs = false) {
  const felt = {
    width,
    height,
    em: 14,
    strip: 40,
    mine,
    facing,
    pairs,
    buttons: [38, 68],
    wristRoom: 0,
  };
  return layOut(seating(viewOf(seats), mine, facing), { ...felt, over: false });
}

function edgesOf({ x, y, width, height, turn }) {
  const [across, down] = Math.abs(turn) === 90 ? [height, width] : [width, height];
  return { left: x - across / 2, right: x + across / 2, top: y - down / 2, bottom: y + down / 2 };
}

const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 0.5;

test("on any felt, every part is whole and none lies over another", () => {
  let seed = 11;
  const between = (least, most) => {
    seed = (seed * 48271) % 2147483647;
    return Math.round(least * (most / least) ** (seed / 2147483647));
  };
  for (let trial = 0; trial < 5000; trial += 1) {
    const [width, height, seats] = [between(320, 2560), between(270, 1400), 2 + (trial % 3)];
    const mine = trial % 4 ? everyone(seats) : [1 + (trial % seats)];
    const facing = mine.length > 1 && trial % 4 === 1;
    const pairs = trial % 5 < 2;
    const layout = laidOut(width, height, seats, mine, facing, pairs);
    const parts = layout.seats.flatMap((seat, index) =>
      ["spot", "deck", "plate", "buttons", "words", "stage"]
        .filter((name) => name !== "buttons" || mine.includes(index + 1))
        .filter((name) => !/words|stage/.test(name) || seat.speaks || seat === layout.near)
        .map((name) => ({ name: `${name} ${index + 1}`, ...edgesOf(seat[name]) })),
    );
    parts.push({
      name: "strip",
      left: 0,
      right: width,
      top: layout.stripTop,
      bottom: layout.stripTop + 40,
    });
    const where = JSON.stringify({ width, height, seats, mine, facing, pairs });
    for (const [index, part] of parts.entries()) {
      const { left, right, top, bottom } = part;
      assert.ok(
        Math.min(left, top, width - right, height - bottom) > -0.5,
        `${part.name} ${where}`,
      );
      for (const other of parts.slice(index + 1))
        assert.ok(!overlap(part, other), `${part.name} on ${other.name} ${where}`);
    }
  }
});

test("Player 1 is on the left, and the two cards lie close together in the middle", () => {
  for (const [width, height] of [
    [360, 560],
    [568, 280],
    [1920, 1000],
  ]) {
    const { card, seats } = laidOut(width, height, 2, [1]);
    const [one, two] = seats.map(({ spot }) => spot.x);
    assert.ok(one < two && two - one < card * 1.2 && Math.abs(one + two - width) < 1);
  }
});

test("someone alone has the whole button on a phone, and sits at the near edge", () => {
  for (const seat of [1, 3, 4]) {
    const { buttons, zone } = laidOut(390, 760, 4, [seat]).seats[seat - 1];
    assert.ok(buttons.width > 370 && edgesOf(zone).bottom > 759);
  }
});

test("on a desktop nothing hugs the edge", () => {
  for (const seats of [2, 3, 4]) {
    for (const { deck, buttons } of laidOut(1920, 1000, seats, everyone(seats)).seats) {
      for (const { left, right } of [deck, buttons].map(edgesOf))
        assert.ok(left > 100 && right < 1820);
    }
  }
});

test("facing, two people sit at opposite edges, and three or four round them", () => {
  const turns = (seats) =>
    laidOut(820, 1180, seats, everyone(seats), true).seats.map(({ deck }) => deck.turn);
  assert.deepEqual([2, 3, 4].map(turns), [
    [0, 180],
    [0, 90, -90],
    [0, 90, 180, -90],
  ]);
  assert.deepEqual(
    laidOut(1180, 820, 2, [1, 2], true).seats.map(({ deck }) => deck.turn),
    [0, 180],
  );
});

test("two people facing across an upright tablet have cards a fifth of its width", () => {
  assert.ok(laidOut(768, 1024, 2, [1, 2], true).card > 768 / 5);
});
