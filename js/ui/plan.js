// The way from one scene to the next, as steps. A step knows only what has been shown by then.
import catalog from "#catalog";
import { eventOf } from "../engine/updates.js";
import { cardKey, cardsOf, fanned, sum, tucked, underDeck } from "./scene.js";

// How many times longer the cards lie open when there is a sum to read.
const READING_A_SUM = 4;

/**
 * The last step's scene is `after`, so playing it alone is the same as playing them all.
 * @param {Scene} before
 * @param {Scene} after
 * @param {Pick<Overrides, "reveal" | "cheer" | "noStrike"> & {news?: string, forfeits?: string}} how `news` tells of the pot, once that is known.
 * @returns {Step[]}
 */
export function plan(before, after, how = {}) {
  const { reveal = catalog.animation.reveal, news = "", forfeits = "" } = how;
  const { update } = after;
  const [was, { view, events }] = [before.update.view, update];
  /** @type {Step[]} */
  const steps = [];
  /** @type {Scene} */
  let scene = { ...before, callout: undefined, news: "" };
  /** @type {Draft} */
  const draft = {
    view,
    now: () => scene,
    add(name, ms, changes, more) {
      scene = { ...scene, ...changes };
      steps.push({ name, ms, scene, ...more });
    },
  };

  // After a gap, such as a finish or a lost connection, there is no way there to show.
  const follows = was.id === view.id && view.step - was.step <= 1;
  for (const event of follows ? events : []) {
    if (event.type === "reveal") open(draft, event, reveal);
    else if (event.type === "slap") slap(draft, event, news);
    else if (event.type === "take") take(draft, event, news, how.noStrike);
    else if (event.type === "answer" && event.right)
      steps.push({ name: "cheer", ms: how.cheer ?? 0, scene: before });
    else if (event.type === "out" && event.forfeited) {
      if (draft.now().news !== forfeits) draft.add("forfeit", reveal.read * 4, { news: forfeits });
      pay(draft, event.seat, event.forfeited);
    }
  }

  const { animation } = catalog;
  const war = eventOf(update, "war");
  if (update.dealt) draft.add("deal", animation.deal, { ...after, news: undefined });
  else if (war)
    draft.add("war", animation.war, { ...after, news: undefined }, { strength: war.depth });
  else if (was.id === view.id && eventOf(update, "over"))
    draft.add("end", animation.end, { ...after, update: before.update, ending: update, news: "" });
  return [...steps, { name: "rest", ms: 0, scene: after }];
}

/** @type {(scene: Scene, seat: number) => SceneCard[]} */
const inPot = ({ cards }, seat) =>
  cards.filter((each) => each.seat === seat && ["spot", "aside", "stake"].includes(each.at));

/** @type {(scene: Scene, change: (seat: number) => number) => number[]} */
const counted = ({ counts }, change) => counts.map((count, index) => count + change(index + 1));

