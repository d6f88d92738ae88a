// This player's own name and face, in the Room dialog.

import * as lobbyWords from "#words/lobby";
import * as words from "#words/room";
import { button, html, seatColour, set, setVariables, write } from "../ui/dom.js";
import { faceButtons } from "../ui/face-buttons.js";
import { isolated } from "../ui/intl.js";
import { faceImage, faceOf } from "../ui/looks.js";
import { nameField } from "../ui/name-field.js";
import { line } from "./panel.js";
import { rememberFace, rememberName } from "./seats.js";

/**
 * @param {Store} store
 * @param {() => StateMessage} latest
 * @param {(request: RoomRequest) => void} ask
 */
export function createOwnRow(store, latest, ask) {
  const about = { class: "face-ring", "aria-label": words.yourFace };
  const face = button("", () => offerFaces(Boolean(faces.hidden)), about);
  const faces = html("div", { class: "faces", role: "group", "aria-label": words.yourFace });
  const label = lobbyWords.yourName;
  const field = nameField(save, { "aria-label": label, placeholder: label, enterkeyhint: "done" });
  const told = line("", { class: "small", role: "status" });
  const element = html("div", { class: "sitter" }, face, field, faces);
  const ownName = () => latest().view.seats[latest().seat - 1].name;
  /** What the room has, and what was last sent to it. */
  let [name, sent] = ["", ""];

  function save() {
    if (field.value === sent) return;
    sent = field.value;
    rememberName(store, sent);
    ask({ type: "profile", name: sent });
  }

  /** @param {string} chosen */
  function choose(chosen) {
    rememberFace(store, chosen);
    ask({ type: "profile", face: chosen });
    offerFaces(false);
    face.focus();
  }

  /** @param {boolean} on */
  function offerFaces(on) {
    const { seat: own, room } = latest();
    const taken = room.presence.flatMap((presence, index) =>
      presence === "empty" || index + 1 === own ? [] : [faceOf(room, index + 1)],
    );
    set(face, { "aria-expanded": String(on) });
    faces.replaceChildren(...(on ? faceButtons(faceOf(room, own), choose, taken) : []));
    faces.hidden = !on;
  }

  field.onchange = save;
  return {
    element: html("div", {}, element, told),
    save,

    reset() {
      field.value = sent = name = ownName();
      write(told, "");
      offerFaces(false);
    },

    draw() {
      const { seat, room } = latest();
      const worn = faceOf(room, seat);
      if (face.dataset.face !== worn) face.replaceChildren(faceImage(worn));
      set(face, { "data-face": worn });
      setVariables(element, seatColour(seat));
      if (name === ownName()) return;
      name = ownName();
      write(told, name ? words.renamed({ name: isolated(name) }) : words.unnamed);
    },
  };
}
