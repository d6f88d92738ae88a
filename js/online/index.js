// Online mode. The address says where we are: in the lobby, or at the room in its fragment.
import files from "#online";
import site from "#site";
import * as connectionWords from "#words/connection";
import * as lobbyWords from "#words/lobby";
import * as tableWords from "#words/roomTable";
import { goToRoom, ownQuery } from "../browser/address.js";
import { randomHex } from "../browser/storage.js";
import { html } from "../ui/dom.js";
import { faceOf } from "../ui/looks.js";
import { lobbyPanel } from "./lobby.js";
import { createOverlay } from "./overlay.js";
import { messagePanel } from "./panel.js";
import { heldSeats, rememberName } from "./seats.js";
import { wakeServer } from "./socket.js";
import { visitRoom } from "./visit.js";

/** The first screen does not wait for them. Without them Online is plain, but works. */
function addStyles() {
  if (document.querySelector("#online-styles")) return;
  const link = html("link", { id: "online-styles", rel: "stylesheet", href: files.styles });
  link.onerror = () => link.remove();
  document.head.append(link);
}

/** @type {Mount} */
export function mount({ store, storage, query, table, session, sound, signal }) {
  const held = heldSeats(storage);
  const overlay = createOverlay(table);
  /** @type {ReturnType<typeof visitRoom> | undefined} */
  let visit;
  /** @type {string | undefined} A sandbox cannot keep it in the address. */
  let at;

  const go = {
    lobby() {
      goToRoom(undefined);
      session.switchTo("online");
    },
    local: () => session.switchTo("computer"),
    again: () => enter(at),
  };

  /** @param {FullTerms & {name: string}} chosen */
  function onCreate(chosen) {
    const room = randomHex(16);
    rememberName(store, chosen.name);
    // Stored, so that a reload while the server wakes still makes the room.
    held.note(room, { creation: { ...chosen, face: faceOf(store.state.settings, 1) } });
    goToRoom(room);
    enter(room);
  }

  function showLobby() {
    const { rules, names, slapTime } = store.state.settings;
    const offered = { rules: query.game?.rules ?? rules, name: names[0], slap_time: slapTime };
    /** @param {string} name It then outlasts a reload, or a change of language. */
    const onName = (name) => rememberName(store, name);
    overlay.cover("lobby", () => lobbyPanel({ offered, held, onCreate, onName }));
    if (site.roomsUrl && site.roomsUrl !== ".") wakeServer(site.roomsUrl);
  }

  /** @param {string} [room] */
  function enter(room) {
    visit?.close();
    visit = undefined;
    at = room;
    if (room) visit = visitRoom({ room, held, overlay, go, store, session, sound });
    else if (room === undefined) showLobby();
    else {
      overlay.cover("mistyped", () =>
        messagePanel(connectionWords.cannotOpen, connectionWords.mistyped, [
          [lobbyWords.ownRoom, go.lobby],
        ]),
      );
    }
  }

  addStyles();
  const autoplayLabel = tableWords.flipForMe;
  store.override({ autoplayLabel, noFinish: true, noEngine: true, secret: true }, signal);
  store.override({ noNewGame: true }, signal); // With no seat, a deal could only lead out of Online.
  enter(ownQuery().room);
  return () => {
    visit?.close();
    overlay.close();
  };
}
