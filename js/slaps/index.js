// Speed War and Slap War. The engine judges every slap, and this takes them and shows them.
import catalog from "#catalog";
import css from "#slapsStyle";
import * as words from "#words/slaps";
import { eventOf, momentOf } from "../engine/updates.js";
import { forgetAnnouncements } from "../ui/announcer.js";
import { action, find, findAll, onClick, set } from "../ui/dom.js";
import { named, sentences } from "../ui/intl.js";
import { addStyles } from "../ui/late-styles.js";
import { nameOf } from "../ui/story.js";
import { drawPads, takeSlaps } from "./pads.js";
import { drawTrail } from "./trail.js";
import { promptsFor, slapLine, trailLine } from "./words.js";

/** @param {Parts & Mounted & {rules: Options}} context */
export function mount({ store, table, signal, rules }) {
  addStyles(css);
  const { now, shared, opening } = promptsFor(rules);
  /** @type {Update | undefined} */
  let drawn;
  let moment = "";
  /** What the slaps of this moment came to. */
  let told = { slap: "", race: "" };
  /** @type {{trail: View["trail"], slap: SlapEvent} | undefined} A good slap empties the trail, but not here. */
  let slapped;
  /** @type {string | undefined} In few words, since the pot's winner has to be told of too. */
  let missed;
  const slapNews = () => sentences(told.slap, told.race);

  /** @param {Update} update A slap is answered at once, before the cards move. */
  function begin(update) {
    if (moment !== momentOf(update.view)) {
      told = { slap: "", race: "" };
      slapped = missed = undefined;
    }
    moment = momentOf(update.view);
    for (const event of update.events) {
      if (event.type === "slap" || event.type === "race")
        told[event.type] = describe(update, event);
    }
    const slap = eventOf(update, "slap");
    if (slap?.why === "not-highest")
      missed = words.wrongCard({ ...rules, ...named(nameOf(update, slap.seat)) });
    if (slap && drawn) slapped = { trail: drawn.view.trail, slap };
    if (slapped || !drawn) drawTrail(update.view, slapped?.trail, slapped?.slap);
  }

  /** @param {Update} update */
  function draw(update) {
    // They name the cards, which nobody may study while the clock is stopped.
    if (update.paused && (update.events.length || !drawn?.paused)) forgetAnnouncements();
    drawn = update;
    drawTrail(update.view, slapped?.trail, slapped?.slap);
    drawPads(update, store.state.settings.keys);
  }

  /** @param {State} state */
  function drawPause({ can, shown }) {
    set(action("pause"), {
      hidden: !can.newRound,
      "aria-disabled": !can.pause && "true",
      "aria-pressed": String(Boolean(shown?.paused)),
    });
  }

  /** @type {Overrides} */
  const overrides = {
    begin,
    draw,
    describe,
    reveal: catalog.animation.race_reveal,
    // A crowded table has each seat's pads in two rows.
    buttons: ({ mine }) => [mine.length > 2 ? 52 : 40, 110],
    status: ({ view, mine }) =>
      view.phase === "slap" ? slapNews() || (mine.length > 1 ? shared : now) : "",
    news({ view }, usual) {
      if (view.taken?.by === "slap") return slapNews() || usual;
      return sentences(missed ?? slapNews(), usual) || opening;
    },
    levelNote: words.changesOdds,
    noAutoplay: true,
  };
  set(table.root, { "data-slap": rules.slap });
  store.override(overrides, signal);
  store.watch(["update", "shown"], drawPause, signal);
  takeSlaps(store, signal);
  onClick("pause", () => store.state.link?.pause(!drawn?.paused), signal);
  onClick("resume", () => store.state.link?.pause(false), signal);
  return () => {
    for (const part of findAll('.pads, .trail, [data-action="pause"]')) part.hidden = true;
    find(".trail").replaceChildren();
    set(table.root, { "data-slap": false });
  };
}

/** @type {(update: Update, event: GameEvent) => string} */
function describe(update, event) {
  const { trail, rules, seats } = update.view;
  if (event.type === "slap") {
    const pair = seats
      .map(({ plays }) => plays.at(-1))
      .find((play) => play?.cards?.includes(event.cards[0]));
    return slapLine(nameOf(update, event.seat), event, rules, pair?.working);
  }
  if (event.type === "race")
    return words.aheadBy({ ...named(nameOf(update, event.rival)), ms: event.by_ms });
  return event.type === "reveal" && trail?.[0].length ? trailLine(trail) : "";
}
