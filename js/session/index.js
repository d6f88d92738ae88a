// Which modes are at the table. Only this folder chooses between them.
import site from "#site";
import * as ask from "#words/ask";
import * as boot from "#words/boot";
import * as words from "#words/notices";
import {
  editAddress,
  goToRoom,
  ownQuery,
  tidiedAddress,
  updateInAddress,
} from "../browser/address.js";
import { mount as mountLocal } from "../local/index.js";
import { inProgress, readRecord } from "../local/saved-game.js";
import { saveName, setupOf } from "../local/setups.js";
import { closeDialogs, confirm } from "../ui/dialogs.js";
import { findAll, nextTask, onClick } from "../ui/dom.js";
import { badValueText } from "../ui/refusals.js";
import { focusDialogBodies } from "./dialog-focus.js";
import { createDialogFetcher, offerReload, sayIfSlow } from "./fetching.js";
import { runMenuRows } from "./menu-rows.js";
import { createMounter } from "./mounting.js";
import { runRadios } from "./radios.js";
import { dealNewRound, followNotices, noticesOfThisGame } from "./stale-notices.js";
import { runSwatches } from "./swatches.js";

const USUAL_MODE = { name: "computer", learn: false };
const PASSING = [words.coming, words.notLoaded, words.notStarted, boot.unreachable];

