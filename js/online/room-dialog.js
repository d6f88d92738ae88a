// The Room dialog: who is here, this player's name and face, the invitation, and the ways out.

import * as invitationWords from "#words/invitation";
import * as words from "#words/room";
import * as seatWords from "#words/seat";
import { closeDialogs, confirm } from "../ui/dialogs.js";
import { action, button, html, set, write } from "../ui/dom.js";
import { sentences } from "../ui/intl.js";
import { createDialog } from "../ui/late-dialog.js";
import { faceOf } from "../ui/looks.js";
import { invitation } from "./invitation.js";
import { personName } from "./names.js";
import { createOwnRow } from "./own-row.js";
import { bar, drawnIcon, line, personRow } from "./panel.js";
import { fullTitle, slapTimeLine } from "./request-words.js";
import { hasSlapTime } from "./slap-time.js";

const PEOPLE =
  "M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 5.5 0 0 1 13 0M16 5a3.3 3.3 0 0 1 0 6.2M18.5 15q3 1.5 3 5";

/**
 * @param {object} parts
 * @param {Store} parts.store
 * @param {() => StateMessage} parts.latest
 * @param {() => string} parts.address
 * @param {import("./requests.js").Acts & {chooseGame: () => void}} parts.acts
 * @param {AbortSignal} parts.signal
 */
export function addRoomDialog({ store, latest, address, acts, signal }) {
  const { dialog, body } = createDialog("room", words.title);
  const opener = button(drawnIcon(PEOPLE), open, { "data-action": "room" });
  const game = line("");
  const others = html("div");
  const you = createOwnRow(store, latest, acts.ask);
  const showReactions = html("input", { type: "checkbox" });
  showReactions.onchange = () => store.choose({ reactions: showReactions.checked });
  let othersDrawn = "";

  async function leave() {
    closeDialogs();
    const text = words.askToLeave.text({ inProgress: latest().view.in_progress });
    if (await confirm({ ...words.askToLeave, text })) acts.ask({ type: "leave" });
  }

  function open() {
    closeDialogs();
    you.reset();
    showReactions.checked = store.state.settings.reactions;
    const players = [html("h3", {}, words.players), you.element, others];
    const reactions = html("label", { class: "row switch" }, words.showReactions, showReactions);
    const inviting = [html("h3", {}, words.invitation), invitation(address())];
    const ways = bar([
      [words.changeRules, acts.chooseGame, "change-game"],
      [invitationWords.otherRooms, acts.lobby],
      [words.leave, leave, "leave-room"],
    ]);
    body.replaceChildren(
      html("section", {}, game, ...players, reactions, ways),
      html("section", {}, ...inviting, line(words.moving, { class: "small" })),
    );
    dialog.showModal();
    body.focus();
    draw();
  }

  function draw() {
    if (!dialog.open) return;
    const { view, seat: own, room } = latest();
    const slapTime = hasSlapTime(view.rules) && slapTimeLine(room.slap_time);
    write(game, sentences(words.game({ game: fullTitle(view.rules) }), slapTime));
    you.draw();
    const people = view.seats
      .filter(({ seat }) => seat !== own)
      .map(({ seat, name }) => {
        const presence = room.presence[seat - 1];
        if (presence === "empty")
          return { seat, name: seatWords.presence.empty, note: words.openSeat };
        // With no connection, nobody knows who is there.
        const note = store.state.update?.presence ? seatWords.presence[presence] : "";
        return { seat, face: faceOf(room, seat), name: personName({ seat, name }), note };
      });
    const key = JSON.stringify([people, room.freeable]);
    if (key === othersDrawn) return;
    othersDrawn = key;
    /** @type {(seat: number) => Way | false} */
    const freeing = (seat) =>
      room.freeable.includes(seat) && [words.freeThisSeat, () => acts.free(seat), "free-seat"];
    others.replaceChildren(...people.map((person) => personRow(person, freeing(person.seat))));
  }

  dialog.onclose = () => {
    if (dialog.open || signal.aborted) return;
    you.save();
    body.replaceChildren();
  };
  store.watch(["update"], draw, signal);
  opener.append(words.opener);
  // Learn is a game on this device, so in a room its button would only lead out.
  set(action("kids"), { hidden: true });
  action("kids").after(opener);
  document.body.append(dialog);
  signal.addEventListener("abort", () => {
    dialog.close();
    for (const part of [dialog, opener]) part.remove();
    set(action("kids"), { hidden: false });
  });
  return { draw };
}
