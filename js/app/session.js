// Which game is on the table: the mode, its save or its room, and the link that asked for it.
import catalog from "#catalog";
import site from "#site";
import { dropGameFromAddress, editAddress, updateInAddress } from "../host/address.js";
import { rulesOf } from "../host/options.js";
import { createLocalLink } from "../link/local.js";
import { inProgress } from "../link/progress.js";
import { saveSlot } from "../link/saves.js";
import { ask, notify } from "../ui/dialogs.js";
import { breathe } from "../ui/dom.js";
import { controlWords, noticeWords } from "../ui/words.js";

/** @typedef {import("../types/engine").Setup} Setup */
/** @typedef {import("../types/link").Update} Update */

const ALL_SEATS = /** @type {number[]} */ (catalog.options.players).at(-1) ?? 0;

/**
 * @param {object} parts
 * @param {import("../host/address.js").Query} parts.query
 * @param {import("../link/engine.js").Engine} parts.engine
 * @param {import("../host/storage.js").Store} parts.storage
 * @param {import("../host/settings.js").Settings} parts.settings
 * @param {(update: Update | undefined) => void} parts.publish Nothing, while in the online lobby.
 * @param {(learn: boolean) => Promise<void> | void} parts.prepare Readies the table for a mode.
 * @param {() => void} parts.focusTable
 */
export function createSession({ query, engine, storage, settings, publish, prepare, focusTable }) {
  const { values } = settings;
  /** @type {import("../link/local.js").LocalLink | undefined} */
  let local;
  /** @type {import("../online/index.js").Online | undefined} */
  let online;
  let openings = 0;

  /** @type {(mode: string, learn: boolean) => import("../link/saves.js").SaveSlot} */
  const slotFor = (mode, learn) =>
    saveSlot(storage, `${learn ? "learn-" : ""}${mode}${query.slot && `@${query.slot}`}`);

  /** Every seat that a game could have, as the mode and the remembered names fill them. */
  const usualSeats = () =>
    Array.from({ length: ALL_SEATS }, (_, index) => {
      const computer = values.mode === "computer" && index > 0;
      return { name: computer ? "" : (values.names[index] ?? ""), computer };
    });

  /** @returns {Setup} */
  const usualSetup = () => ({
    rules: values.learn ? rulesOf(catalog.learn) : values.rules,
    seats: usualSeats(),
    learn: values.learn,
  });

  /** @returns {Setup} */
  function currentSetup() {
    if (!local) return usualSetup();
    const { rules, learn, seats } = local.view;
    const sitting = seats.map(({ name, computer }) => ({ name, computer }));
    return { rules, learn, seats: [...sitting, ...usualSeats().slice(sitting.length)] };
  }

  /**
   * Clears the table for a mode. Gives its link, unopened, unless the mode is online or the
   * player has moved on meanwhile.
   * @type {(mode: string, learn: boolean) => Promise<typeof local>}
   */
  async function enter(mode, learn) {
    openings += 1;
    const opening = openings;
    (local ?? online)?.close();
    local = online = undefined;
    const changed = mode !== values.mode || learn !== values.learn;
    if (changed) settings.change({ mode, learn });
    updateInAddress("mode", mode);
    editAddress(({ searchParams }) => {
      if (learn) searchParams.set("learn", "1");
      else if (searchParams.has("learn")) searchParams.delete("learn");
    });
    if (mode !== "online") editAddress((url) => url.hash && Object.assign(url, { hash: "" }));
    try {
      const [lobby] = await Promise.all([
        mode === "online" ? import("../online/index.js") : undefined,
        prepare(learn),
      ]);
      if (opening !== openings) return undefined;
      online = lobby?.openOnline({
        storage,
        settings,
        rules: query.game?.rules ?? values.rules,
        publish,
        playLocally: () => switchTo("computer"),
        focusTable,
      });
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      notify(noticeWords.notLoaded);
    }
    if (mode === "online") return undefined;
    local = createLocalLink({
      engine,
      slot: slotFor(mode, learn),
      usual: usualSetup(),
      pace: () => ({ level: values.level, slap_time: values.slapTime }),
      publish,
      onSaveFault: (fault) => notify(noticeWords[fault]),
    });
    return local;
  }

  /** @type {(link: import("../link/local.js").LocalLink) => Promise<void>} */
  async function applyQuery(link) {
    if (!query.game || link.appliedLink === query.game.signature) await link.open();
    else {
      const { signature, ...game } = query.game;
      const setup = { ...game, seats: usualSeats(), learn: values.learn };
      const approve = () => ask(controlWords.replace);
      const refusal = await link.deal(setup, { link: signature, approve, quietly: true });
      if (refusal) notify(noticeWords.badLink(refusal));
      // The host page will load the same address again.
      else if (query.embed) link.markApplied(signature);
    }
    if (!query.embed) breathe().then(dropGameFromAddress);
  }

  /** @param {Setup} setup */
  async function deal(setup) {
    const refusal = await local?.deal(setup, { link: query.embed ? local.appliedLink : undefined });
    if (refusal) notify(refusal);
  }

  /** @type {(mode: string, learn?: boolean) => Promise<void>} */
  async function switchTo(mode, learn = false) {
    (await enter(mode, learn))?.open();
  }

  const invited = () => Boolean(site.roomsUrl) && location.hash.startsWith("#room=");
  addEventListener("hashchange", () => invited() && enter("online", false));

  return {
    get link() {
      return local ?? online?.link;
    },
    get online() {
      return online;
    },
    currentSetup,
    switchTo,

    async start() {
      for (const fault of query.faults) notify(noticeWords.badLink(noticeWords.badValue(fault)));
      if (query.level) settings.change({ level: query.level });
      // A visit without an invitation lands on a table, not in the lobby.
      const remembered = values.mode === "online" ? "computer" : values.mode;
      let mode = location.hash.startsWith("#room=") ? "online" : (query.mode ?? remembered);
      if (mode === "online" && !site.roomsUrl) {
        notify(noticeWords.noOnline);
        mode = remembered;
      }
      const link = await enter(mode, mode !== "online" && (query.learn ?? values.learn));
      if (link) await applyQuery(link);
    },

    /** @param {boolean} askFirst Gives whether a round was started. */
    async newRound(askFirst) {
      online?.proposeRound();
      const link = local;
      if (!link) return false;
      if (askFirst && inProgress(link.view) && !(await ask(controlWords.newRound))) return false;
      if (link === local) await deal(currentSetup());
      return true;
    },

    /** @param {import("../types/engine").DealName} name */
    replay: (name) => deal({ ...currentSetup(), ...name }),

    /** @param {Setup} setup From the New game sheet. Gives whether it was dealt. */
    async startGame(setup) {
      const mode = setup.seats.some(({ computer }) => computer) ? "computer" : "same-device";
      const replaced = slotFor(mode, setup.learn).read();
      const atStake = typeof replaced === "object" && inProgress(replaced.view);
      if (atStake && !(await ask(controlWords.replace))) return false;
      const names = usualSeats().map((_, index) => {
        const seat = setup.seats[index];
        return seat && !seat.computer ? seat.name : (values.names[index] ?? "");
      });
      settings.change({ names, ...(setup.learn ? {} : { rules: setup.rules }) });
      if (await enter(mode, setup.learn)) deal(setup);
      return true;
    },

    retime: () => local?.retime(),
  };
}

/** @typedef {ReturnType<typeof createSession>} Session */
