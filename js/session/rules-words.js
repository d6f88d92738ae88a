// How to play the game on the table, in sentences.
import { counted } from "../ui/words.js";

const DECKS = {
  full: "All 52 cards are",
  half: "The 26 hearts and spades are",
  numbers: "The 36 cards from 2 to 10 are",
  tens: "The 40 cards from ace to 10 are",
  fives: "The 20 cards from ace to 5 are",
};

const SCORES = {
  sum: "Add your two cards: 3 and 8 make 11.",
  difference: "Take your smaller card from your larger: 3 and 8 leave 5.",
  product: "Multiply your two cards: 3 and 8 make 24.",
  fraction: "Put your smaller card over your larger: 3 and 8 make 3/8. 1/3 ties with 3/9.",
};

const PICKUPS = {
  "winner-first": "one from each player in turn, starting with the winner’s",
  shuffled: "shuffled",
  "seat-order": "in seat order, Player 1’s first",
};

/** @param {Options} rules */
function battleLines({ deck, ace, score, best, ante }) {
  const first = ante ? "lays one card face down, then turns over" : "turns over";
  if (score === "rank") {
    const aces = deck === "numbers" ? "" : ` Aces are ${ace}.`;
    return [
      `Everyone ${first} ${ante ? "the next" : "a card"}. The ${best} card takes the pot.${aces}`,
    ];
  }
  const aces = deck === "numbers" ? "" : `An ace counts as ${ace === "low" ? 1 : 14}. `;
  const courts = ["full", "half"].includes(deck) ? "Jack, queen and king are 11, 12 and 13. " : "";
  return [
    `Everyone ${first} two cards. ${SCORES[score]} The ${best} ${score} takes the pot.`,
    `${aces}${courts}A last card on its own counts twice.`,
  ];
}

/** @param {Options} rules */
function tieLines({ ties, score, best, war_cards, short_hand, players }) {
  const suits = "spades beat hearts, then diamonds, then clubs. There are no wars.";
  const single = score === "rank";
  if (ties === "suits")
    return [
      single
        ? `Suits break a tie: ${suits}`
        : `A tie goes to the highest single card, and then by suit: ${suits}`,
    ];
  const stake = war_cards ? `${counted(war_cards, "card")} face down and ` : "";
  const up = single ? "one" : "two";
  const short = {
    "last-card": `With too few cards, you keep your last ${up} to turn up. With none, you are out.`,
    forfeit: "With too few cards for the war, you are out, and they join the pot.",
  }[short_hand];
  return [
    `A tie for ${best} means war. Those who tied lay ${stake}${up} face up, and the ${best} takes everything. Another tie means another war.`,
    `${short} If nobody has a card left, it is a draw.`,
    players > 2 && "If all who tied are out, the other players fight for the pot.",
  ];
}

/** @type {(rules: Options, special?: string) => string[]} */
export function rulesInForce(rules, special) {
  const limit = counted(rules.battle_limit, "battle");
  const lines = [
    `${DECKS[rules.deck]} dealt face down to ${rules.players} players. Nobody may look through a deck.`,
    rules.players > 2 && "Any cards left over go to whoever wins the first pot.",
    ...battleLines(rules),
    special,
    ...tieLines(rules),
    `The pot goes under the winner’s deck, ${PICKUPS[rules.pickup]}. Face-down cards are never shown.`,
    rules.at_limit === "draw"
      ? `Win every card to win the game. After ${limit} it is a draw.`
      : `Win every card, or have the most after ${limit}. A shared lead is a draw.`,
  ];
  return lines.filter((line) => typeof line === "string");
}
