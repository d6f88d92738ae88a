// The words of the forms in which rules are chosen.
import { counted } from "./words.js";

/** @type {{[Each in OptionName]?: [string, Record<Options[Each], string>]}} */
export const optionWords = {
  deck: [
    "Deck",
    {
      full: "All 52 cards",
      half: "Hearts and spades",
      numbers: "Only 2 to 10",
      tens: "Only ace to 10",
      fives: "Only ace to 5",
    },
  ],
  score: [
    "Each plays",
    {
      rank: "One card",
      sum: "Two, added",
      difference: "Two, subtracted",
      product: "Two, multiplied",
      fraction: "Two, as a fraction",
    },
  ],
  best: ["The winner is", { highest: "The highest", lowest: "The lowest" }],
  ace: ["Aces are", { high: "High", low: "Low" }],
  ties: ["A tie", { war: "Starts a war", suits: "Goes by suit" }],
  war_cards: ["Face down in a war", { 3: "3 cards", 2: "2 cards", 1: "1 card", 0: "None" }],
  short_hand: ["Too few for a war", { "last-card": "Last card fights", forfeit: "You are out" }],
  pickup: [
    "Won cards",
    { "winner-first": "Winner’s first", shuffled: "Are shuffled", "seat-order": "In seat order" },
  ],
};

export const formWords = {
  game: "Game",
  players: "Players",
  houseRules: "House rules",
  /** @param {string[]} rules */
  inForce: (rules) => rules.join(", ").replace(/^./, (letter) => letter.toUpperCase()),
  kept: "Kept if you change the game",
  reset: "Reset",
  resetFully: "Reset the house rules",
  /** @param {string} face */
  face: (face) => face[0].toUpperCase() + face.slice(1),
  slapTime: "Time to slap",
  /** @type {Record<number, string>} */
  slapTimes: { 1: "Normal", 2: "Twice as long", 4: "Four times", 10: "Ten times" },
  length: "Game length",
  toTheEnd: "To the last card",
  /** @type {(battles: number, atLimit: string) => string} */
  limited: (battles, atLimit) =>
    counted(battles, "battle") + (atLimit === "draw" ? ", then a draw" : ""),
};
