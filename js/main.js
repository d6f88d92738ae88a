// Wiring only. Data goes one way: tap → link → engine → save → view and events → screen.
import { createAutoplay } from "./app/autoplay.js";
import { createControls } from "./app/controls.js";
import { embed } from "./app/embedded.js";
import { createHands } from "./app/hands.js";
import { createSession } from "./app/session.js";
import { readQuery } from "./host/address.js";
import { askToKeepStorage, createOffline } from "./host/offline.js";
import { createSettings } from "./host/settings.js";
import { createSound } from "./host/sound.js";
import { createStorage } from "./host/storage.js";
import { allowSleep, stayAwake } from "./host/wake.js";
import { createEngine } from "./link/engine.js";
import { preloadCourts } from "./ui/cards.js";
import { anyDialogOpen, notify, setUpDialogs } from "./ui/dialogs.js";
import { breathe, find } from "./ui/dom.js";
import { drawLoading, drawOfflineReady } from "./ui/loading.js";
import { createMotion } from "./ui/motion.js";
import { createPresenter } from "./ui/presenter.js";
import { createTable } from "./ui/table.js";
import { noticeWords } from "./ui/words.js";

const query = readQuery(location.search);
const storage = createStorage(() => notify(noticeWords.noStorage));
const settings = createSettings(storage, query.slot);
const { values } = settings;
const engine = createEngine("war.engine.commands");
const sound = createSound(() => (values.learn ? values.learnSound : values.sound));
const link = () => session.link;
const lookingAway = () => document.hidden || anyDialogOpen();

/** @type {import("./types/link").Tutor | undefined} */
let tutor;
let awake = !query.embed;

const input = createHands({ link, keysOn: () => values.keys, hurry: () => motion.hurry() });
const table = createTable(input.hands);
const motion = createMotion(table, () => values.speed);
const autoplay = createAutoplay({
  link,
  settings,
  held: lookingAway,
  onToggle: () => controls.draw(),
});
const presenter = createPresenter({
  table,
  motion,
  sound,
  showKeys: () => values.keys,
  terse: () => autoplay.on,
  tutor: () => tutor,
  onShown(update) {
    link()?.shown(update.view);
    autoplay.shown(update);
    reportToHost?.(update);
  },
});
const session = createSession({
  query,
  engine,
  storage,
  settings,
  publish,
  prepare,
  focusTable: table.focus,
});
const offline = createOffline({
  onReady: (first) => drawOfflineReady(first && !query.embed),
  onUpdate() {
    const offer = { label: noticeWords.updateNow, act: () => offline.update("aloud") };
    if (!query.embed && !values.learn) notify(noticeWords.update, offer);
  },
  onOthersOpen: () => notify(noticeWords.othersOpen),
});
const controls = createControls({
  session,
  settings,
  engine,
  autoplay,
  focusTable: table.focus,
  onNewRound: () => offline.update("quietly"),
});
const reportToHost = query.embed
  ? embed({ slot: query.slot, wake, newRound: () => session.newRound(false) })
  : undefined;

/** @param {import("./types/link").Update | undefined} update */
function publish(update) {
  for (const part of [input, autoplay, controls]) part.follow(update);
  if (!update || update.room) reportToHost?.(undefined);
  if (!update) return;
  presenter.show(update);
  if (update.room) preloadCourts();
  if (update.view.result) allowSleep();
  else if (update.events.length) stayAwake();
  // Some browsers ask the player, so this waits for a game that is worth keeping.
  const worthKeeping = update.view.battles === 5 && update.events.length && !update.room;
  if (worthKeeping && !query.embed) askToKeepStorage();
}

/** @param {boolean} learn */
async function prepare(learn) {
  tutor?.close();
  tutor = undefined;
  startPython();
  if (!learn) return;
  const { createTutor } = await import("./learn/index.js");
  if (values.learn) tutor ??= createTutor({ table, sound, settings, session, controls });
}

function startPython() {
  const needed = values.mode !== "online";
  if (needed && awake && engine.status.state === "asleep") engine.start();
  drawLoading(engine.status, needed);
}

function wake() {
  if (awake) return;
  awake = true;
  startPython();
}

function followAttention() {
  link()?.lookAway(lookingAway());
  autoplay.schedule();
}

engine.onStatus((status) => {
  drawLoading(status, values.mode !== "online");
  if (status.kept) preloadCourts().then(offline.start);
});
settings.watch(() => {
  controls.draw();
  presenter.redraw();
});
setUpDialogs(followAttention);
document.addEventListener("visibilitychange", followAttention);
find(".felt").addEventListener("pointerdown", () => presenter.skipDeal());
if (!("tooOld" in document.documentElement.dataset)) breathe().then(session.start);
