// Flips for this screen's seats, a moment after each flip has been shown.

const GAP_MS = 250;

/** @param {Store} store */
export function runAutoplay(store) {
  let timer = 0;
  store.watch(["autoplay", "update", "shown"], (state, before) => {
    const { autoplay, update, shown, link, settings } = state;
    clearTimeout(timer);
    if (!autoplay) return;
    const newWar = shown?.view.war && shown.view.step !== before.shown?.view.step;
    const newGame = update?.view.id !== before.update?.view.id;
    if (newGame || shown?.view.result || (newWar && settings.stopAtWars)) {
      store.set({ autoplay: false });
    } else if (shown === update) {
      const gap = settings.speed && GAP_MS / settings.speed;
      timer = setTimeout(() => link?.send({ type: "flip-all" }), gap);
    }
  });
}
