// The words for what players ask of each other, and for how each request ends.
import catalog from "#catalog";
import { variantOf } from "../engine/options.js";
import { formWords } from "../ui/form-words.js";
import { houseRulesOf, variantTitle } from "../ui/game-words.js";
import { listed } from "../ui/words.js";
import { personName } from "./names.js";
import { hasSlapTime } from "./slap-time.js";

export const requestWords = {
  no: "No",
  withdraw: "Cancel",

  /** @param {string} name */
  wantsDeal: (name) => `${name} would like a new deal.`,
  lost: "This game will be lost.",
  deal: "Deal again",
  /** @param {string[]} names */
  toAgree: (names) => `Waiting for ${listed(names)} to agree to a new deal.`,
  alreadyAsked: "You have asked for a different game. Cancel that first, to deal this one again.",
  /** @param {string} name */
  offline: (name) => `${name} is offline.`,
  /** @param {string} name */
  keepsSeat: (name) =>
    `${name} is offline, and keeps their seat while they have cards. Someone else can ask for it from the invitation.`,

  freeTheirSeat: "Free their seat",
  free: "Free the seat",
  /** @type {(asker: string, owner: string) => string} */
  wantsToFree: (asker, owner) => `${owner} is offline, and ${asker} would like to free that seat.`,
  /** @type {(names: string[], owner: string) => string} */
  toAgreeToFree: (names, owner) => `Waiting for ${listed(names)} to agree to free ${owner}’s seat.`,

  /** @param {{visitor: string, number: number, owner?: string, inUse: boolean}} claim */
  asksForSeat({ visitor, number, owner, inUse }) {
    const who = `${visitor || "Someone"} (number ${number})`;
    if (!owner) return `${who} asks for your seat. It would leave this device.`;
    return `${who} asks for ${owner}’s seat${inUse ? `, though ${owner} is connected` : ""}.`;
  },
  handOver: "Let them in",
};

/** @param {Options} rules With every house rule, since a player is agreeing to each. */
export function fullTitle(rules) {
  const house = houseRulesOf(rules, variantOf(rules));
  const isCutShort = rules.battle_limit < catalog.defaults.battle_limit;
  if (isCutShort && rules.at_limit === "draw") house.push("a draw at the limit");
  return variantTitle(variantOf(rules)) + (house.length ? ` (${house.join(", ")})` : "");
}

/** @param {number} times */
export const slapTimeLine = (times) =>
  `${formWords.slapTime}: ${formWords.slapTimes[times].toLowerCase()}.`;

/** @type {(now: FullTerms, next: FullTerms) => string[]} */
export function dealChanges(now, next) {
  const [title, nextTitle] = [fullTitle(now.rules), fullTitle(next.rules)];
  const [players, nextPlayers] = [now.rules.players, next.rules.players];
  const slapTime = hasSlapTime(now.rules) ? now.slap_time : 1;
  return [
    title !== nextTitle && `It would be ${nextTitle}, in place of ${title}.`,
    players !== nextPlayers && `There would be ${nextPlayers} seats, not ${players}.`,
    hasSlapTime(next.rules) && next.slap_time !== slapTime && slapTimeLine(next.slap_time),
  ].filter((change) => typeof change === "string");
}

/** @param {StateMessage} state */
export const proposedChanges = ({ view, room: { proposal, slap_time } }) =>
  proposal ? dealChanges({ rules: view.rules, slap_time }, proposal) : [];

/** @type {(answer: RoomAnswer, seat: number) => string} For the player in `seat`. */
export function playerAnswer({ request, verdict, by, about }, seat) {
  const who = by.seat === seat ? "You" : personName(by);
  const owner = personName(about ?? by);
  const whose = about?.seat === seat ? "your" : `${owner}’s`;
  const movedOwn = by.seat === about?.seat && by.seat !== seat;
  /** @type {Record<Asked, Partial<Record<Verdict, string>>>} */
  const sentences = {
    deal: {
      yes: "Everyone agreed, and the cards have been dealt.",
      no: `${who} said no to a new deal.`,
      withdrawn: `${who} withdrew the request for a new deal.`,
      replaced: `${who} asked for a different deal instead.`,
      "old-page": `${personName(by)} needs to update War to play that game. Ask again once they have.`,
    },
    free: {
      yes: `${owner}’s seat has been freed.`,
      no: `${who} said no to freeing ${whose} seat.`,
      withdrawn: `${who} withdrew the request to free ${whose} seat.`,
      lapsed: about?.seat === seat ? "" : `${owner} is back, and keeps their seat.`,
    },
    claim: {
      yes: `${who} moved ${movedOwn ? "their" : whose} seat to another device.`,
      no: `${who} said no to the request for ${whose} seat.`,
    },
    leave: { yes: `${owner} has given up their seat.` },
  };
  return sentences[request]?.[verdict] ?? "";
}

/** @param {RoomAnswer} answer */
export function visitorAnswer({ request, verdict, by, about }) {
  if (verdict === "no") return `${personName(by)} said no to your request.`;
  if (request === "leave") return "You have given up your seat.";
  if (request === "free") return "The other players freed your seat while you were away.";
  return by.seat === about?.seat
    ? "Your seat has moved to another device."
    : `${personName(by)} moved your seat to another device.`;
}
