// Speed War and Slap War. The engine judges every slap, and this takes them and shows them.
import catalog from "#catalog";
import { eventOf, momentOf } from "../engine/updates.js";
import { forgetAnnouncements } from "../ui/announcer.js";
import { tile } from "../ui/cards.js";
import { action, find, findAll, onClick, set, setVariables } from "../ui/dom.js";
import { nameOf } from "../ui/story.js";
import { drawPads, takeSlaps } from "./pads.js";
import { variantWords, slapWords as words } from "./words.js";

/** @param {Parts & Mounted & {variant: string}} context */
export function mount({ store, table, motion, sound, signal, variant }) {
  const { now, opening, rule } = variantWords[variant];
  /** @type {Update | undefined} */
  let drawn;
  /** What the slaps of this moment came to. */
  let told = { slap: "", race: "" };
  /** @type {[View["trail"], string[]] | undefined} A good slap empties the trail, but not here. */
  let slapped;
  const slapNews = () => `${told.slap} ${told.race}`.trim();

  /** @param {Update} update */
  function draw(update) {
    const { view, events, paused } = update;
    if (!drawn || momentOf(drawn.view) !== momentOf(view)) {
      told = { slap: "", race: "" };
      slapped = undefined;
    }
    for (const event of events) {
      if (event.type === "slap" || event.type === "race")
        told[event.type] = describe(update, event);
      if (event.type === "slap" && event.paid) motion.pay(event.seat, event.to);
    }
    const slap = eventOf(update, "slap");
    if (slap) sound(slap.good ? "slap" : "miss");
    if (slap?.good && drawn) slapped = [drawn.view.trail, slap.cards];
    // They name the cards, which nobody may study while the clock is stopped.
    if (paused && (events.length || !drawn?.paused)) forgetAnnouncements();
    drawn = update;

    const { can, settings } = store.state;
    set(action("pause"), {
      hidden: can.skip || Boolean(view.result),
      "aria-disabled": !can.pause && "true",
      "aria-pressed": String(paused),
    });
    drawTrail(...(slapped ?? [view.trail, []]));
    drawPads(update, settings.keys);
  }

  function resume() {
    store.state.link?.pause(false);
    requestAnimationFrame(table.focus);
  }

  /** @type {Overrides} */
  const overrides = {
    draw,
    describe,
    reveal: catalog.animation.race_reveal,
    status: ({ view }) => (view.phase === "slap" ? slapNews() || now : ""),
    news: ({ view }) => (view.taken ? slapNews() : opening),
    rule,
    levelNote: words.changesOdds,
    noAutoplay: true,
  };
  set(table.root, { "data-slap": variant });
  store.override(overrides, signal);
  takeSlaps(store, signal);
  onClick("pause", () => store.state.link?.pause(!drawn?.paused), signal);
  onClick("resume", resume, signal);
  return () => {
    for (const part of findAll('.pads, .trail, [data-action="pause"]')) part.hidden = true;
    set(table.root, { "data-slap": false });
  };
}

/** @type {(update: Update, event: GameEvent) => string} */
function describe(update, event) {
  const { trail } = update.view;
  if (event.type === "slap") return words.slapped(nameOf(update, event.seat), event);
  if (event.type === "race") return words.ahead(nameOf(update, event.rival), event.by_ms);
  return event.type === "reveal" && trail?.[0].length ? `${words.trail(trail.flat())}.` : "";
}

/** @type {(flips: View["trail"], matched: string[]) => void} */
function drawTrail(flips, matched) {
  const trail = find(".trail");
  trail.hidden = !flips;
  if (!flips) return;
  const tiles = flips.flat().map((card) => {
    const element = tile(card);
    element.classList.toggle("earlier", flips[0].includes(card));
    element.classList.toggle("matched", matched.includes(card));
    return element;
  });
  trail.replaceChildren(...tiles);
  setVariables(trail, { flip: findAll(".seat").length });
  set(trail, { "aria-label": words.trail(flips.flat()) });
}
