// The result's link to the Odds page, which works out how lucky the game was.
import { addressOf } from "../browser/address.js";
import { withWayBack } from "../browser/way-back.js";
import { action, set } from "../ui/dom.js";
import { nameOf } from "../ui/story.js";

/** @type {(update: Update, settings: Settings) => string | undefined} With slaps, the deal does not decide the game. */
function luckAddress(update, settings) {
  const { rules, seats } = update.view;
  if (!update.replays || rules.slap !== "none") return undefined;
  const { search } = new URL(addressOf({ rules }, { question: "luck", ...update.replays.same }));
  const names = seats.map(({ seat }) => nameOf(update, seat));
  const you = names.findIndex((name) => name.you) + 1;
  // In the fragment, names stay out of any server's log.
  const named = names.map(({ text }) => `&name=${encodeURIComponent(text)}`).join("");
  return withWayBack(`odds.html${search}`, settings) + named + (you ? `&you=${you}` : "");
}

/** @param {Context} context */
export function linkLuck({ store, signal }) {
  const link = action("luck");
  /** It is ready before the result is shown, and stays until that has gone. */
  function draw() {
    const { update, settings } = store.state;
    if (!update?.view.result) return;
    const href = luckAddress(update, settings);
    set(link, { href, hidden: !href });
  }
  store.watch(["update"], draw, signal);
  // The way back is the page's address, which may have changed since.
  for (const type of ["pointerdown", "click"]) link.addEventListener(type, draw, { signal });
  signal.addEventListener("abort", () => set(link, { hidden: true }));
}
