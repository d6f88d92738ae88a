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