/** @type {(parts: Parts, onNewRound: () => void, fetchSlaps: () => Promise<void>) => Promise<void>} */
export async function runSession(parts, onNewRound, fetchSlaps) {
  const { store, engine, storage, query } = parts;
  /** @type {Record<string, LocalLink>} They outlive a visit, to finish what was asked of them. */
  const links = {};
  /** @type {{mount: Mount}} */
  const local = { mount: (context) => mountLocal(context, links) };
  const session = { switchTo, leaveLearn, chooseGame, newRound, offerDeal };
  const replace = createMounter();
  const dialogs = createDialogFetcher(store);
  const notices = followNotices(store);
  /** @type {Mode | undefined} */
  let asked;
  /** @type {Mode} What Back from a room returns to. */
  let outsideRoom = { name: "online", learn: false };
  let slow = 0;
  /** @type {ReturnType<typeof import("./sheet.js").createSheet> | undefined} */
  let openSheet;

  /** A room's race does not wait for one player's script. */
  const fetchOnline = async () =>
    (await Promise.all([import("../online/index.js"), fetchSlaps()]))[0];

  /** @type {(mode: Mode, wanted?: Context["wanted"]) => Promise<void>} */
  async function enter(mode, wanted) {
    asked = mode;
    dialogs.cancel();
    clearTimeout(slow);
    if (store.state.mode) slow = sayIfSlow(store);
    const modules = await Promise.all([
      ...(mode.learn ? [import("../learn/index.js")] : []),
      mode.name === "online" ? fetchOnline() : local,
    ]).catch(() => undefined);
    if (asked !== mode) return;
    clearTimeout(slow);
    store.dismiss(...PASSING);
    if (!modules) return fallBack(words.notLoaded, store.state.mode);
    if (store.state.mode) notices.changeMode(store.state.mode, mode);
    try {
      mount(modules, mode, wanted);
    } catch (error) {
      reportError(error);
      return fallBack(words.notStarted);
    }
    remember(mode);
  }

  /** @type {(modules: {mount: Mount}[], mode: Mode, wanted?: Context["wanted"]) => void} */
  function mount(modules, mode, wanted) {
    store.clearTable({ mode });
    const mounts = modules.map((each) => each.mount);
    replace(mounts, { ...parts, session, mode, wanted });
  }

  /** @type {(why: string, staying?: Mode) => void} */
  function fallBack(why, staying) {
    offerReload(store, why);
    if (staying) store.set({ mode: { ...staying } });
    else mount([local], USUAL_MODE);
  }

  /** @param {Mode} mode */
  function remember({ name, learn }) {
    const before = store.state.settings;
    if (learn && !before.learn) store.choose({ modeBeforeLearn: before.mode });
    store.choose({ mode: name, learn, ...(learn && { learnMode: name }) });
    if (name !== "online" && ownQuery().room !== undefined) goToRoom(undefined);
    if (ownQuery().room === undefined) outsideRoom = { name, learn };
    updateInAddress("mode", name);
    editAddress((url) => {
      if (learn) url.searchParams.set("learn", "1");
      else url.searchParams.delete("learn");
    });
  }

  /** @param {string} name */
  function switchTo(name) {
    return enter({ name, learn: false });
  }

  function leaveLearn() {
    const name = store.state.settings.modeBeforeLearn;
    return switchTo(name === "online" && !site.roomsUrl ? USUAL_MODE.name : name);
  }

  /** A half-played game goes on. Otherwise the sheet offers one like the last. */
  function enterLearn() {
    const { settings } = store.state;
    const games = [settings.learnMode, "computer", "same-device"].map((name) => {
      const mode = { name, learn: true };
      return { mode, record: readRecord(storage, saveName(mode, query.slot)) };
    });
    const halfPlayed = games.find(({ record }) => inProgress(record));
    if (halfPlayed) return enter(halfPlayed.mode);
    const [{ mode, record }] = games;
    const last = typeof record === "object" && record.view;
    return last ? showSheet(setupOf(mode, settings, last)) : showSheet(currentSetup(), "learn");
  }

  async function newRound() {
    if (await dealNewRound(store, true)) onNewRound();
  }

  function currentSetup() {
    const { mode = USUAL_MODE, settings, update } = store.state;
    return setupOf(mode, settings, mode.name === "online" ? undefined : update?.view);
  }

  /** @type {(setup?: Setup, variant?: string) => void} */
  function showSheet(setup, variant) {
    if (!store.state.overrides.proposing) engine.start();
    dialogs.open(({ createSheet }) => {
      openSheet ??= createSheet(parts, startGame);
      openSheet(setup ?? currentSetup(), variant);
    });
  }

  function chooseGame() {
    showSheet();
  }

  /** @param {string} link */
  function offerDeal(link) {
    dialogs.open(({ openDealDialog }) => openDealDialog(link));
  }

  /** @param {Setup} setup */
  async function startGame(setup) {
    const { seats, rules, learn } = setup;
    const name = seats.some(({ computer }) => computer) ? "computer" : "same-device";
    const mode = { name, learn };
    const replaced = readRecord(storage, saveName(mode, query.slot));
    const warning = learn ? ask.replaceLearn : ask.replace;
    if (inProgress(replaced) && !(await confirm(warning))) return closeDialogs();
    const names = [...store.state.settings.names];
    for (const [index, { name, computer }] of seats.entries()) {
      names[index] = computer ? (names[index] ?? "") : name;
    }
    store.choose(learn ? { names } : { names, rules });
    await enter(mode, setup);
    closeDialogs();
  }

  for (const name of ["new-round", "again"]) onClick(name, newRound);
  for (const name of ["choose-game", "new-game"]) onClick(name, chooseGame);
  onClick("kids", enterLearn);
  onClick("embed", () =>
    dialogs.open(({ openEmbedDialog }) => openEmbedDialog(currentSetup(), store.state)),
  );
  for (const name of ["replay", "swap"])
    onClick(name, () => store.dismiss(...noticesOfThisGame(store)));
  for (const part of findAll("[data-online]")) part.hidden = !site.roomsUrl;
  addEventListener("hashchange", () => {
    const atRoom = ownQuery().room !== undefined;
    if (atRoom && !site.roomsUrl) store.notify(words.noOnline);
    else if (atRoom || asked?.name === "online") {
      closeDialogs();
      enter(atRoom ? { name: "online", learn: false } : outsideRoom);
    }
  });
  runRadios(store, switchTo);
  focusDialogBodies("dialog");
  runMenuRows(store);
  runSwatches(store);

  await nextTask();
  editAddress((url) => {
    url.href = tidiedAddress().href;
  });
  for (const fault of query.faults)
    badValueText(fault).then((why) => store.notify(words.badAddress({ why })));
  if (query.level) store.choose({ level: query.level });
  if (query.seating) store.choose({ seating: query.seating });
  store.watch(["settings"], (now, before) => {
    const { seating } = now.settings;
    if (seating !== before.settings.seating) updateInAddress("seating", seating);
  });
  const { settings } = store.state;
  // A visit without an invitation lands on a table, not in the lobby.
  const remembered = settings.mode === "online" ? "computer" : settings.mode;
  let name = query.room !== undefined ? "online" : (query.mode ?? remembered);
  if (name === "online" && !site.roomsUrl) {
    store.notify(words.noOnline);
    name = remembered;
  }
  await enter({ name, learn: name !== "online" && (query.learn ?? settings.learn) }, "query");
  dialogs.fetchAhead();
}
