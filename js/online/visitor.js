// Someone with no seat: they can take a free one, or ask for their own.

import * as lobbyWords from "#words/lobby";
import * as seatWords from "#words/seat";
import * as words from "#words/visitor";
import { html, row } from "../ui/dom.js";
import { sentences } from "../ui/intl.js";
import { faceOf } from "../ui/looks.js";
import { nameField } from "../ui/name-field.js";
import { personName, together } from "./names.js";
import { bar, line, panel, personRow, wayButton } from "./panel.js";
import { visitorAnswer } from "./request-words.js";
import { gameName } from "./room-title.js";
import { rememberName } from "./seats.js";

/** @type {(summary: string, content: HTMLElement[]) => HTMLElement} */
const fold = (summary, content) => html("details", {}, html("summary", {}, summary), ...content);

/**
 * @param {object} parts
 * @param {Store} parts.store
 * @param {Overlay} parts.overlay
 * @param {(request: RoomRequest) => void} parts.ask
 * @param {Way[]} parts.waysOut
 */
export function createVisitorView({ store, overlay, ask, waysOut }) {
  /** @type {VisitorMessage | undefined} */
  let shown;
  /** How this visitor's last request ended, or what became of their seat. */
  let news = "";
  /** @type {RoomRequest | undefined} A claim ends with its connection, so the next one repeats it. */
  let claim;

  let gaveUp = false;

  /** @param {RoomRequest} request */
  function request(request) {
    if ("name" in request && request.name) rememberName(store, request.name);
    claim = request.type === "claim" ? request : undefined;
    news = request.type === "unclaim" ? words.withdrawn : "";
    ask(request);
  }

  /** @type {(visitor: VisitorMessage, lostSeat: boolean, afresh: boolean) => void} */
  function receive(visitor, lostSeat, afresh) {
    const { answer, claimed, presence } = visitor;
    if (lostSeat) {
      news = answer?.verdict === "yes" ? visitorAnswer(answer) : words.seatGone;
      gaveUp = answer?.request === "leave";
      claim = undefined;
    } else if (shown && answer && answer.revision !== shown.answer?.revision) {
      [news, claim] = [visitorAnswer(answer), undefined];
    } else if (claim && !claimed && afresh) {
      ask(claim);
    } else if (claim && shown?.claimed && !claimed) {
      [news, claim] = [presence.includes("empty") ? words.nowFree : words.lapsed, undefined];
    }
    shown = visitor;
    overlay.cover(JSON.stringify([visitor, news]), () =>
      claimed ? waitingPanel(visitor, claimed) : seatsPanel(visitor),
    );
  }

  /** @type {(visitor: VisitorMessage, seat: number) => HTMLElement} */
  function waitingPanel({ names, presence, claim_number }, seat) {
    const owner = personName({ seat, name: names[seat - 1] });
    const who = presence.includes("here") ? words.anyoneCanAnswer : words.nobodyCanAnswer;
    return panel(
      words.waiting,
      line(sentences(words.claimed({ owner }), who, words.keepOpen), { role: "status" }),
      html("p", { class: "claim-number" }, words.yourNumber, " ", html("b", {}, `${claim_number}`)),
      bar([[words.withdraw, () => request({ type: "unclaim" }), "unclaim"]]),
    );
  }

  /** @param {VisitorMessage} visitor */
  function seatsPanel(visitor) {
    const { names, faces } = store.state.settings;
    const hasSpace = visitor.presence.includes("empty");
    const sit = () => request({ type: "sit", name: field.value, face: faces[0] });
    const onEnter = () => (hasSpace ? sit() : rows[0]?.querySelector("button")?.focus());
    /** @type {HTMLInputElement} */
    const field = nameField(onEnter, { value: names[0], enterkeyhint: hasSpace && "go" });
    field.onchange = () => rememberName(store, field.value);
    const players = visitor.presence
      .map((presence, index) => ({ seat: index + 1, name: visitor.names[index], presence }))
      .filter(({ presence }) => presence !== "empty");
    /** @type {HTMLElement[]} */
    const rows = players.map(({ seat, name, presence }) => {
      const person = { seat, face: faceOf(visitor, seat), note: seatWords.presence[presence] };
      const claimIt = () => request({ type: "claim", seat, name: field.value });
      const element = personRow({ ...person, name: personName({ seat, name }) }, [
        words.claim,
        claimIt,
        "claim-seat",
      ]);
      element.setAttribute("role", "group");
      element.setAttribute("aria-label", personName({ seat, name }));
      return element;
    });
    const told = Boolean(news) && line(news, { class: "note", role: "alert" });
    const naming = row(lobbyWords.yourName, field);
    if (!hasSpace) {
      const list = html("div", {}, naming, ...rows);
      return panel(words.full, told, line(words.fullWhy), list, bar(waysOut));
    }
    const sitting = [naming, wayButton([words.sit, sit, "take-seat", true])];
    // Folded away, or a second tap on "Give it up" would take the seat back.
    if (gaveUp) return panel(words.left, told, fold(words.sitAgain, sitting), bar(waysOut));
    const game = gameName(visitor);
    return panel(
      words.invited,
      told,
      line(
        players.length
          ? words.atTable({ game, ...together(players) })
          : words.atEmptyTable({ game }),
      ),
      ...sitting,
      rows.length > 0 && fold(words.haveSeat, rows),
      told && bar(waysOut),
    );
  }

  return { receive, claimedAs: () => (claim?.type === "claim" ? claim.name : undefined) };
}
