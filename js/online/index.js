// Online mode. The address says where we are: in the lobby, or at the room in its fragment.
import { editAddress } from "../host/address.js";
import { randomHex } from "../host/storage.js";
import { lobbyPanel, messagePanel } from "./panels.js";
import { createScreen } from "./screen.js";
import { createSeats } from "./seats.js";
import { visitRoom } from "./visit.js";
import { onlineWords as words } from "./words.js";

/**
 * @param {object} parts
 * @param {import("../host/storage.js").Store} parts.storage
 * @param {import("../host/settings.js").Settings} parts.settings
 * @param {import("../types/engine").Rules} parts.rules What the lobby offers first.
 * @param {(update: import("../types/link").Update | undefined) => void} parts.publish
 * @param {() => void} parts.playLocally
 * @param {() => void} parts.focusTable
 */
export function openOnline({ storage, settings, rules, publish, playLocally, focusTable }) {
  const seats = createSeats(storage);
  const screen = createScreen(focusTable);
  /** @type {ReturnType<typeof visitRoom> | undefined} */
  let visit;

  const ownName = {
    get: () => settings.values.names[0] ?? "",
    /** @param {string} name */
    set: (name) => settings.change({ names: [name, ...settings.values.names.slice(1)] }),
  };
  const go = { lobby: () => goTo(""), local: playLocally, again: () => follow(location.hash) };

  /** @type {(hash: string, creation?: object) => void} */
  function goTo(hash, creation) {
    editAddress((url) => {
      url.hash = hash;
    });
    follow(hash, creation);
  }

  /** @type {(chosen: import("../types/engine").Rules, name: string) => void} */
  function onCreate(chosen, name) {
    ownName.set(name);
    goTo(`#room=${randomHex(16)}`, { rules: chosen, name, slap_time: settings.values.slapTime });
  }

  /** @type {(hash: string, creation?: object) => void} */
  function follow(hash, creation) {
    visit?.close();
    visit = undefined;
    publish(undefined);
    // Chat apps sometimes take the full stop or bracket after a link along with it.
    const room = hash.toLowerCase().match(/^#room=([0-9a-f]{32})[.,;:!?)\]]*$/)?.[1];
    if (room) visit = visitRoom({ room, creation, seats, screen, ownName, go, publish });
    else if (hash.startsWith("#room=")) {
      screen.cover("mistyped", () =>
        messagePanel(words.cannotOpen, words.mistyped, [[words.ownRoom, go.lobby]]),
      );
    } else {
      const offered = { rules, name: ownName.get(), rooms: seats.all(), onCreate };
      screen.cover("lobby", () => lobbyPanel(offered));
    }
  }

  follow(location.hash);
  return {
    get link() {
      return visit?.link;
    },
    showRoom: () => visit?.showRoom(),
    proposeRound: () => visit?.proposeRound(),
    close() {
      visit?.close();
      screen.close();
    },
  };
}

/** @typedef {ReturnType<typeof openOnline>} Online */
