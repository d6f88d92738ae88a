// Shows each update in its turn: plans the way there, plays it, and says so in sound and words.
import catalog from "#catalog";
import { eventOf, momentOf } from "../engine/updates.js";
import { announce } from "./announcer.js";
import { standardFace } from "./cards.js";
import { nextTask } from "./dom.js";
import { plan } from "./plan.js";
import { createPlayer } from "./player.js";
import { sceneOf } from "./scene.js";
import {
  calloutOf,
  describe,
  forfeitLine,
  loadingLine,
  moodOf,
  newsLine,
  statusLine,
} from "./story.js";

// For the last step, which has no time of its own: a drawn card, or the rest of a hurried move.
const SETTLE_MS = 170;
// Whichever comes first leaves no doubt how the flip came out.
const TELLING = ["strike", "take", "war", "end", "rest"];
const SOUNDED = ["stake", "breath", "turn", "strike", "take", "war", "slap", "miss", "cheer"];

/** @param {Pick<Parts, "store" | "table" | "sound">} parts */
export function createPresenter({ store, table, sound }) {
  const reduced = matchMedia("(prefers-reduced-motion: reduce)");
  const player = createPlayer(show);
  /** @type {Update[]} The first is on stage. */
  const queue = [];
  /** @type {Update} The latest to have come on stage. */
  let staged = { view: catalog.opening, events: [], mine: [1], pending: [], paused: false };
  let scene = sceneOf(staged);
  /** @type {Update | undefined} The latest that the modes have drawn. */
  let prompted;
  /** What the update on stage has yet to announce. */
  let untold = "";
  let [turnedAt, tapWaited] = [-Infinity, false];

  /** A scene can outlast its game, and the modes that came with it. */
  const isCurrent = () => staged.view.id === store.state.update?.view.id;
  /** @returns {Overrides} */
  const overrides = () => (isCurrent() ? store.state.overrides : {});
  const speed = () => (document.hidden ? 0 : (staged.speed ?? store.state.settings.speed));

  /** @param {Motion} [motion] */
  function render(motion) {
    const { settings, engine, autoplay } = store.state;
    const { face = standardFace } = overrides();
    const look = { settings, engine, autoplay, overrides: overrides() };
    table.render(scene, { ...look, face: (card) => face(card, staged.view) }, motion);
  }

  /** @type {(step: Step, ms: number, skipped: Step[]) => void} */
  function show(step, ms, skipped) {
    scene = step.scene;
    if (step.name === "turn") turnedAt = performance.now();
    const rest = step.name === "rest" && speed() ? SETTLE_MS / speed() : 0;
    render(speed() ? { step, ms: ms || rest, still: reduced.matches } : undefined);
    if (scene.news === undefined && scene.update !== prompted) prompt();
    const heard = skipped.findLast(soundOf) ?? step;
    const name = soundOf(heard);
    if (name) sound(name, heard.strength || 1);
    const mayTell = !staged.view.result || step.name === "end" || step.name === "rest";
    if (mayTell && TELLING.includes(step.name)) {
      announce(untold);
      untold = "";
    }
  }

  /** @param {Step} step */
  function soundOf({ name }) {
    if (name === "end") return moodOf(staged, overrides());
    if (name === "deal") return "shuffle";
    if (name === "rest") return eventOf(staged, "take") && scene.callout ? "brink" : undefined;
    return SOUNDED.includes(name) ? name : undefined;
  }

  function prompt() {
    const [before, { update }] = [prompted, scene];
    prompted = update;
    overrides().draw?.(update);
    // A stop or a restart has no event of its own to be announced by.
    if (before?.view.id === update.view.id && whyStill(update) !== whyStill(before))
      announce(statusLine(update, overrides()));
    tellOfWait();
  }

  function tellOfWait() {
    const loading =
      scene.update.pending.length > 0 && loadingLine(scene.update, store.state.engine);
    if (loading && !tapWaited) announce(loading);
    tapWaited = Boolean(loading);
  }

  /** @param {Update} update */
  function play(update) {
    const before = scene;
    staged = update;
    const { reveal, cheer, noStrike, begin } = overrides();
    // A call-out stays as long as the cards that it is about.
    const sameMoment = momentOf(update.view) === momentOf(before.update.view);
    const after = sceneOf(update, sameMoment ? before.callout : calloutOf(update, overrides()));
    begin?.(update);
    const heard = store.state.autoplay ? ["war", "over"] : undefined;
    untold = describe(update, overrides(), heard, sameMoment ? undefined : after.callout);
    const [news, forfeits] = [newsLine(update, overrides()), forfeitLine(update)];
    const steps = plan(before, after, { reveal, cheer, noStrike, news, forfeits });
    if (steps.length === 1 && drawnIn(after) > drawnIn(before)) sound("slide");
    return player.play(steps, speed());
  }

  async function playAll() {
    for (; queue.length; queue.shift()) {
      // The engine's answer has been read and saved in this task, so the drawing has its own.
      if (queue[0].events.length) await nextTask();
      try {
        const played = play(queue[0]);
        if (queue.slice(1).some(isUrgent)) player.hurry();
        await played;
      } catch (error) {
        reportError(error);
      }
      if (queue.length === 1 && isCurrent()) store.set({ shown: staged });
    }
  }

  /** @param {Update} update Another player's commit or presence can wait for the scene to end. */
  const isUrgent = (update) =>
    update.pending.length > 0 ||
    update.paused ||
    update.view.id !== queue[0].view.id ||
    update.events.some(({ type }) => type !== "commit" && type !== "race");

  return {
    run() {
      store.watch(["update"], ({ update }) => {
        if (!update) player.hurry();
        else if (queue.push(update) === 1) playAll();
        else if (isUrgent(update)) player.hurry();
      });
      store.watch(["settings", "autoplay", "overrides"], (now, before) => {
        // Decks that were drawn before anything is mounted would take no tap.
        if (!prompted && now.overrides === before.overrides) return;
        // Until the next update, the modes on hand may be another game's.
        if (prompted && !isCurrent()) return;
        render();
        if (prompted && !queue.length && now.settings !== before.settings)
          overrides().draw?.({ ...prompted, events: [] });
      });
      store.watch(["engine"], () => {
        if (!scene.update.needsEngine || !isCurrent()) return;
        render();
        tellOfWait();
      });
      table.root.addEventListener("pointerdown", () => staged.dealt && player.hurry());
    },

    /** When the cards last began to turn. Those of a war may have yet to. */
    openedAt: () => (player.isBefore("turn") ? Infinity : turnedAt),
  };
}

/** @param {Update} update */
const whyStill = ({ blocked, pauseNote, paused }) => blocked || pauseNote || paused;

/** @param {Scene} scene */
const drawnIn = ({ cards }) => cards.filter(({ at }) => at === "drawn" || at === "ready").length;
