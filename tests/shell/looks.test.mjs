import assert from "node:assert/strict";
import { test } from "node:test";
import { FACES, faceOf } from "../../js/ui/looks.js";

const seated = (faces) => [1, 2, 3, 4].map((seat) => faceOf({ faces }, seat));

test("a seat has the face that it chose, and the rest keep their own", () => {
  assert.deepEqual(seated(undefined), ["fox", "panda", "frog", "lion"]);
  assert.deepEqual(seated(["", "owl", "robot"]), ["fox", "owl", "frog", "lion"]);
});

test("choosing another seat's default takes it, and changes no third seat", () => {
  assert.deepEqual(seated(["", "fox"]), ["unicorn", "fox", "frog", "lion"]);
});

test("no two seats share a face, whatever was chosen", () => {
  const choices = ["", ...FACES];
  const extend = (lists) => lists.flatMap((list) => choices.map((name) => [...list, name]));
  for (const faces of extend(extend(extend(extend([[]]))))) {
    const known = seated(faces).filter((name) => FACES.includes(name));
    assert.equal(new Set(known).size, 4, faces.join());
  }
});
