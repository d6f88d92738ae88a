// Someone with a seat: all that is round the table, and what they can ask of the others.

import * as invitationWords from "#words/invitation";
import * as requestWords from "#words/requests";
import * as roomWords from "#words/room";
import * as tableWords from "#words/roomTable";
import { PLAYER_COUNTS } from "../engine/options.js";
import { announce } from "../ui/announcer.js";
import { closeDialogs, confirm } from "../ui/dialogs.js";
import { sentences } from "../ui/intl.js";
import { invitationPanel, invitationTo } from "./invitation.js";
import { nameIn, namesOf, seatsThatAre } from "./names.js";
import { addReactions } from "./reactions.js";
import { playerAnswer, proposedChanges } from "./request-words.js";
import { requestsOf } from "./requests.js";
import { addRoomDialog } from "./room-dialog.js";
import { awaitedSeats } from "./standstill.js";

// An answer stays until play has moved on, and for long enough to be read.
const READING_MS = 8000;

/** @type {(state: StateMessage) => (later: StateMessage) => boolean} */
export function untilPlayMovesOn({ view, room }) {
  const toldAt = Date.now();
  return (later) =>
    later.view.id !== view.id ||
    String(later.room.presence.map(isEmpty)) !== String(room.presence.map(isEmpty)) ||
    (later.room.proposal !== null && later.room.proposal.number !== room.proposal?.number) ||
    (later.view.step !== view.step && Date.now() - toldAt > READING_MS);
}

/** @param {Presence} presence */
const isEmpty = (presence) => presence === "empty";

/**
 * @param {Pick<Context, "store" | "session" | "sound"> & RoomParts & Mounted} parts
 * @param {StateMessage} state
 * @param {number} heard The revision of the last answer that this browser has shown.
 */
export function createPlayerView(parts, state, heard) {
  const { room, store, session, sound, overlay, notices, ask, go, signal } = parts;
  const acts = { ask, free, lobby: go.lobby, chooseGame: session.chooseGame };
  const address = () => invitationTo(room, state.room.lan);
  const dialog = addRoomDialog({ store, latest: () => state, address, acts, signal });
  const reactions = addReactions(store, (reaction) => ask({ type: "react", reaction }), signal);
  const seated = () => seatsThatAre(state, "here", "away");
  const othersSeated = () => seated().filter((seat) => seat !== state.seat);
  /** Once for each look away, or a hidden tab would keep pausing the one in use. */
  let pausedForAway = false;
  /** @type {string[]} */
  let awaitingUs = [];

  /** @param {number} seat */
  async function free(seat) {
    const game = state.view.id;
    const title = roomWords.askToFree.title({ name: nameIn(state, seat) });
    closeDialogs();
    if (await confirm({ ...roomWords.askToFree, title }))
      ask({ type: "free", game, seat, yes: true });
  }

  /** @param {Terms} terms */
  function propose(terms) {
    ask({ type: "again", game: state.view.id, yes: true, ...terms });
  }

  /** @returns {Proposing} */
  function proposing() {
    const others = othersSeated();
    const fewestPlayers = Math.max(PLAYER_COUNTS[0], seated().length);
    // Before its first game, a room is still waiting for those who were invited.
    const players = state.view.battles ? fewestPlayers : state.view.rules.players;
    return {
      rules: { ...state.view.rules, players },
      slap_time: state.room.slap_time,
      fewestPlayers,
      label: others.length ? tableWords.askToDeal : undefined,
      note: sentences(
        others.length > 0 && tableWords.willBeAsked(namesOf(state, others)),
        state.view.in_progress && requestWords.lost,
      ),
      propose,
    };
  }

  function pauseIfAway() {
    const { view, seat, room } = state;
    if (!store.state.away) pausedForAway = false;
    else if (!pausedForAway && view.live && !view.seats[seat - 1].out) {
      pausedForAway = true;
      if (!room.paused_by.includes(seat)) ask({ type: "pause", paused: true });
    }
  }

  function tellAnswers() {
    heard = Math.min(heard, state.revision); // A restored backup counts from further back.
    const unheard = state.room.answers.filter(({ revision }) => revision > heard);
    const last = unheard.at(-1);
    if (!last) return;
    heard = last.revision;
    const isNewDeal = last.request === "deal" && last.verdict === "yes";
    const text = sentences(...unheard.map((answer) => playerAnswer(answer, state.seat)));
    // A new deal, and this player's own word, can be seen already.
    const isPlain = isNewDeal || (last.by.seat === state.seat && last.verdict !== "yes");
    if (isPlain) announce(text);
    notices.tell(isPlain ? "" : text, untilPlayMovesOn(state));
  }

  function drawInvitation() {
    const [empty, canDeal] = [awaitedSeats(state, "empty"), seated().length >= PLAYER_COUNTS[0]];
    if (!empty.length) return overlay.uncover();
    /** @type {Way[]} */
    const ways = [[invitationWords.otherRooms, go.lobby]];
    if (canDeal)
      ways.push([invitationWords.dealWithout, () => propose({ rules: {} }), "drop-seats"]);
    const others = namesOf(state, othersSeated());
    const why = sentences(
      others.count > 0 && invitationWords.atTableWith(others),
      invitationWords.freeSeats({ seats: empty.length }),
      state.view.in_progress ? invitationWords.playsOn : invitationWords.startsWhenFull,
    );
    return overlay.cover(`${why} ${address()}`, () => invitationPanel(why, address(), ways));
  }

  const newRound = async () => {
    const { proposal, votes } = state.room;
    // It must not take back a change of game that this player is waiting for.
    if (proposedChanges(state).length && votes.includes(state.seat))
      notices.tell(
        requestWords.alreadyAsked,
        ({ room }) => room.proposal?.number !== proposal?.number,
      );
    else propose({ rules: {} });
    return false;
  };
  store.override({ newRound, proposing, noNewGame: false }, signal);
  store.watch(["away"], pauseIfAway, signal);

  return {
    heard: () => heard,
    react: reactions.show,

    /** @param {StateMessage} next */
    receive(next) {
      state = next;
      tellAnswers();
      drawInvitation();
      dialog.draw();
      pauseIfAway();
    },

    requests() {
      const requests = requestsOf(state, acts);
      const before = awaitingUs;
      awaitingUs = requests.filter(({ ways }) => ways?.at(-1)?.[3]).map(({ id }) => String(id));
      if (awaitingUs.some((id) => !before.includes(id))) sound("brink");
      return requests;
    },
  };
}
