import catalog from "#catalog";
import { mount as mountSlaps } from "../slaps/index.js";

/**
 * Gives a function that disposes of the modes it mounted last, and mounts these.
 * @type {<Given>() => (mounts: ((context: Given & Mounted) => () => void)[], given: Given) => void}
 */
export function createMounter() {
  let mounted = new AbortController();
  return (mounts, given) => {
    mounted.abort();
    mounted = new AbortController();
    const { signal } = mounted;
    for (const mount of mounts) signal.addEventListener("abort", mount({ ...given, signal }));
  };
}

/** @param {Update} [update] What is slapped, which the mode's words depend on. */
function slapsOf(update) {
  const { slap, score, best } = (update?.view ?? catalog.opening).rules;
  return slap === "none" ? "" : `${slap} ${score} ${best}`;
}

/** @param {Parts} parts A game's rules call for slaps, whoever holds the game. */
export function mountForSlapGames(parts) {
  const replace = createMounter();
  parts.store.watch(["update"], ({ update }, before) => {
    if (slapsOf(update) === slapsOf(before.update)) return;
    const { rules } = update?.view ?? catalog.opening;
    replace(rules.slap === "none" ? [] : [mountSlaps], { ...parts, rules });
  });
}