/** @type {(draft: Draft, reveal: RevealEvent, times: RevealTimes) => void} Stakes, then the turn. */
function open({ view, now, add }, { plays, war }, times) {
  const start = now();
  const piles = plays.map((play) => {
    const { seat, down } = play;
    const earlier = war ? inPot(start, seat) : [];
    const fresh = cardsOf(play).map((each, nth) => ({
      key: cardKey(view, seat, earlier.length + nth),
      seat,
      ...each,
    }));
    return { seat, down, earlier: earlier.length, cards: fanned([...earlier, ...fresh]) };
  });
  // The last battle's cards slide out of sight, and those of a seat that is not in a war stay.
  const others = start.cards.flatMap((each) => {
    if (each.at === "peeking") return [underDeck(each, each.by)];
    return piles.some(({ seat }) => seat === each.seat) ? [] : [each];
  });

  /** @type {(laidBy: (down: number) => number, opened?: boolean) => Partial<Scene>} */
  function lay(laidBy, opened) {
    const laid = piles.map(({ down, cards, earlier }) =>
      Math.min(laidBy(down), cards.length - earlier),
    );
    const cards = piles.flatMap((pile, index) =>
      pile.cards
        .slice(0, pile.earlier + laid[index])
        .map((each, nth) => (opened || nth < pile.earlier ? each : { ...each, card: undefined })),
    );
    // Someone with only their last card left holds it ready.
    const held = start.cards.filter((each) =>
      piles.some(
        ({ seat }, index) => seat === each.seat && !laid[index] && /drawn|ready/.test(each.at),
      ),
    );
    return {
      cards: [...others, ...cards, ...held],
      counts: counted(start, (seat) => -(laid[piles.findIndex((pile) => pile.seat === seat)] ?? 0)),
      pot: start.pot + sum(laid),
      workings: opened ? view.seats.map(({ plays }) => plays.at(-1)?.working) : [],
      taken: undefined,
    };
  }

  const beats = Math.max(...piles.map(({ down }) => down));
  for (let beat = 1; beat <= beats; beat += 1)
    add(
      "stake",
      times.stake,
      lay((down) => Math.min(beat, down)),
      { strength: war },
    );
  if (war && times.breath)
    add(
      "breath",
      times.breath * (1 + Math.min(war - 1, 3) / 3),
      lay(() => Infinity),
      { strength: war },
    );
  const counters = { battles: view.battles, wars: view.wars };
  add("turn", times.turn, { ...lay(() => Infinity, true), ...counters });
  const reading = plays[0].working ? READING_A_SUM : war ? 1.6 : 1;
  if (times.read && view.taken) add("read", times.read * reading, {});
}

/** @type {(draft: Draft, event: SlapEvent, news?: string) => void} */
function slap(draft, { seat, good, paid, to }, news) {
  draft.add(good ? "slap" : "miss", good ? catalog.animation.slapping : 0, { news }, { seat });
  if (!paid) return;
  if (!to) return pay(draft, seat, paid);
  const scene = draft.now();
  const fine = underDeck({ key: cardKey(draft.view, seat, -1), seat }, to);
  const counts = counted(scene, (each) => paid * (+(each === to) - +(each === seat)));
  draft.add("pay", catalog.animation.slapping, { cards: [...scene.cards, fine], counts });
}

/** @type {(draft: Draft, seat: number, count: number) => void} Into the pot, face down. */
function pay({ view, now, add }, seat, count) {
  const scene = now();
  const earlier = inPot(scene, seat);
  const paid = Array.from({ length: count }, (_, nth) => ({
    key: cardKey(view, seat, earlier.length + nth),
    seat,
  }));
  add("pay", catalog.animation.slapping, {
    cards: [
      ...scene.cards.filter((each) => !earlier.includes(each)),
      ...fanned([...earlier, ...paid]),
    ],
    counts: counted(scene, (each) => (each === seat ? -count : 0)),
    pot: scene.pot + count,
  });
}

/** @type {(draft: Draft, take: TakeEvent, news?: string, noStrike?: boolean) => void} The strike, and the pot's way home. */
function take({ view, now, add }, { seat, cards, by }, news, noStrike) {
  const { animation } = catalog;
  const pot = view.seats.flatMap((each) => inPot(now(), each.seat));
  // A pot won by a slap, or by being the last one left, was not won by its card.
  if (by === "highest" && !noStrike) {
    const losers = pot.filter((each) => each.seat !== seat && each.at === "spot");
    const target = losers.every((each) => each.seat === losers[0].seat) ? losers[0].seat : seat;
    /** @type {(at: SceneCard["at"], over: number) => SceneCard[]} */
    const withWinner = (at, over) =>
      pot.map((each) => {
        if (each.seat === seat && each.at === "spot") return { ...each, at, by: over };
        if (target !== seat || !losers.includes(each)) return each;
        return {
          ...each,
          at: "beaten",
          by: seat,
          side: 0,
          along: losers.indexOf(each) / (losers.length - 1),
        };
      });
    add("lift", animation.lift, { cards: withWinner("raised", seat) });
    add("strike", animation.strike, { cards: withWinner("striking", target), news });
  }
  // Nobody is racing after a war that a card won, so its pot can be raked in.
  const ms = by === "highest" && now().war ? animation.rake : animation.take;
  add("take", ms, { cards: tucked(pot, seat), war: 0, news }, { strength: cards });
}
