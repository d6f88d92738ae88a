// Play on this device, against the computer or together.

import * as ask from "#words/ask";
import * as notices from "#words/notices";
import * as story from "#words/story";
import { addressOf, dropGameFromAddress } from "../browser/address.js";
import { askToKeepStorage } from "../browser/storage.js";
import { drawOpening } from "../engine/book.js";
import { confirm } from "../ui/dialogs.js";
import { nextTask, onClick } from "../ui/dom.js";
import { refusalText } from "../ui/refusals.js";
import { createLocalLink } from "./link.js";
import { linkLuck } from "./luck.js";
import { inProgress } from "./saved-game.js";
import { saveName, setupOf } from "./setups.js";

// Some browsers ask the player before they promise to keep storage, so ask once, and only
// for a game worth it.
const BATTLES_WORTH_KEEPING = 5;
/** @type {Record<string, string>} */
const SAVE_FAULTS = notices.saves;

/** @param {State} state */
const paceOf = ({ settings }) => ({ level: settings.level, slap_time: settings.slapTime });

/** @type {(store: Store, update: Update) => void} */
function publish(store, update) {
  const failed = store.state.engine.state === "failed";
  store.set({ update: { ...update, blocked: failed ? story.stopped : undefined } });
}

/** @type {(store: Store) => Promise<void>} An embed fetches nothing for a reader who scrolls past. */
const awake = (store) =>
  new Promise((resolve) => store.watch(["dormant"], ({ dormant }) => dormant || resolve()));

/** @type {(context: Context, links: Record<string, LocalLink>) => () => void} */
export function mount(context, links) {
  const { store, engine, query, mode, wanted, signal } = context;
  const name = saveName(mode, query.slot);
  const setup = () => setupOf(mode, store.state.settings, store.state.update?.view);
  links[name] ??= createLocalLink(context, {
    name,
    usual: setup(),
    pace: () => paceOf(store.state),
    drawOpening: () => awake(store).then(drawOpening),
    publish: (update) => store.state.link === links[name] && publish(store, update),
    onFault: async (fault) => store.notify(SAVE_FAULTS[fault.code] ?? (await refusalText(fault))),
  });
  const link = links[name];
  const { saved } = link;

  /** @param {DealName} [game] */
  function deal(game) {
    if (!query.embed) dropGameFromAddress(); // Even if Python has yet to deal its game.
    // A host page will load the same address again, and that must not deal again.
    const applied = query.embed ? saved.record?.link : undefined;
    return link.deal({ ...setup(), ...game }, { query: applied });
  }

  /** @param {boolean} askFirst */
  async function newRound(askFirst) {
    const yes = !askFirst || !inProgress(saved.record) || (await confirm(ask.newRound));
    if (yes) await deal();
    return yes;
  }

  /** @type {Watcher} */
  function follow({ shown, away, incomplete, dormant, settings, engine: status }) {
    if (!dormant && status.state === "asleep") engine.start();
    link.lookAway(away || incomplete || status.state === "failed");
    const { update, engine: now } = store.state;
    if (update && Boolean(update.blocked) !== (now.state === "failed"))
      publish(store, { ...update, events: [], dealt: false });
    if (shown) link.shown(shown.view);
    const worthKeeping = shown?.view.battles === BATTLES_WORTH_KEEPING && shown.events.length;
    if (worthKeeping && !query.embed && !settings.askedToKeep) {
      store.choose({ askedToKeep: true });
      askToKeepStorage();
    }
  }

  /** @type {Watcher} */
  const retime = (now, before) =>
    JSON.stringify(paceOf(now)) !== JSON.stringify(paceOf(before)) && link.open();

  store.set({ link });
  if (wanted === "query") applyQuery(context, link, setup());
  else if (wanted) deal(wanted);
  else link.open();

  const replays = () => store.state.update?.replays;
  const share = () => context.session.offerDeal(addressOf(setup(), { ...replays()?.same }));
  onClick("replay", () => deal(replays()?.same), signal);
  onClick("swap", () => deal(replays()?.swapped), signal);
  onClick("share-deal", share, signal);
  linkLuck(context);
  addEventListener("storage", saved.catchUp, { signal });
  const wasCutOff = () => ["download", "stalled"].includes(store.state.engine.cause ?? "");
  addEventListener("online", () => wasCutOff() && engine.start(), { signal });
  store.override({ newRound }, signal);
  store.watch(["shown", "away", "incomplete", "dormant", "engine"], follow, signal);
  store.watch(["settings"], retime, signal);
  if (!mode.learn && !query.embed) fetchRecords(context, name);
  return () => link.lookAway(true);
}

/** @type {(context: Context, name: string) => Promise<void>} Not in the way of the first flip. */
async function fetchRecords(context, name) {
  const { store, signal } = context;
  await new Promise((resolve) => {
    /** @param {State} state */
    const isDue = ({ engine, away, update }) =>
      engine.state === "ready" || away || (update?.view.battles ?? 0) > 1;
    store.watch(["engine", "away", "update"], (state) => isDue(state) && resolve(state), signal);
  });
  // Without them the game plays as well, so the player is not told.
  const records = await import("../records/index.js").catch(() => undefined);
  if (!signal.aborted) records?.keepRecords(context, name);
}

/** @type {(context: Context, link: LocalLink, usual: Setup) => Promise<void>} */
async function applyQuery({ store, query, mode, signal }, link, usual) {
  const { signature, ...game } = query.game ?? {};
  async function approve() {
    if (query.embed) link.saved.amend({ link: signature }); // A no must hold for the next load.
    return !signal.aborted && confirm(mode.learn ? ask.replaceLearn : ask.replace);
  }
  /** @type {OnFault} */
  const onRefusal = async (fault) =>
    store.notify(notices.badAddress({ why: await refusalText(fault) }));

  link.saved.catchUp();
  const { record } = link.saved;
  // Whoever opens a finished game's link again wants to play. An embed is only being reloaded.
  const resumes = signature === record?.link && (query.embed || !record?.view?.result);
  if (!signature || resumes) link.open();
  else await link.deal({ ...usual, ...game }, { query: signature, approve, onRefusal });
  if (!query.embed) nextTask().then(dropGameFromAddress);
}
