// A scene is the whole table at one instant, as data. This file gives the scene at rest.

// How much of a fan each card gets. One that is face up needs room for its index.
const [FACE_DOWN_SHARE, FACE_UP_SHARE, EARLIER_WAR_SHARE] = [1, 1.6, 0.3];
// In card widths, for the cards that decided a battle and for those that tied before them.
const [DECIDING_PEEK, EARLIER_PEEK] = [0.36, 0.05];

/** @type {(view: View, seat: number, nth: number, battle?: number) => string} From deck to deck. */
export const cardKey = (view, seat, nth, battle = view.battles) =>
  `${view.id} ${battle} ${seat} ${nth}`;

/** @type {(update: Update, callout?: string) => Scene} */
export function sceneOf(update, callout) {
  const { view } = update;
  const { taken, result } = view;
  const laid = view.seats.flatMap((seat) => laidBy(view, seat));
  const onTable = taken ? tucked(laid, taken.seat).filter(({ card }) => card) : laid;
  return {
    update,
    cards: [...onTable, ...drawnCards(update)],
    workings: view.seats.map(({ plays }) => plays.at(-1)?.working),
    counts: view.seats.map(({ count }) => count),
    battles: view.battles,
    wars: view.wars,
    pot: view.pot,
    war:
      taken || result ? 0 : Math.max(view.war, ...view.seats.map(({ plays }) => plays.length - 1)),
    taken: taken ?? undefined,
    callout: result ? undefined : callout,
  };
}

/** @type {(play: PlayView) => Pick<SceneCard, "card" | "side">[]} In the order laid. */
export const cardsOf = ({ down, card, cards }) => [
  ...Array(down).fill({}),
  ...(cards?.map((each, nth) => ({ card: each, side: nth * 2 + 1 - cards.length })) ?? [{ card }]),
];

/** @type {(view: View, seat: SeatView) => SceneCard[]} */
function laidBy(view, { seat, plays, laid, fighting }) {
  const played = plays.flatMap(cardsOf);
  const all = [...played, ...Array(Math.max(0, laid - played.length)).fill({})];
  const cards = all.map((each, nth) => ({ key: cardKey(view, seat, nth), seat, ...each }));
  return fanned(cards, fighting || view.result ? "spot" : "aside");
}

/**
 * One seat's cards in the pot: the latest play on its spot, and the rest fanned behind.
 * @type {(cards: Omit<SceneCard, "at">[], at?: "spot" | "aside") => SceneCard[]}
 */
export function fanned(cards, at = "spot") {
  const faceUp = cards.filter(({ card }) => card);
  const tops = faceUp.slice(faceUp.at(-1)?.side ? -2 : -1);
  const tied = cards.findLastIndex((each) => each.card && !tops.includes(each));
  const shares = cards.map((each, nth) => {
    if (tops.includes(each)) return 0;
    return (each.card ? FACE_UP_SHARE : FACE_DOWN_SHARE) * (nth < tied ? EARLIER_WAR_SHARE : 1);
  });
  const total = Math.max(sum(shares), FACE_UP_SHARE);
  return cards.map(({ key, seat, card, side }, nth) =>
    tops.includes(cards[nth])
      ? { key, seat, card, at, side }
      : { key, seat, card, at: "stake", along: sum(shares.slice(nth)) / total },
  );
}

/** @type {(pot: SceneCard[], by: number) => SceneCard[]} Under the winner's deck. */
export function tucked(pot, by) {
  const faceUp = pot.filter(({ card }) => card);
  // The winner's card has just landed on the others, and stays there.
  const tops = faceUp
    .filter(({ at }) => at !== "stake")
    .sort((one, other) => Number(one.seat === by) - Number(other.seat === by));
  const order = [...faceUp.filter((each) => !tops.includes(each)), ...tops];
  const widths = order
    .slice(0, -1)
    .map((each) => (tops.includes(each) ? DECIDING_PEEK : EARLIER_PEEK));
  const span = sum(widths);
  return [
    ...pot.filter(({ card }) => !card).map((each) => underDeck(each, by)),
    ...order.map(({ key, seat, card }, nth) => {
      const along = sum(widths.slice(0, nth)) / span;
      return /** @type {SceneCard} */ ({ key, seat, card, at: "peeking", by, along, span });
    }),
  ];
}

/** @type {(card: Omit<SceneCard, "at">, by?: number) => SceneCard} Out of sight, and nameless. */
export const underDeck = ({ key, seat }, by) => ({ key, seat, at: "under", by });

/** @type {(update: Update) => SceneCard[]} In a war they wait at the deck, clear of the tie. */
function drawnCards({ view, pending }) {
  return view.seats
    .filter(({ seat, committed }) => committed || pending.includes(seat))
    .map(({ seat, laid }) =>
      view.war
        ? { key: cardKey(view, seat, laid), seat, at: "ready" }
        : { key: cardKey(view, seat, 0, view.battles + 1), seat, at: "drawn" },
    );
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
