// Online mode. The address says where we are: in the lobby, or at the room in its fragment.
import { editAddress } from "../browser/address.js";
import { randomHex } from "../browser/storage.js";
import { createOverlay } from "./overlay.js";
import { lobbyPanel, messagePanel } from "./panels.js";
import { createSeats, rememberName } from "./seats.js";
import { visitRoom } from "./visit.js";
import { onlineWords as words } from "./words.js";

/** @type {Mount} */
export function mount({ store, storage, query, table, session, signal }) {
  const seats = createSeats(storage);
  const overlay = createOverlay(table);
  /** @type {ReturnType<typeof visitRoom> | undefined} */
  let visit;

  const go = {
    lobby: () => goTo(""),
    local: () => session.switchTo("computer"),
    again: () => follow(location.hash),
  };

  /** @type {(hash: string, creation?: Creation) => void} */
  function goTo(hash, creation) {
    editAddress((url) => {
      url.hash = hash;
    });
    follow(hash, creation);
  }

  /** @type {(chosen: Options, name: string) => void} */
  function onCreate(chosen, name) {
    rememberName(store, name);
    goTo(`#room=${randomHex(16)}`, {
      rules: chosen,
      name,
      slap_time: store.state.settings.slapTime,
    });
  }

  /** @type {(hash: string, creation?: Creation) => void} */
  function follow(hash, creation) {
    visit?.close();
    visit = undefined;
    store.set({ link: undefined, update: undefined, shown: undefined });
    // Chat apps sometimes take the full stop or bracket after a link along with it.
    const room = hash.toLowerCase().match(/^#room=([0-9a-f]{32})[.,;:!?)\]]*$/)?.[1];
    if (room) visit = visitRoom({ room, creation, seats, overlay, go, store });
    else if (hash.startsWith("#room=")) {
      overlay.cover("mistyped", () =>
        messagePanel(words.cannotOpen, words.mistyped, [[words.ownRoom, go.lobby]]),
      );
    } else {
      const rules = query.game?.rules ?? store.state.settings.rules;
      const offered = { rules, name: store.state.settings.names[0], rooms: seats.all(), onCreate };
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
  follow(location.hash);
  return () => {
    visit?.close();
    overlay.close();
  };
}
