// Online mode. The address says where we are: in the lobby, or at the room in its fragment.
import { editAddress } from "../browser/address.js";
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

  const go = {
    lobby: () => goTo(""),
    local: () => session.switchTo("computer"),
    again: () => enter(location.hash),
  };

  /** @type {(hash: string, creation?: Creation) => void} */
  function goTo(hash, creation) {
    editAddress((url) => {
      url.hash = hash;
    });
    enter(hash, creation);
  }

  /** @type {(rules: Options, name: string) => void} */
  function onCreate(rules, name) {
    rememberName(store, name);
    goTo(`#room=${randomHex(16)}`, { rules, name, slap_time: store.state.settings.slapTime });
  }

  /** @type {(hash: string, creation?: Creation) => void} */
  function enter(hash, creation) {
    visit?.close();
    visit = undefined;
    // Chat apps sometimes take the full stop or bracket after a link along with it.
    const room = hash.toLowerCase().match(/^#room=([0-9a-f]{32})[.,;:!?)\]]*$/)?.[1];
    if (room) visit = visitRoom({ room, creation, held, overlay, go, store });
    else if (hash.startsWith("#room=")) {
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
  enter(location.hash);
  return () => {
    visit?.close();
    overlay.close();
  };
}
