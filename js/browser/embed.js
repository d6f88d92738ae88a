// Messages to and from the page that embeds the table. docs/embedding.md lists them.
import { eventOf } from "../engine/updates.js";

/** @type {(parts: Parts, newRound: () => void) => void} */
export function talkToHostPage({ store, query: { slot } }, newRound) {
  let lastState = "";
  /** A game whose end has been played here, and not yet told. */
  let ended = "";

  /** @type {(type: string, facts?: object) => void} The facts are public, so any origin may read. */
  const post = (type, facts) => parent.postMessage({ war: 1, type, slot, ...facts }, "*");

  /** The height that suits the frame's width. */
  function suggestSize() {
    const ratio = innerWidth < 520 ? 1.3 : 0.66;
    post("resize", { width: innerWidth, height: Math.round(Math.min(innerWidth * ratio, 720)) });
  }

  let width = innerWidth;
  addEventListener("resize", () => {
    // Only for a new width, or a host that obeys the message would be sent another.
    if (innerWidth !== width) suggestSize();
    width = innerWidth;
  });

  addEventListener("message", ({ source, data }) => {
    const facts = factsOf(store.state);
    if (source !== parent || data?.war !== 1 || !facts) return;
    if (data.type === "get-state") post("state", facts);
    else if (data.type === "new-round") newRound();
  });

  store.watch(["update"], ({ update }) => {
    if (update && eventOf(update, "over")) ended = update.view.id;
  });

  store.watch(["shown"], (state) => {
    const facts = factsOf(state);
    if (!facts || !state.shown) return;
    const { view } = state.shown;
    if (!lastState) {
      post("ready");
      suggestSize();
    }
    const text = view.id + JSON.stringify(facts);
    if (text !== lastState) post("state", facts);
    lastState = text;
    if (view.result && ended === view.id) {
      ended = "";
      post("result", { ...facts.result, battles: view.battles, wars: view.wars });
    }
  });
}

/** @param {State} state */
function factsOf({ shown, overrides }) {
  if (!shown || overrides.secret) return undefined;
  const { seats, pot, battles, wars, war, latest, result } = shown.view;
  return {
    counts: seats.map(({ count }) => count),
    pot,
    battles,
    wars,
    at_war: war > 0,
    cards: latest,
    result: result && { winner: result.winner, reason: result.reason },
  };
}
