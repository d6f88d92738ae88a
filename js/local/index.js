// Play on this device, against the computer or together.
/** @import {DealName} from "../types/contract" */
/** @import {Context, Mount} from "../types/shell" */
/** @import {LocalLink} from "./link.js" */
import { addressOf, dropGameFromAddress } from "../browser/address.js";
import { askToKeepStorage } from "../browser/offline.js";
import { confirm, offerText } from "../ui/dialogs.js";
import { nextTask, onClick } from "../ui/dom.js";
import { controlWords, noticeWords } from "../ui/words.js";
import { createLocalLink } from "./link.js";
import { inProgress, readRecord } from "./saved-game.js";
import { saveName, setupOf } from "./setups.js";

// Some browsers ask the player before they promise to keep storage, so wait for a game worth it.
const BATTLES_WORTH_KEEPING = 5;

/** @returns {Mount} */
export function createLocalMode() {
  /** @type {Record<string, LocalLink>} They outlive a visit, to finish what was asked of them. */
  const links = {};

  return (context) => {
    const { store, engine, query, mode, wanted } = context;
    const name = saveName(mode, query.slot);
    links[name] ??= createLocalLink(context, {
      name,
      usual: setupOf(mode, store.state.settings),
      pace: () => ({ level: store.state.settings.level, slap_time: store.state.settings.slapTime }),
      publish: (update) => store.state.link === links[name] && store.set({ update }),
      onFault: ({ code, message = code }) => store.notify(noticeWords.saves[code] ?? message),
    });
    const link = links[name];
    const setup = () => setupOf(mode, store.state.settings, store.state.update?.view);
    const replays = () => store.state.update?.replays;
    /** @param {DealName} [game] A host page will load the same address again. */
    const deal = (game) =>
      link.deal(
        { ...setup(), ...game },
        { query: query.embed ? link.saved.record?.link : undefined },
      );

    /** @param {boolean} askFirst */
    async function newRound(askFirst) {
      const asks = askFirst && inProgress(link.saved.record);
      if (asks && !(await confirm(controlWords.newRound))) return false;
      await deal();
      return true;
    }

    store.set({ link });
    if (wanted === "query") applyQuery(context, link);
    else if (wanted) deal(wanted);
    else link.open();

    addEventListener("storage", link.saved.catchUp);
    const undo = [
      store.override({ newRound }),
      store.watch(
        ["dormant"],
        ({ dormant, engine: { state } }) => dormant || state !== "asleep" || engine.start(),
      ),
      store.watch(["away", "engine"], ({ away, engine }) =>
        link.lookAway(away || engine.state === "failed"),
      ),
      store.watch(["shown"], ({ shown }) => {
        if (shown) link.shown(shown.view);
        const worthKeeping = shown?.view.battles === BATTLES_WORTH_KEEPING && shown.events.length;
        if (worthKeeping && !query.embed) askToKeepStorage();
      }),
      store.watch(["settings"], ({ settings }, { settings: before }) => {
        if (settings.level !== before.level || settings.slapTime !== before.slapTime) link.open();
      }),
      onClick("replay", () => deal(replays()?.same)),
      onClick("swap", () => deal(replays()?.swapped)),
      onClick("share-deal", () =>
        offerText(controlWords.shareDeal, addressOf(setup(), { ...replays()?.same })),
      ),
    ];
    return () => {
      for (const each of undo) each();
      removeEventListener("storage", link.saved.catchUp);
      link.lookAway(true);
    };
  };
}

/** @type {(context: Context, link: LocalLink) => Promise<void>} A query's game is offered once. */
async function applyQuery({ store, storage, query, mode }, link) {
  const { signature, ...game } = query.game ?? {};
  const stored = readRecord(storage, saveName(mode, query.slot));
  if (!signature || (typeof stored === "object" && stored.link === signature)) await link.open();
  else {
    await link.deal(
      { ...setupOf(mode, store.state.settings), ...game },
      {
        query: signature,
        async approve() {
          // The host page will load the same address again.
          if (query.embed) link.saved.amend({ link: signature });
          return store.state.link === link && confirm(controlWords.replace);
        },
        onRefusal: ({ message = "" }) => store.notify(noticeWords.badAddress(message)),
      },
    );
  }
  if (!query.embed) nextTask().then(dropGameFromAddress);
}
