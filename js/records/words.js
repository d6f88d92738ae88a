import { variantTitle } from "../ui/game-words.js";
import { counted, listed } from "../ui/words.js";

/** @import {Category, Kind} from "./feats.js" */

const WARS = ["single", "double", "triple", "quadruple"];

/** @type {Record<Kind, string>} */
const NAMES = {
  pot: "biggest pot won",
  war: "deepest war",
  comeback: "biggest comeback",
  longest: "longest game",
  shortest: "shortest game",
};

/** @type {(kind: Kind, value: number) => string} */
function amount(kind, value) {
  if (kind === "pot") return counted(value, "card");
  if (kind === "war") return WARS[value - 1] ? `${WARS[value - 1]} war` : `${value} wars in a row`;
  if (kind === "comeback") return `from ${value ? counted(value, "card") : "no cards"}`;
  return counted(value, "battle");
}

/** @param {string} text */
const capital = (text) => text[0].toUpperCase() + text.slice(1);

export const recordWords = {
  title: "Records",
  callOuts: { pot: "Record pot!", war: "Record war!" },
  /** @param {[Kind, number][]} feats */
  note(feats) {
    const each = feats.map(([kind, value]) => `${NAMES[kind]} (${amount(kind, value)})`);
    return `New record${feats.length > 1 ? "s" : ""}: ${listed(each)}.`;
  },
  /** @param {Category} category */
  category: ({ preset, players }) =>
    variantTitle(preset) + (players > 2 ? `, ${counted(players, "player")}` : ""),
  /** @param {Kind} kind */
  name: (kind) => capital(NAMES[kind]),
  /** @type {(kind: Kind, value: number) => string} */
  amount: (kind, value) => capital(amount(kind, value)),
  replay: "Replay",
  /** @type {(kind: Kind, category: string) => string} */
  replayOf: (kind, category) => `Replay the deal of the ${NAMES[kind]} in ${category}`,
  none: "No records yet",
  invitation: "Finish a game, and its biggest pot, deepest war and length are kept here.",
  whatCounts: "Kept on this device. Only freshly shuffled games with no house rules count.",
  someUnread: "Some records are damaged, or from a newer version of War, and are not shown.",
  clear: "Clear records",
  askToClear: {
    title: "Clear your records?",
    text: "The records of every game will be lost.",
    yes: "Clear",
    no: "Keep them",
  },
};
