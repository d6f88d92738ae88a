// One visit to one room: connecting, being a visitor or a player, and being turned away.
import site from "#site";
import * as words from "#words/connection";
import * as lobbyWords from "#words/lobby";
import * as tableWords from "#words/roomTable";
import { announce } from "../ui/announcer.js";
import { isolated, sentences } from "../ui/intl.js";
import { isFromOlderServer, KNOWN_VALUES } from "./known-rules.js";
import { createRoomLink } from "./link.js";
import { peopleIn, seatsThatAre } from "./names.js";
import { createRoomNotices } from "./notices.js";
import { messagePanel } from "./panel.js";
import { createPlayerView, untilPlayMovesOn } from "./player.js";
import { needsNoNotice, roomRefusal } from "./refusals.js";
import { roomTitle } from "./room-title.js";
import { keepConnected } from "./socket.js";
import { awaitedSeats, whoIsAwaited } from "./standstill.js";
import { createVisitorView } from "./visitor.js";

const GONE = ["no-such-room", "room-expired"];
// Too late to matter by the time that the connection is back.
const FLEETING = ["pause", "react"];
const SLOW_MS = 3000;
// A host that sleeps when idle takes about a minute to wake.
const WAKING_MS = 90_000;

/** @param {Pick<Context, "store" | "session" | "sound"> & Pick<RoomParts, "room" | "overlay" | "go"> & {held: HeldSeats}} context */
export function visitRoom(context) {
  const { room, held, overlay, go, store } = context;
  const { token } = held.in(room);
  const notices = createRoomNotices();
  /** @type {Way[]} */
  const waysOut = [
    [lobbyWords.ownRoom, go.lobby],
    [lobbyWords.playHere, go.local],
  ];
  /** @type {Map<string, RoomRequest | ReactMessage>} Repeated on the next connection. */
  const unanswered = new Map();
  const closing = new AbortController();
  let connected = false;
  let outsideSince = Date.now();
  let cannotSave = false;
  let seating = new AbortController();
  /** @type {ReturnType<typeof createPlayerView> | undefined} */
  let player;
  /** @type {ReturnType<typeof createVisitorView> | undefined} */
  let visitor;

  const socket = keepConnected(site.roomsUrl ?? ".", { greeting, onMessage, onLost });
  const link = createRoomLink({
    post: (request) => (request.type === "pause" ? ask(request) : socket.send(request)),
    publish: (update) =>
      store.set({ link, update: connected ? update : { ...update, presence: undefined } }),
    whyBlocked: (latest) => (connected ? whoIsAwaited(latest) : words.lost),
  });
  store.watch(["away"], drawNotices, closing.signal);
  const slow = setTimeout(showUnreached, SLOW_MS);
  overlay.cover("connecting", () => messagePanel(lobbyWords.title, words.connecting, [], true));

  /** @returns {Greeting} */
  function greeting() {
    const { creation, seat } = held.in(room);
    const arrival = { v: 1, room, token, answers_pings: true, knows: KNOWN_VALUES };
    return creation
      ? { ...creation, ...arrival, type: "create" }
      : { ...arrival, type: "hello", seat };
  }

  /** @param {RoomRequest | ReactMessage} request */
  function ask(request) {
    if (request.type !== "pause") notices.tell("");
    // Of two that are alike but for their values, only the later is still wanted.
    if (!FLEETING.includes(request.type))
      unanswered.set(`${request.type} ${Object.keys(request)}`, request);
    if (connected) socket.send(request);
    else if (request.type === "react") notices.tell(words.lost, () => connected);
    drawNotices();
  }

  /** @param {ServerMessage} message */
  function onMessage(message) {
    if (message.type === "refused") return refused(message);
    if (message.type !== "state" && message.type !== "visitor") return;
    if (isFromOlderServer(message)) return turnAway("old-server", words.oldServer);
    if (message.type === "state" && message.reaction) return player?.react(message);
    const afresh = !connected;
    const repeated = afresh ? [...unanswered.values()] : [];
    unanswered.clear();
    [connected, cannotSave] = [true, false];
    clearTimeout(slow);
    if (message.type === "state") seated(message, afresh);
    else visiting(message, afresh);
    const forVisitors = ["sit", "claim", "unclaim"];
    for (const request of repeated)
      if (forVisitors.includes(request.type) === !player) ask(request);
    drawNotices();
  }

  function onLost() {
    if (connected) outsideSince = Date.now();
    connected = false;
    if (player) link.show();
    else showUnreached();
    drawNotices();
  }

  function showUnreached() {
    const waking = navigator.onLine && Date.now() - outsideSince < WAKING_MS;
    const why = cannotSave ? words.cannotSave : waking ? words.waking : words.unreachable;
    /** @type {Way[]} */
    const ways = waking ? [waysOut[1]] : [[words.retry, go.again], waysOut[1]];
    overlay.cover(why + waking, () => messagePanel(lobbyWords.title, why, ways, true));
  }

  function drawNotices() {
    const inviting = link.state && awaitedSeats(link.state, "empty").length > 0;
    const covered = inviting || (link.state && store.state.away); // The status line cannot say it.
    const trouble = unanswered.size ? words.willSend : covered && words.lost;
    const offline = trouble ? [{ text: trouble, ways: [] }] : [];
    // With no connection, nobody knows whether a request still stands.
    notices.show(connected ? (player?.requests() ?? []) : offline, link.state);
  }

  /** @type {(state: StateMessage, afresh: boolean) => void} */
  function seated(state, afresh) {
    const before = held.in(room);
    link.receive(state, afresh || !player);
    if (!player) {
      if (visitor) announce(tableWords.seated);
      const [typed, { name }] = [visitor?.claimedAs(), state.view.seats[state.seat - 1]];
      const renamed = typed && typed.trim() !== name;
      notices.tell(
        renamed ? tableWords.playingAs({ name: isolated(name) }) : "",
        untilPlayMovesOn(state),
      );
      [visitor, seating] = [undefined, new AbortController()];
      const heard = (before.seat && before.heard) || state.revision;
      player = createPlayerView({ ...context, notices, ask, signal: seating.signal }, state, heard);
    }
    player.receive(state);
    const others = seatsThatAre(state, "here", "away").filter((seat) => seat !== state.seat);
    const { preset, rules } = state.view;
    const facts = { preset, rules, others: peopleIn(state, others) };
    const title = roomTitle(facts); // For a page from before summaries.
    const summary = { ...facts, title };
    held.sitIn(room, { token, seat: state.seat, title, summary, heard: player.heard() });
  }

  /** @type {(message: VisitorMessage, afresh: boolean) => void} */
  function visiting(message, afresh) {
    const lostSeat = Boolean(player || held.in(room).seat);
    if (lostSeat) held.note(room, { seat: undefined });
    if (!visitor) leaveTable();
    visitor ??= createVisitorView({ store, overlay, ask, waysOut });
    visitor.receive(message, lostSeat, afresh);
  }

  /** @param {RefusedMessage} refusal */
  function refused({ code, values, request }) {
    if (needsNoNotice(code)) return;
    const message = roomRefusal({ code, values });
    const fatal = GONE.includes(code) || code === "too-many-tabs" || code === "old-page";
    if (fatal || (!connected && code !== "not-saved")) return turnAway(code, message);
    cannotSave = !connected;
    if (!connected) return;
    unanswered.clear();
    const { state } = link;
    if (code !== "not-saved") return notices.tell(message, state && untilPlayMovesOn(state));
    const isMove = request === "flip" || request === "slap";
    const isSaving = (/** @type {StateMessage} */ later) => later.revision !== state?.revision;
    notices.tell(isMove ? words.moveNotSaved : sentences(message, words.askAgain), isSaving);
  }

  /** @type {(code: string, why: string) => void} */
  function turnAway(code, why) {
    const { seat, creation } = held.in(room);
    close();
    // A mistaken "no such room" must not cost a seat, so only a token that holds none is dropped.
    if (code === "room-expired" || !(seat || creation)) held.forget(room);
    /** @type {Way[]} */
    const retry = GONE.includes(code) ? [] : [[words.retry, go.again]];
    overlay.cover(code, () => messagePanel(words.cannotOpen, why, [...retry, ...waysOut]));
  }

  function leaveTable() {
    seating.abort();
    player = undefined;
    link.leave();
    store.clearTable();
    notices.tell("");
  }

  function close() {
    closing.abort();
    clearTimeout(slow);
    socket.close();
    leaveTable();
    notices.close();
  }

  return { close };
}
