// The requests that stand in a room, each as a sentence and what this player can do about it.

import * as lobbyWords from "#words/lobby";
import * as words from "#words/requests";
import { isolated, sentences } from "../ui/intl.js";
import { nameIn, namesOf, seatsThatAre } from "./names.js";
import { proposedChanges } from "./request-words.js";

/**
 * @typedef {object} Acts
 * @property {(request: RoomRequest) => void} ask
 * @property {(seat: number) => void} free
 * @property {() => void} lobby
 */

/** @type {(state: StateMessage, acts: Acts) => RoomNotice[]} */
export const requestsOf = (state, acts) => [
  ...state.room.claims.map((claim) => claimRequest(state, claim, acts)),
  ...state.room.freeings.map((freeing) => freeingRequest(state, freeing, acts)),
  ...(state.room.proposal ? [dealRequest(state, state.room.proposal, acts)] : []),
];

/** @type {(state: StateMessage, claim: ClaimFacts, acts: Acts) => RoomNotice} */
function claimRequest(state, { seat, claim, name, number }, { ask }) {
  /** @param {boolean} yes */
  const answer = (yes) => () => ask({ type: "hand-over", seat, claim, yes });
  const asker = { visitor: name ? isolated(name) : words.namelessVisitor, number };
  const inUse = state.room.presence[seat - 1] === "here";
  return {
    id: claim,
    text:
      seat === state.seat
        ? words.asksForYourSeat(asker)
        : words.asksForSeat({ ...asker, owner: nameIn(state, seat), inUse }),
    ways: [
      [words.no, answer(false), "decline"],
      [words.handOver, answer(true), "hand-over", true],
    ],
  };
}

/** @type {(state: StateMessage, freeing: FreeingFacts, acts: Acts) => RoomNotice} */
function freeingRequest(state, { seat, by, awaited }, { ask }) {
  /** @param {boolean} yes */
  const answer = (yes) => () => ask({ type: "free", game: state.view.id, seat, yes });
  const owner = nameIn(state, seat);
  const id = `${state.view.id} ${seat}`;
  if (!awaited.includes(state.seat)) {
    const text = words.toAgreeToFree({ ...namesOf(state, awaited), owner });
    return { id, text, ways: [[words.withdraw, answer(false), "withdraw"]] };
  }
  return {
    id,
    text: words.wantsToFree({ asker: nameIn(state, by), owner }),
    ways: [
      [words.no, answer(false), "decline"],
      [words.free, answer(true), "agree-to-free", true],
    ],
  };
}

/** @type {(state: StateMessage, proposal: ProposalFacts, acts: Acts) => RoomNotice} */
function dealRequest(state, proposal, { ask, free, lobby }) {
  const { view, room } = state;
  /** @param {boolean} yes */
  const answer = (yes) => () =>
    ask({ type: "again", game: view.id, proposal: proposal.number, yes });
  const id = `${view.id} ${proposal.number}`;
  const changes = proposedChanges(state);
  if (!room.votes.includes(state.seat)) {
    const wish = words.wantsDeal({ name: nameIn(state, proposal.by) });
    return {
      id,
      text: sentences(wish, ...changes, view.in_progress && words.lost),
      ways: [
        [words.no, answer(false), "decline"],
        [words.deal, answer(true), "agree", true],
      ],
    };
  }
  const awaited = seatsThatAre(state, "here", "away").filter((seat) => !room.votes.includes(seat));
  const told = [words.toAgree(namesOf(state, awaited)), ...changes];
  /** @type {Way[]} */
  const ways = [[words.withdraw, answer(false), "withdraw"]];
  const beingFreed = room.freeings.map(({ seat }) => seat);
  const away = seatsThatAre(state, "away").find(
    (seat) => awaited.includes(seat) && !beingFreed.includes(seat),
  );
  if (away && room.freeable.includes(away)) {
    told.push(words.offline({ name: nameIn(state, away) }));
    ways.push([words.freeTheirSeat, () => free(away), "free-seat"]);
  } else if (away) {
    told.push(words.keepsSeat({ name: nameIn(state, away) }));
    ways.push([lobbyWords.ownRoom, lobby]);
  }
  return { id: `${id} ${away}`, text: sentences(...told), ways };
}
