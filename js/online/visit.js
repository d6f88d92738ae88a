// One visit to one room: connecting, sitting down, playing, and being turned away.
import site from "#site";
import { createRoomLink } from "../link/room.js";
import { keepConnected } from "../link/socket.js";
import { notify } from "../ui/dialogs.js";
import { variantName } from "../ui/story.js";
import { invitationPanel, messagePanel, visitorPanel } from "./panels.js";
import { namesOf, requestsOf, whoIsAwaited } from "./requests.js";
import { onlineWords as words } from "./words.js";

/** @typedef {import("../types/rooms").State} State */
/** @typedef {import("./panels.js").Way} Way */

const GONE = ["no-such-room", "room-expired"];
// The page mends these by reconnecting or resending, or the table already shows the cause.
const PASSING = ["silent", "too-slow", "no-hello", "waiting-for-players", "paused"];
const LOOPBACK = /^(localhost|127\.|\[::1\]|0\.0\.0\.0)/;

/**
 * @param {object} parts
 * @param {string} parts.room
 * @param {object} [parts.creation] The rules and name, if the room is still to be made.
 * @param {ReturnType<typeof import("./seats.js").createSeats>} parts.seats
 * @param {import("./screen.js").Screen} parts.screen
 * @param {{get: () => string, set: (name: string) => void}} parts.ownName
 * @param {{lobby: () => void, local: () => void, again: () => void}} parts.go
 * @param {(update: import("../types/link").Update | undefined) => void} parts.publish
 */
export function visitRoom({ room, creation, seats, screen, ownName, go, publish }) {
  const { token } = seats.heldIn(room);
  /** @type {State | undefined} */
  let state;
  /** @type {object | undefined} A request for a seat, sent again if its answer is lost. */
  let asking;
  let uncreated = creation;
  let connected = false;
  let inviting = false;
  /** @type {Way[]} */
  const waysOut = [
    [words.ownRoom, go.lobby],
    [words.playHere, go.local],
  ];

  const socket = keepConnected(site.roomsUrl ?? ".", {
    greeting: () =>
      uncreated
        ? { type: "create", room, token, ...uncreated }
        : { type: "hello", room, token, seat: seats.heldIn(room).seat },
    onMessage(message) {
      if (message.type === "state") return seated(message);
      if (message.type === "visitor") return visiting(message);
      if (message.type === "refused") refused(message);
    },
    onLost() {
      connected = false;
      if (state) return table.show();
      /** @type {Way[]} */
      const ways = [[words.retry, socket.retryNow], waysOut[1]];
      screen.cover("unreachable", () => messagePanel(words.title, words.unreachable, ways));
    },
  });
  const table = createRoomLink({
    post: socket.send,
    publish,
    whyStopped: (latest) => (connected ? whoIsAwaited(latest) : words.lost),
  });
  screen.cover("connecting", () => messagePanel(words.title, words.connecting, []));

  /** @param {State} next */
  function seated(next) {
    const afresh = !connected || !state;
    const others = next.view.seats.map(({ seat }) => seat).filter((seat) => seat !== next.seat);
    const title = words.room(variantName(next.view), namesOf(next, others));
    if (afresh || title !== seats.heldIn(room).title) {
      seats.note(room, { token, seat: next.seat, title, seen: Date.now() });
    }
    state = next;
    connected = true;
    uncreated = asking = undefined;
    table.receive(next, afresh);
    drawSeated(next);
  }

  /** @param {State} latest */
  function drawSeated(latest) {
    const { presence, lan, votes, claims } = latest.room;
    screen.requests(JSON.stringify([latest.view.id, votes, claims]), () =>
      requestsOf(latest, socket.send),
    );
    const awaiting = presence.includes("empty");
    if (!awaiting && !inviting) return screen.uncover();
    const viaLan = lan && site.roomsUrl === "." && LOOPBACK.test(location.hostname);
    const link = `${viaLan ? lan : new URL(".", location.href).href}#room=${room}`;
    /** @type {Way[]} */
    const ways = [[words.otherRooms, go.lobby]];
    if (!awaiting) ways.push([words.backToGame, () => showInvitation(false)]);
    screen.cover(`invitation ${awaiting}`, () => invitationPanel(link, ways), true);
  }

  /** @param {boolean} on */
  function showInvitation(on) {
    inviting = on;
    if (state) drawSeated(state);
  }

  /** @param {import("../types/rooms").Visitor} visitor */
  function visiting(visitor) {
    if (state) publish(undefined);
    if (seats.heldIn(room).seat) seats.note(room, { seat: undefined });
    if (asking && !connected) socket.send(asking);
    state = undefined;
    connected = true;
    screen.requests("", () => []);
    /** @param {string} name */
    function onSit(name) {
      ownName.set(name);
      asking = { type: "sit", name };
      socket.send(asking);
    }
    /** @param {number} seat */
    const onClaim = (seat) => socket.send({ type: "claim", seat });
    screen.cover(JSON.stringify(visitor), (typed) =>
      visitorPanel(visitor, { name: typed ?? ownName.get(), onSit, onClaim, ways: waysOut }),
    );
  }

  /** @param {import("../types/rooms").Refused} refusal */
  function refused({ code, message }) {
    if (PASSING.includes(code)) return;
    const fatal = GONE.includes(code) || code === "too-many-tabs";
    const retried = ["not-saved", "too-fast", "wrong-token"].includes(code);
    if (!fatal && (connected || retried)) return notify(message);
    close();
    publish(undefined);
    // A mistaken "no such room" must not cost a seat, so only a token that holds none is dropped.
    if (code === "room-expired" || !seats.heldIn(room).seat) seats.forget(room);
    /** @type {Way[]} */
    const retry = GONE.includes(code) || uncreated ? [] : [[words.retry, go.again]];
    screen.cover(code, () => messagePanel(words.cannotOpen, message, [...retry, ...waysOut]));
  }

  function close() {
    socket.close();
    table.link.close();
    screen.requests("", () => []);
  }

  return {
    link: table.link,
    close,
    showRoom: () => showInvitation(!inviting),
    proposeRound: () => state && socket.send({ type: "again", game: state.view.id, yes: true }),
  };
}
