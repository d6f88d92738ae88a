// Online mode. The address says where we are: in the lobby, or at the room in its fragment.
import { editAddress, ownQuery } from "../browser/address.js";
import { randomHex } from "../browser/storage.js";
import { createOverlay } from "./overlay.js";
import { lobbyPanel, messagePanel } from "./panels.js";
import { heldSeats, rememberName } from "./seats.js";
import { visitRoom } from "./visit.js";
import { onlineWords as words } from "./words.js";

/** @type {Mount} */
export function mount({ store, storage, query, table, session, signal }) {
  const held = heldSeats(storage);
  const overlay = createOverlay(table);
  /** @type {ReturnType<typeof visitRoom> | undefined} */
  let visit;
  /** @type {string | undefined} A sandbox cannot keep it in the address. */
  let at;

  const go = {
    lobby: () => goTo(undefined),
    local: () => session.switchTo("computer"),
    again: () => enter(at),
  };

  /** @type {(room?: string, creation?: Creation) => void} */
  function goTo(room, creation) {
    editAddress((url) => {
      url.hash = room ? `room=${room}` : "";
    });
    enter(room, creation);
  }

  /** @type {(rules: Options, name: string) => void} */
  function onCreate(rules, name) {
    rememberName(store, name);
    goTo(randomHex(16), { rules, name, slap_time: store.state.settings.slapTime });
  }

  /** @type {(room?: string, creation?: Creation) => void} */
  function enter(room, creation) {
    visit?.close();
    visit = undefined;
    at = room;
    if (room) visit = visitRoom({ room, creation, held, overlay, go, store });
    else if (room === "") {
      overlay.cover("mistyped", () =>
        messagePanel(words.cannotOpen, words.mistyped, [[words.ownRoom, go.lobby]]),
      );
    } else {
      const rules = query.game?.rules ?? store.state.settings.rules;
      const offered = { rules, name: store.state.settings.names[0], rooms: held.all(), onCreate };
      overlay.cover("lobby", () => lobbyPanel(offered));
    }
  }

  /** @type {Overrides} */
  const overrides = {
    newRound: async () => visit?.proposeRound() ?? false,
    openGame: () => visit?.showRoom(),
    autoplayLabel: words.flipForMe,
    noFinish: true,
    noEngine: true,
    secret: true,
  };
  store.override(overrides, signal);
  store.watch(["away"], ({ away }) => away && visit?.lookAway(), signal);
  enter(ownQuery().room);
  return () => {
    visit?.close();
    overlay.close();
  };
}
