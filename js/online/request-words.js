// Which words say what a deal would change, and how a request has ended.
import catalog from "#catalog";
import * as words from "#words/requests";
import * as answers from "#words/roomAnswers";
import * as visitorWords from "#words/visitor";
import { variantOf } from "../engine/options.js";
import { houseRulesOf, variantTitle } from "../ui/game-words.js";
import { listed } from "../ui/intl.js";
import { personName } from "./names.js";
import { hasSlapTime } from "./slap-time.js";

/** @param {Options} rules With every house rule, since a player is agreeing to each. */
export function fullTitle(rules) {
  const house = houseRulesOf(rules, variantOf(rules));
  const isCutShort = rules.battle_limit < catalog.defaults.battle_limit;
  if (isCutShort && rules.at_limit === "draw") house.push(words.houseRuleDraw);
  const game = variantTitle(variantOf(rules));
  return house.length ? words.withHouseRules({ game, rules: listed(house, "unit") }) : game;
}

/** @param {number} times */
export const slapTimeLine = (times) =>
  /** @type {Record<number, string>} */ (words.slapTimes)[times];

/** @type {(now: FullTerms, next: FullTerms) => string[]} */
export function dealChanges(now, next) {
  const [title, nextTitle] = [fullTitle(now.rules), fullTitle(next.rules)];
  const [players, nextPlayers] = [now.rules.players, next.rules.players];
  const slapTime = hasSlapTime(now.rules) ? now.slap_time : 1;
  return [
    title !== nextTitle && words.otherGame({ next: nextTitle, now: title }),
    players !== nextPlayers && words.otherSeats({ next: nextPlayers, now: players }),
    hasSlapTime(next.rules) && next.slap_time !== slapTime && slapTimeLine(next.slap_time),
  ].filter((change) => typeof change === "string");
}

/** @param {StateMessage} state */
export const proposedChanges = ({ view, room: { proposal, slap_time } }) =>
  proposal ? dealChanges({ rules: view.rules, slap_time }, proposal) : [];

/** @type {(answer: RoomAnswer, seat: number) => string} For the player in `seat`. */
export function playerAnswer({ request, verdict, by, about }, seat) {
  const who = { byYou: by.seat === seat, name: personName(by), owner: personName(about ?? by) };
  const isYours = about?.seat === seat;
  const moved = by.seat === about?.seat ? answers.ownSeatMoved : answers.seatMoved;
  /** @type {Record<Asked, Partial<Record<Verdict, (values: typeof who) => string>>>} */
  const messages = {
    deal: {
      yes: () => answers.dealt,
      no: answers.dealDeclined,
      withdrawn: answers.dealWithdrawn,
      replaced: answers.dealReplaced,
      "old-page": answers.needsUpdate,
    },
    free: {
      yes: answers.freed,
      no: isYours ? answers.freeingYoursDeclined : answers.freeingDeclined,
      withdrawn: isYours ? answers.freeingYoursWithdrawn : answers.freeingWithdrawn,
      lapsed: isYours ? undefined : answers.ownerIsBack,
    },
    claim: {
      yes: isYours ? answers.yourSeatMoved : moved,
      no: isYours ? answers.claimOfYoursDeclined : answers.claimDeclined,
    },
    leave: { yes: answers.left },
  };
  return messages[request]?.[verdict]?.(who) ?? "";
}

/** @param {RoomAnswer} answer */
export function visitorAnswer({ request, verdict, by, about }) {
  const name = personName(by);
  if (verdict === "no") return visitorWords.declined({ name });
  if (request === "leave") return visitorWords.gaveUp;
  if (request === "free") return visitorWords.freed;
  return by.seat === about?.seat ? visitorWords.moved : visitorWords.movedBy({ name });
}
