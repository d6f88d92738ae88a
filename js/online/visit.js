// One visit to one room: connecting, sitting down, playing, and being turned away.
import site from "#site";
import { pageAddress } from "../browser/address.js";
import { createRoomLink } from "./link.js";
import { invitationPanel, messagePanel, visitorPanel } from "./panels.js";
import { namesOf, requestsOf, whoIsAwaited } from "./requests.js";
import { rememberName } from "./seats.js";
import { keepConnected } from "./socket.js";
import { onlineWords as words } from "./words.js";

const GONE = ["no-such-room", "room-expired"];
// The page mends these by reconnecting or resending, or the table already shows the cause.
const PASSING = ["silent", "too-slow", "no-hello", "waiting-for-players", "paused"];
const LOOPBACK = /^(localhost|127\.|\[::1\]|0\.0\.0\.0)/;

/**
 * @param {object} parts
 * @param {string} parts.room
 * @param {Creation} [parts.creation] The rules and name, if the room is still to be made.
 * @param {HeldSeats} parts.held
 * @param {Overlay} parts.overlay
 * @param {{lobby: () => void, local: () => void, again: () => void}} parts.go
 * @param {Store} parts.store
 */
export function visitRoom({ room, creation, held, overlay, go, store }) {
  const { token } = held.in(room);
  /** @type {RoomRequest | undefined} A request for a seat, sent again if its answer is lost. */
  let asking;
  let uncreated = creation;
  let connected = false;
  let inviting = false;
  /** @type {Set<string>} Notices that are true only in this room. */
  const told = new Set();
  /** @type {Way[]} */
  const waysOut = [
    [words.ownRoom, go.lobby],
    [words.playHere, go.local],
  ];

  const socket = keepConnected(site.roomsUrl ?? ".", {
    greeting: () =>
      uncreated
        ? { v: 1, type: "create", room, token, ...uncreated }
        : { v: 1, type: "hello", room, token, seat: held.in(room).seat },
    onMessage(message) {
      if (message.type === "state") return seated(message);
      if (message.type === "visitor") return visiting(message);
      if (message.type === "refused") refused(message);
    },
    onLost() {
      connected = false;
      if (link.state) return link.show();
      /** @type {Way[]} */
      const ways = [[words.retry, socket.retryNow], waysOut[1]];
      overlay.cover("unreachable", () => messagePanel(words.title, words.unreachable, ways));
    },
  });
  const link = createRoomLink({
    post,
    publish: (update) => store.set({ link, update }),
    whyBlocked: (latest) => (connected ? whoIsAwaited(latest) : words.lost),
  });
  overlay.cover("connecting", () => messagePanel(words.title, words.connecting, []));

  /** @param {string} text */
  function tell(text) {
    told.add(text);
    store.notify(text);
  }

  /** @param {RoomRequest} request */
  function post(request) {
    if (connected) socket.send(request);
    else tell(words.notSent);
  }

  /** @param {StateMessage} next */
  function seated(next) {
    const afresh = !connected || !link.state;
    const others = namesOf(next, ({ seat }) => seat !== next.seat);
    const title = words.room(next.view, others);
    if (afresh || title !== held.in(room).title) {
      held.note(room, { token, seat: next.seat, title, seen: Date.now() });
    }
    connected = true;
    uncreated = asking = undefined;
    link.receive(next, afresh);
    drawSeated(next);
  }

  /** @param {StateMessage} latest */
  function drawSeated(latest) {
    const { presence, lan, votes, claims } = latest.room;
    overlay.requests(JSON.stringify([latest.view.id, votes, claims]), () =>
      requestsOf(latest, post),
    );
    const awaiting = presence.includes("empty");
    if (!awaiting && !inviting) return overlay.uncover();
    const viaLan = lan && site.roomsUrl === "." && LOOPBACK.test(location.hostname);
    const address = `${viaLan ? lan : pageAddress()}#room=${room}`;
    /** @type {Way[]} */
    const ways = [[words.otherRooms, go.lobby]];
    if (!awaiting) ways.push([words.backToGame, () => showInvitation(false)]);
    overlay.cover(`invitation ${awaiting}`, () => invitationPanel(address, ways), true);
  }

  /** @param {boolean} on */
  function showInvitation(on) {
    inviting = on;
    if (link.state) drawSeated(link.state);
  }

  /** @param {VisitorMessage} visitor */
  function visiting(visitor) {
    leaveTable();
    if (held.in(room).seat) held.note(room, { seat: undefined });
    if (asking && !connected) socket.send(asking);
    connected = true;
    /** @param {string} name */
    function onSit(name) {
      rememberName(store, name);
      asking = { type: "sit", name };
      socket.send(asking);
    }
    /** @param {number} seat */
    const onClaim = (seat) => post({ type: "claim", seat });
    overlay.cover(JSON.stringify(visitor), (typed) =>
      visitorPanel(visitor, {
        name: typed ?? store.state.settings.names[0],
        onSit,
        onClaim,
        ways: waysOut,
      }),
    );
  }

  /** @param {RefusedMessage} refusal */
  function refused({ code, message }) {
    if (PASSING.includes(code)) return;
    const fatal = GONE.includes(code) || code === "too-many-tabs";
    const retried = ["not-saved", "too-fast", "wrong-token"].includes(code);
    if (!fatal && (connected || retried)) return tell(message);
    close();
    // A mistaken "no such room" must not cost a seat, so only a token that holds none is dropped.
    if (code === "room-expired" || !held.in(room).seat) held.forget(room);
    /** @type {Way[]} */
    const retry = GONE.includes(code) || uncreated ? [] : [[words.retry, go.again]];
    overlay.cover(code, () => messagePanel(words.cannotOpen, message, [...retry, ...waysOut]));
  }

  function leaveTable() {
    link.leave();
    store.clearTable();
    overlay.requests("", () => []);
  }

  function close() {
    socket.close();
    store.dismiss(...told);
    leaveTable();
  }

  return {
    close,
    lookAway: () => connected && link.state?.view.live && link.pause(true),
    showRoom: () => showInvitation(!inviting),
    proposeRound: () =>
      link.state && void post({ type: "again", game: link.state.view.id, yes: true }),
  };
}
