// A game's rules call for slaps, whoever holds the game. Their script is not needed for a first flip.
import * as words from "#words/notices";
import { offerReload } from "./fetching.js";
import { createMounter } from "./mounting.js";

/** @param {Options} [rules] What is slapped, which the mode's words depend on. */
const slapsOf = (rules) =>
  rules && rules.slap !== "none" ? `${rules.slap} ${rules.score} ${rules.best}` : "";

/** @type {(parts: Parts) => () => Promise<void>} Gives a way to wait for the script. */
export function mountForSlapGames(parts) {
  const { store, query } = parts;
  const replace = createMounter();
  /** @type {typeof import("../slaps/index.js") | undefined} */
  let fetched;
  let mounted = "";
  let failed = false;

  /** @param {State} state */
  function follow({ update }) {
    const slaps = slapsOf(update?.view.rules);
    const incomplete = Boolean(slaps && !fetched);
    if (incomplete !== store.state.incomplete) store.set({ incomplete });
    if (!fetched || slaps === mounted) return;
    mounted = slaps;
    const rules = /** @type {Options} */ (update?.view.rules);
    replace(slaps ? [fetched.mount] : [], { ...parts, rules });
  }

  async function fetchSlaps() {
    fetched = await import("../slaps/index.js");
    const { incomplete, shown } = store.state;
    follow(store.state);
    if (incomplete && shown) store.state.overrides.draw?.({ ...shown, events: [] });
  }

  function giveUp() {
    failed = true;
    if (!store.state.incomplete) return;
    store.dismiss(words.coming);
    offerReload(store, words.notLoaded);
  }

  store.watch(["update"], follow);
  store.watch(["incomplete", "away"], ({ incomplete, away, settings }) => {
    // A dialog may be about to deal one.
    const isLikely = incomplete || away || slapsOf(query.game?.rules ?? settings.rules);
    if (isLikely && !fetched) fetchSlaps().catch(giveUp);
  });
  // Until Python is ready, the status line explains the wait.
  store.watch(["incomplete", "engine"], ({ incomplete, engine }, before) => {
    if (incomplete && engine.state === "ready" && !failed) store.notify(words.coming);
    else if (before.incomplete) store.dismiss(words.coming);
  });
  return fetchSlaps;
}
