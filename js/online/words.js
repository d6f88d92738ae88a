import { gameTitle, variantTitle } from "../ui/game-words.js";
import { listed } from "../ui/words.js";

/** @typedef {Pick<VisitorMessage, "preset" | "rules">} Named */

/** @param {Named} game A newer server may have other presets, and an older one sends no rules. */
const titleOf = ({ preset, rules }) =>
  preset ? variantTitle(preset) : rules ? gameTitle(rules) : "House rules";

export const onlineWords = {
  title: "Play online",
  intro: "Make a private room and send its link. Nobody needs an account.",
  yourName: "Your name (optional)",
  create: "Create room",
  yourRooms: "Your rooms",
  /** @type {(game: Named, others: string[]) => string} */
  room: (game, others) => `${titleOf(game)}, with ${listed(others)}`,

  invite: "Send this invitation",
  invitation: "Invitation link",
  qr: "QR code of the invitation",
  copy: "Copy link",
  share: "Share",
  backToGame: "Back to the game",
  otherRooms: "Other rooms",

  invited: "You are invited to play War",
  /** @type {(game: Named, seated: string[]) => string} */
  atTable: (game, seated) => `${titleOf(game)}, with ${listed(seated)}.`,
  sit: "Take a seat",
  full: "This room is full",
  fullWhy: "Every seat is taken. Ask for a new invitation, or make a room of your own.",
  /** @param {string} name */
  offline: (name) => `${name} is offline.`,
  claim: "That’s my seat",
  claimed: "Asked. Waiting for another player to let you in.",
  ownRoom: "Make a new room",
  playHere: "Play on this device",

  connecting: "Connecting…",
  cannotOpen: "This room cannot be opened",
  mistyped: "This link is mistyped or cut short. Ask for the invitation again.",
  unreachable: "The room server cannot be reached. Check your connection. War keeps trying.",
  lost: "Connection lost. Your game is safe. Reconnecting…",
  notSent: "That was not sent, because there was no connection.",
  flipForMe: "Flip for me",
  retry: "Try again",

  /** @param {string[]} names */
  toSit: (names) => `Waiting for ${listed(names)} to take a seat`,
  /** @param {string[]} names */
  toReturn: (names) => `Waiting for ${listed(names)} to come back`,
  /** @param {string[]} names */
  wantsDeal: (names) => `${listed(names)} would like a new deal.`,
  /** @param {string[]} names */
  toAgree: (names) => `Waiting for ${listed(names)} to agree to a new deal.`,
  agree: "Deal again",
  decline: "No",
  withdraw: "Cancel",
  /** @param {string} name */
  asksForSeat: (name) => `Someone says they are ${name}, and asks for that seat.`,
  handOver: "Let them in",
};
