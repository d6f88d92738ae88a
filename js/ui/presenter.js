// Shows each update as a scene: the cards open, the battle is judged, the pot moves.
import catalog from "#catalog";
import { eventOf } from "../engine/updates.js";
import { announce } from "./announcer.js";
import { standardFace } from "./cards.js";
import { find, nextTask, write } from "./dom.js";
import { drawResult } from "./result.js";
import { describe, loadingLine, statusLine } from "./story.js";
import { tableWords } from "./words.js";

/** @param {Parts} parts */
export function runPresenter({ store, table, motion, sound }) {
  /** @type {Update[]} The first is on stage. */
  const scenes = [];
  /** @type {Update | undefined} The one that the status line is about. */
  let prompted;
  let tapWaited = false;

  /** @param {Update} update A scene can outlast its game, and the modes that came with it. */
  const isCurrent = ({ view }) => view.id === store.state.update?.view.id;
  /** @type {(update: Update) => Overrides} */
  const overridesFor = (update) => (isCurrent(update) ? store.state.overrides : {});
  /** @param {Update} update */
  const drawCards = (update) =>
    table.drawCards(update.view, overridesFor(update).face ?? standardFace);

  /** @type {(update: Update, previous?: Update) => Promise<void>} */
  async function play(update, previous) {
    const { view } = update;
    // A tap, a pause or a lost connection: no card has moved.
    if (view === previous?.view && !update.events.length) {
      for (const seat of table.seats) seat.drawDeck(update);
      return drawPrompts(update, previous);
    }
    const take = eventOf(update, "take");
    const war = eventOf(update, "war");
    const reveal = eventOf(update, "reveal");
    motion.begin(update.speed ?? store.state.settings.speed);
    if (update.events.length) await nextTask();
    table.drawFrame(update, overridesFor(update).title);

    const judging = take ? beforeTake(update, take) : update;
    if (eventOf(update, "commit")) sound("slide");
    if (reveal) await openCards(judging, Math.max(...reveal.plays.map(({ down }) => down)));
    // Measured before anything is drawn, while the layout is still known.
    const collect = take && motion.planCollection(table.seats[take.seat - 1]);
    const told = store.state.autoplay ? ["war", "over"] : undefined;
    announce(describe(update, overridesFor(update), told));
    drawCards(update);
    table.drawCounts(judging);
    table.drawMarks(update);
    if (!view.result) drawResult(update, {});
    drawPrompts(update, previous);

    if (update.dealt) {
      sound("shuffle");
      await motion.deal();
    }
    if (war) {
      sound("war");
      await motion.declareWar(tableWords.war(war.depth), war.depth);
    }
    if (collect) {
      sound("take");
      await nextTask();
      await collect();
      table.drawCounts(update);
    }
    if (eventOf(update, "over")) {
      if (reveal || take) await motion.wait(650);
      sound("over");
    }
    drawResult(update, overridesFor(update));
  }

  /** @type {(update: Update, previous?: Update) => void} */
  function drawPrompts(update, previous) {
    const overrides = overridesFor(update);
    table.drawControls(update, store.state.settings.keys);
    overrides.draw?.(update);
    prompted = update;
    const status = drawStatus(update);
    // A stop or a restart has no event of its own to be announced by.
    if (previous?.view.id === update.view.id && whyStill(update) !== whyStill(previous))
      announce(status);
  }

  /** @param {Update} update */
  function drawStatus(update) {
    const loading = loadingLine(update, store.state.engine);
    const status = loading ?? statusLine(update, overridesFor(update));
    write(find("#status"), status);
    const tapWaits = Boolean(loading && update.pending.length);
    if (tapWaits && !tapWaited) announce(status);
    tapWaited = tapWaits;
    return status;
  }

  /** @type {(judging: Update, faceDown: number) => Promise<void>} */
  async function openCards(judging, faceDown) {
    const times = overridesFor(judging).reveal ?? catalog.animation.reveal;
    const reveal = motion.planReveal(times, faceDown);
    const changes = drawCards(judging);
    // Until the cards are seen, nothing may give away who has won.
    const seats = judging.view.seats.map((seat, index) => ({
      ...seat,
      fighting: changes[index].added.length > 0,
    }));
    const unjudged = { ...judging, view: { ...judging.view, seats, war: 0 } };
    table.drawCounts(unjudged);
    table.drawMarks(unjudged);
    sound("turn");
    await reveal(changes);
  }

  async function playAll() {
    for (let previous = store.state.shown; scenes.length; previous = scenes.shift()) {
      const scene = play(scenes[0], previous);
      if (scenes.slice(1).some(isUrgent)) motion.hurry();
      await scene.catch(reportError);
      if (scenes.length === 1 && isCurrent(scenes[0])) store.set({ shown: scenes[0] });
    }
  }

  /** @param {Update} update Another player's commit or presence can wait for the scene to end. */
  const isUrgent = (update) =>
    update.pending.length > 0 ||
    update.paused ||
    update.view.id !== scenes[0].view.id ||
    update.events.some(({ type }) => type !== "commit" && type !== "race");

  store.watch(["update"], ({ update }) => {
    if (!update) motion.hurry();
    else if (scenes.push(update) === 1) playAll();
    else if (isUrgent(update)) motion.hurry();
  });
  store.watch(
    ["settings"],
    ({ shown }) => shown && !scenes.length && drawPrompts({ ...shown, events: [] }),
  );
  store.watch(["engine"], () => prompted?.needsEngine && drawStatus(prompted));
  find(".felt").addEventListener("pointerdown", () => scenes[0]?.dealt && motion.hurry());
}

/** @param {Update} update */
const whyStill = ({ blocked, paused }) => blocked || paused;

/**
 * The table as it was just before the pot went to its winner.
 * @type {(update: Update, take: TakeEvent) => Update}
 */
function beforeTake(update, take) {
  const seats = update.view.seats.map((seat) =>
    seat.seat === take.seat ? { ...seat, count: take.before } : seat,
  );
  return { ...update, view: { ...update.view, seats, pot: take.cards, taken: null } };
}
