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

/** @param {Parts} parts A game's rules call for slaps, whoever holds the game. */
export function mountForSlapGames(parts) {
  const replace = createMounter();
  parts.store.watch(["update"], ({ update }, before) => {
    const variant = update?.view.rules.slap ?? "none";
    if (variant === (before.update?.view.rules.slap ?? "none")) return;
    replace(variant === "none" ? [] : [mountSlaps], { ...parts, variant });
  });
}
