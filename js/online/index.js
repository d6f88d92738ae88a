// Online mode. The address says where we are: in the lobby, or at the room in its fragment.
/** @import {Creation, Options} from "../types/contract" */
import { editAddress } from "../browser/address.js";
import { randomHex } from "../browser/storage.js";
import { createOverlay } from "./overlay.js";
import { lobbyPanel, messagePanel } from "./panels.js";
import { createSeats } from "./seats.js";
import { visitRoom } from "./visit.js";
import { onlineWords as words } from "./words.js";

/** @type {import("../types/shell").Mount} */
export function mount({ store, storage, query, table, session }) {
  const seats = createSeats(storage);
  const overlay = createOverlay(table.focus);
  /** @type {ReturnType<typeof visitRoom> | undefined} */
  let visit;

  const ownName = {
    get: () => store.state.settings.names[0] ?? "",
    /** @param {string} name */
    set: (name) => store.choose({ names: [name, ...store.state.settings.names.slice(1)] }),
  };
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
    ownName.set(name);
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
    if (room) visit = visitRoom({ room, creation, seats, overlay, ownName, go, store });
    else if (hash.startsWith("#room=")) {
      overlay.cover("mistyped", () =>
        messagePanel(words.cannotOpen, words.mistyped, [[words.ownRoom, go.lobby]]),
      );
    } else {
      const rules = query.game?.rules ?? store.state.settings.rules;
      const offered = { rules, name: ownName.get(), rooms: seats.all(), onCreate };
      overlay.cover("lobby", () => lobbyPanel(offered));
    }
  }

  const restore = store.override({
    newRound: async () => visit?.proposeRound() ?? false,
    openGame: () => visit?.showRoom(),
    autoplayLabel: words.flipForMe,
    noFinish: true,
    noEngine: true,
    secret: true,
  });
  follow(location.hash);
  return () => {
    restore();
    visit?.close();
    overlay.close();
  };
}
