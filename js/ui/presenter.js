// Shows each update as a scene: the cards open, the battle is judged, the pot moves.
import { announce } from "./announcer.js";
import { standardFace } from "./cards.js";
import { breathe, find, write } from "./dom.js";
import { drawResult } from "./result.js";
import { retell, statusLine } from "./story.js";
import { tableWords } from "./words.js";

/** @typedef {import("../types/link").Update} Update */
/** @typedef {import("../types/engine").GameEvent} GameEvent */

/**
 * @template {GameEvent["type"]} Type
 * @param {Update} update
 * @param {Type} type
 * @returns {Extract<GameEvent, {type: Type}> | undefined}
 */
export const eventOf = (update, type) =>
  /** @type {any} */ (update.events.find((event) => event.type === type));

/**
 * @param {object} parts
 * @param {import("./table.js").Table} parts.table
 * @param {import("./motion.js").Motion} parts.motion
 * @param {(name: string) => void} parts.sound
 * @param {() => boolean} parts.showKeys
 * @param {() => boolean} parts.terse Whether to announce only wars and the result.
 * @param {() => import("../types/link").Tutor | undefined} parts.tutor
 * @param {(update: Update) => void} parts.onShown The scene is over, or its slap window is open.
 */
export function createPresenter({ table, motion, sound, showKeys, terse, tutor, onShown }) {
  /** @type {Update[]} The first is on stage. */
  const scenes = [];
  /** @type {Update | undefined} */
  let previous;
  let slaps = "";
  /** @type {[import("../types/engine").View["trail"], string[]] | undefined} */
  let slappedTrail;

  /** @type {import("./field.js").Face} */
  const face = (card, view) => (view.learn && tutor()?.face(card, view)) || standardFace(card);

  /** @param {Update} update */
  async function play(update) {
    const { view } = update;
    if (view === previous?.view && !update.events.length) return acknowledge(update);
    const slapping = view.rules.slap !== "none";
    const take = eventOf(update, "take");
    const slap = eventOf(update, "slap");
    const war = eventOf(update, "war");
    // A race is fair online only if everyone's cards take the same time to open.
    motion.begin(update.room && slapping ? 1 : undefined);
    if (update.events.length) await breathe();
    table.drawFrame(update);
    if (view.id !== previous?.view.id || view.step !== previous.view.step) {
      if (!slap) slaps = "";
      if (!take) slappedTrail = undefined;
    }
    if (slap) slaps = "";
    slaps = [slaps, retell(update, ["slap", "race"])].filter(Boolean).join(" ");
    // The engine empties the trail at a good slap. It stays up here, to show what was slapped.
    if (slap?.good && previous) slappedTrail = [previous.view.trail, slap.cards];

    const judging = take ? beforeTake(update, take) : update;
    if (eventOf(update, "commit")) sound("slide");
    if (eventOf(update, "reveal")) await openCards(judging, slapping);
    // Measured before anything is drawn, while the layout is still known.
    const collect = take && motion.planCollection(table.seats[take.seat - 1]);
    announce(retell(update, terse() ? ["war", "over"] : undefined));
    table.drawCards(view, face);
    table.drawCounts(judging);
    table.drawMarks(update);
    table.drawTrail(...(slappedTrail ?? [view.trail, []]));
    if (!view.result) drawResult(update);
    drawPrompts(update);
    if (view.phase === "slap") onShown(update);

    if (update.dealt) {
      sound("shuffle");
      await motion.deal();
    }
    if (slap) sound(slap.good ? "slap" : "miss");
    if (slap?.paid) motion.pay(table.seats[slap.seat - 1], table.seats[(slap.to ?? 0) - 1]);
    if (war) {
      sound("war");
      await motion.declareWar(tableWords.war(war.depth), war.depth);
    }
    if (collect) {
      sound("take");
      await breathe();
      await collect();
      table.drawCounts(update);
    }
    if (eventOf(update, "over")) {
      if (eventOf(update, "reveal") || take) await motion.wait(650);
      sound("over");
    }
    drawResult(update);
    conclude(update);
  }

  /** @param {Update} update A tap, a pause or a lost connection: no card has moved. */
  function acknowledge(update) {
    for (const seat of table.seats) seat.drawDeck(update);
    drawPrompts(update);
    conclude(update);
  }

  /** @param {Update} update */
  function drawPrompts(update) {
    table.drawControls(update, showKeys());
    const status = statusLine(update, slaps);
    write(find("#status"), status);
    // A stop or a restart has no event of its own to be announced by.
    if (previous?.view.id === update.view.id && halt(update) !== halt(previous)) announce(status);
    tutor()?.draw(update);
  }

  /** @param {Update} update */
  function conclude(update) {
    previous = update;
    if (scenes.length === 1) onShown(update);
  }

  /** @type {(judging: Update, brisk: boolean) => Promise<void>} */
  async function openCards(judging, brisk) {
    const reveal = motion.planReveal(brisk);
    const changes = table.drawCards(judging.view, face);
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
    while (scenes.length) {
      const scene = play(scenes[0]);
      if (scenes.slice(1).some(isUrgent)) motion.hurry();
      await scene.catch(reportError);
      scenes.shift();
    }
  }

  /** @param {Update} update Another player's commit or presence can wait for the scene to end. */
  const isUrgent = (update) =>
    update.pending.length > 0 ||
    update.paused ||
    update.view.id !== scenes[0].view.id ||
    update.events.some(({ type }) => type !== "commit" && type !== "race");

  return {
    /** @param {Update} update */
    show(update) {
      if (scenes.push(update) === 1) playAll();
      else if (isUrgent(update)) motion.hurry();
    },

    skipDeal() {
      if (scenes[0]?.dealt) motion.hurry();
    },

    redraw() {
      if (previous && !scenes.length) table.drawControls(previous, showKeys());
    },
  };
}

/** @param {Update} update */
const halt = ({ room, paused }) => room?.stopped || paused;

/**
 * The table as it was just before the pot went to its winner.
 * @type {(update: Update, take: Extract<GameEvent, {type: "take"}>) => Update}
 */
function beforeTake(update, take) {
  const seats = update.view.seats.map((seat) =>
    seat.seat === take.seat ? { ...seat, count: take.before } : seat,
  );
  return { ...update, view: { ...update.view, seats, pot: take.cards, taken: null } };
}
