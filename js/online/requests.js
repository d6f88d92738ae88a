// What a seated player is told about the others: who is awaited, and who is asking for something.
import { button, html } from "../ui/dom.js";
import { nameOf } from "../ui/story.js";
import { onlineWords as words } from "./words.js";

/** @type {(state: StateMessage, seats: number[]) => string[]} */
export const namesOf = ({ view, seat }, seats) =>
  seats.map((each) => nameOf({ view, mine: [seat] }, each).text);

/** @param {StateMessage} state Empty when everyone still in the game is connected. */
export function whoIsAwaited(state) {
  /** @param {string} presence */
  const those = (presence) =>
    state.view.seats
      .filter(({ seat, out }) => !out && state.room.presence[seat - 1] === presence)
      .map(({ seat }) => seat);
  if (state.view.result) return "";
  if (those("away").length) return words.toReturn(namesOf(state, those("away")));
  return those("empty").length ? words.toSit(namesOf(state, those("empty"))) : "";
}

/** @type {(state: StateMessage, post: (message: RoomRequest) => void) => HTMLElement[]} */
export function requestsOf(state, post) {
  const { votes, claims } = state.room;
  /** @type {(text: string, message: AgainMessage | HandOverMessage, no: string, yes?: [string, string]) => HTMLElement} */
  function request(text, message, no, yes) {
    const decline = button(no, () => post({ ...message, yes: false }));
    const notice = html("div", { class: "notice panel" }, html("p", {}, text), decline);
    const attributes = { class: "button primary", "data-action": yes?.[1] };
    if (yes) notice.append(button(yes[0], () => post(message), attributes));
    return notice;
  }

  const notices = claims.map((claim) => {
    const text = words.asksForSeat(namesOf(state, [claim.seat])[0]);
    return request(text, { type: "hand-over", ...claim, yes: true }, words.decline, [
      words.handOver,
      "hand-over",
    ]);
  });
  /** @type {AgainMessage} */
  const again = { type: "again", game: state.view.id, yes: true };
  if (votes.includes(state.seat)) {
    const others = state.view.seats.map(({ seat }) => seat).filter((seat) => !votes.includes(seat));
    notices.push(request(words.toAgree(namesOf(state, others)), again, words.withdraw));
  } else if (votes.length) {
    const text = words.wantsDeal(namesOf(state, votes));
    notices.push(request(text, again, words.decline, [words.agree, "agree"]));
  }
  return notices;
}
