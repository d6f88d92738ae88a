// Messages to and from the page that embeds the table. docs/embedding.md lists them.

/**
 * @param {string} slot
 * @param {() => void} newRound
 */
export function talkToHost(slot, newRound) {
  /** @type {View | undefined} */
  let view;
  let lastState = "";
  let reportedGame = "";
  let greeted = false;

  /** @type {(type: string, facts?: object) => void} The facts are public, so any origin may read. */
  const post = (type, facts) => parent.postMessage({ war: 1, type, slot, ...facts }, "*");

  const state = () =>
    view && {
      counts: view.seats.map(({ count }) => count),
      pot: view.pot,
      battles: view.battles,
      wars: view.wars,
      at_war: view.war > 0,
      cards: view.latest,
      result: view.result && { winner: view.result.winner, reason: view.result.reason },
    };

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
    if (source !== parent || data?.war !== 1 || !view) return;
    if (data.type === "get-state") post("state", state());
    else if (data.type === "new-round") newRound();
  });

  /** @param {Update | undefined} update */
  return function report(update) {
    view = update?.view;
    if (!view) return;
    if (!greeted) {
      greeted = true;
      post("ready");
      suggestSize();
    }
    const facts = state();
    const text = view.id + JSON.stringify(facts);
    if (text !== lastState) post("state", facts);
    lastState = text;
    if (update?.events.some(({ type }) => type === "over") && reportedGame !== view.id) {
      reportedGame = view.id;
      post("result", { ...facts?.result, battles: view.battles, wars: view.wars });
    }
  };
}

/** @param {string} address */
export const snippet = (address) =>
  `<iframe src="${address.replaceAll("&", "&amp;")}" title="War, the card game" loading="lazy" ` +
  `allow="screen-wake-lock" width="720" height="480" style="max-width:100%;border:0"></iframe>`;
