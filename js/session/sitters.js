// Who sits in each seat of the New game sheet: a face, a name, and a person or the computer.

import * as seats from "#words/seat";
import * as words from "#words/sheet";
import { PLAYER_COUNTS } from "../engine/options.js";
import {
  action,
  button,
  findAll,
  html,
  isShown,
  seatColour,
  select,
  set,
  setVariables,
} from "../ui/dom.js";
import { faceButtons, faceWord } from "../ui/face-buttons.js";
import { faceImage, faceOf } from "../ui/looks.js";
import { nameField } from "../ui/name-field.js";

const SEATS = Array.from({ length: Math.max(...PLAYER_COUNTS) }, (_, index) => index + 1);

/** @type {(settings: Settings, seat: number, face: string) => string[]} Whoever had it swaps. */
export function facesWith(settings, seat, face) {
  const faces = SEATS.map((each) => faceOf(settings, each));
  return faces.map((each, index) => {
    if (index === seat - 1) return face;
    return each === face ? faces[seat - 1] : each;
  });
}

/** @type {(store: Store, onChange: () => void) => ReturnType<typeof createSitter>[]} */
export function createSitters(store, onChange) {
  /** @type {number | undefined} The seat whose faces are laid out. */
  let picking;
  /** @param {number} [seat] */
  function pick(seat) {
    picking = seat === picking ? undefined : seat;
    for (const [index, sitter] of sitters.entries()) sitter.offerFaces(index + 1 === picking);
  }
  const sitters = SEATS.map((seat) => createSitter(seat, store, pick, onChange));
  return sitters;
}

/**
 * @param {number} seat
 * @param {Store} store
 * @param {(seat?: number) => void} pick
 * @param {() => void} onChange
 */
function createSitter(seat, store, pick, onChange) {
  const face = button("", () => pick(seat), { class: "face-ring", "aria-expanded": "false" });
  const robot = html("span", { class: "face-ring" }, faceImage("robot"));
  const name = nameField(moveOn, {
    placeholder: seats.player({ seat }),
    "aria-label": words.nameOf({ seat }),
  });
  const unnamed = html("p", {}, seats.player({ seat }));
  const kind = select(
    [
      ["person", words.person],
      ["computer", seats.computer],
    ],
    { "aria-label": words.kindOf({ seat }) },
  );
  const faces = html("div", {
    class: "faces",
    role: "group",
    "aria-label": words.faceOf({ seat }),
  });
  const isComputer = () => kind.value === "computer";

  /** To the next name, and from the last to Deal. */
  function moveOn() {
    const names = findAll("#sitters input").filter(isShown);
    (names[names.indexOf(name) + 1] ?? action("deal")).focus();
  }

  /** @param {string} chosen */
  function wear(chosen) {
    store.choose({ faces: facesWith(store.state.settings, seat, chosen) });
    pick();
    face.focus();
  }

  /** @param {boolean} on Their pictures are fetched only now. */
  function offerFaces(on) {
    set(face, { "aria-expanded": String(on) });
    faces.replaceChildren(...(on ? faceButtons(faceOf(store.state.settings, seat), wear) : []));
    faces.hidden = !on;
    if (on) faces.scrollIntoView({ block: "nearest" });
  }

  function drawKind() {
    face.hidden = name.hidden = isComputer();
    robot.hidden = unnamed.hidden = !isComputer();
    pick();
  }

  kind.onchange = () => {
    drawKind();
    onChange();
  };
  store.watch(["settings"], ({ settings }) => {
    const worn = faceOf(settings, seat);
    if (face.dataset.face !== worn) face.replaceChildren(faceImage(worn));
    set(face, { "data-face": worn, "aria-label": words.faceWorn({ seat, face: faceWord(worn) }) });
  });

  const element = html("div", { class: "sitter" }, face, robot, name, unnamed, kind, faces);
  return {
    element: setVariables(element, seatColour(seat)),
    offerFaces,
    /** @returns {Setup["seats"][number]} */
    chosen: () => ({ name: isComputer() ? "" : name.value, computer: isComputer() }),
    /** @param {Setup["seats"][number]} sitter */
    show(sitter) {
      name.value = sitter.computer ? (store.state.settings.names[seat - 1] ?? "") : sitter.name;
      kind.value = sitter.computer ? "computer" : "person";
      drawKind();
    },
  };
}
