// Parts of the page that come later, and what the player is told when they are slow or fail.

import * as boot from "#words/boot";
import * as words from "#words/notices";
import { reloadAfresh } from "../browser/reload.js";
import { closeDialogs } from "../ui/dialogs.js";
import { find, write } from "../ui/dom.js";

const SLOW_MS = 400;
const IDLE_MS = 1500;

/** @type {(store: Store, text?: string) => number} A timer, to clear when the part has come. */
export const sayIfSlow = (store, text = words.coming) =>
  setTimeout(() => {
    closeDialogs();
    store.notify(text);
  }, SLOW_MS);

/** @type {(store: Store, why: string) => void} Some browsers never fetch a failed script twice. */
export function offerReload(store, why) {
  async function act() {
    store.dismiss(boot.unreachable);
    if (!(await reloadAfresh())) store.notify(boot.unreachable);
  }
  store.notify(why, { label: words.reload, act });
}

/** @param {Store} store */
export function createDialogFetcher(store) {
  /** @type {typeof import("./on-demand.js") | undefined} */
  let fetched;
  /** @type {unknown} The last that was asked for. */
  let awaited;
  let slow = 0;
  const inPlaceOfFaq = find("#faq p");

  async function fetchDialogs() {
    write(inPlaceOfFaq, words.coming);
    const came = await import("./on-demand.js").catch(() => undefined);
    if (!came) write(inPlaceOfFaq, words.notLoaded);
    else if (!fetched) {
      came.addDialogs();
      came.drawFaq();
      came.drawRules(store);
    }
    fetched ??= came;
  }

  function cancel() {
    awaited = undefined;
    clearTimeout(slow);
  }

  store.watch(
    ["away", "dormant"],
    ({ away, dormant }) => away && !dormant && !fetched && fetchDialogs(),
  );

  return {
    cancel,

    /** So that they open at once, even if the connection has gone by then. */
    fetchAhead: () =>
      store.watch(["dormant"], ({ dormant }) => dormant || setTimeout(fetchDialogs, IDLE_MS)),

    /** @param {(dialogs: NonNullable<typeof fetched>) => void} show */
    async open(show) {
      cancel();
      awaited = show;
      if (!fetched) {
        slow = sayIfSlow(store);
        await fetchDialogs();
        if (awaited !== show) return;
        cancel();
        store.dismiss(words.coming);
      }
      closeDialogs();
      if (fetched) show(fetched);
      else offerReload(store, words.notLoaded);
    },
  };
}
