// What a seated player is told about the others: who is awaited, and who is asking for something.
import { button, html } from "../ui/dom.js";
import { nameOf } from "../ui/story.js";
import { onlineWords as words } from "./words.js";

/** @type {(state: StateMessage, which: (seat: SeatView) => boolean) => string[]} */
export const namesOf = ({ view, seat }, which) =>
  view.seats.filter(which).map((each) => nameOf({ view, mine: [seat] }, each.seat).text);

/** @param {StateMessage} state Empty when everyone still in the game is connected. */
export function whoIsAwaited(state) {
  const [away, empty] = ["away", "empty"].map((presence) =>
    namesOf(state, ({ seat, out }) => !out && state.room.presence[seat - 1] === presence),
  );
  if (state.view.result) return "";
  if (away.length) return words.toReturn(away);
  return empty.length ? words.toSit(empty) : "";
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
    const text = words.asksForSeat(namesOf(state, ({ seat }) => seat === claim.seat)[0]);
    return request(text, { type: "hand-over", ...claim, yes: true }, words.decline, [
      words.handOver,
      "hand-over",
    ]);
  });
  /** @type {AgainMessage} */
  const again = { type: "again", game: state.view.id, yes: true };
  if (votes.includes(state.seat)) {
    const others = namesOf(state, ({ seat }) => !votes.includes(seat));
    notices.push(request(words.toAgree(others), again, words.withdraw));
  } else if (votes.length) {
    const text = words.wantsDeal(namesOf(state, ({ seat }) => votes.includes(seat)));
    notices.push(request(text, again, words.decline, [words.agree, "agree"]));
  }
  return notices;
}
