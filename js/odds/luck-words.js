// The words of "How lucky was that?".
import { counted, midSentence } from "../ui/words.js";
import { number, percent } from "./numbers.js";

/** @param {Name} name */
const whose = (name) => (name.you ? "your" : `${name.text}’s`);
/** @param {LuckMoment} moment */
const when = ({ battle }) => (battle ? `after battle ${number(battle)}` : "after the deal");

/** @type {(victory: Victory, name: Name, opening: LuckMoment) => string} */
function grade({ luck, seat, lowest, even_share }, name, opening) {
  const [least, dealt] = [lowest, opening].map(({ wins }) => wins[seat - 1]);
  const low = least ? percent(least, 0) : "next to nothing";
  const fallen = `${whose(name)} chance was down to ${low} ${when(lowest)}`;
  const won = `${name.text} won`;
  const even = even_share < 0.5 ? `, where an even share is ${percent(even_share, 0)}` : "";
  return {
    certain: `No luck was needed after the deal. ${won} every playout, from start to finish.`,
    dealt: `The luck was in the deal. ${won}, after starting with a chance of ${percent(dealt, 0)}${even}.`,
    usual: `An ordinary win. ${won} from a low of ${low}.`,
    lucky: `Lucky. ${won}, though ${fallen}.`,
    "very-lucky": `Very lucky. ${won}, though ${fallen}.`,
  }[luck];
}

/** @type {(turn: TurningPoint, seat: number, name: Name) => string} */
function turningPoint({ before, after, is_clear }, seat, name) {
  const isOneBattle = after.battle === before.battle + 1;
  const [first, last] = [before.battle + 1, after.battle].map((battle) => number(battle));
  const span = isOneBattle ? `was battle ${last}` : `came in battles ${first} to ${last}`;
  const [from, to] = [before, after].map(({ wins }) => percent(wins[seat - 1], 0));
  const subject = is_clear ? "The turning point" : "The likeliest turning point";
  return `${subject} ${span}, when ${whose(name)} chance rose from ${from} to ${to}.`;
}

/** @type {(pot: Pot, name: Name) => string} */
function warWon({ battle, wars, cards }, name) {
  const war = ["a war", "a double war", "a triple war"][wars - 1] ?? "a long war";
  return `In battle ${number(battle)} ${midSentence(name)} won ${war}, for ${counted(cards, "card")}.`;
}

export const luckWords = {
  /** @type {(reply: LuckReply, names: Name[]) => string[]} */
  answer({ moments, victory }, names) {
    const [opening, end] = [moments[0], moments[moments.length - 1]];
    if (!victory) {
      const often = opening.draws ? percent(opening.draws, 0) : "none";
      return [
        `Nobody won: it was a draw after ${counted(end.battle, "battle")}.`,
        `With the same hands shuffled, ${often} of the playouts ended in a draw.`,
      ];
    }
    const { seat, turning_point } = victory;
    const name = names[seat - 1];
    return [
      grade(victory, name, opening),
      turning_point ? turningPoint(turning_point, seat, name) : "",
    ];
  },
  /** @type {(victory: Victory, names: Name[]) => string} */
  story({ seat, aces, turning_point, highest }, names) {
    const [name, yours] = [names[seat - 1], names.findIndex(({ you }) => you)];
    const best = name.you ? 0 : highest[yours]?.wins[yours];
    const dealt = `${name.you ? "were" : "was"} dealt ${aces ? counted(aces, "ace") : "no aces"}`;
    const sentences = [
      aces !== null && `${name.text} ${dealt}.`,
      turning_point?.pot?.wars && warWon(turning_point.pot, name),
      turning_point?.is_clear === false &&
        "Another rise came close, so new playouts may move the turning point.",
      best && `Your best chance was ${percent(best, 0)}, ${when(highest[yours])}.`,
    ];
    return sentences.filter(Boolean).join(" ");
  },
  example: "This game is an example. For your own, finish a game and choose “How lucky was that?”",
  title: "Each player’s chance of winning",
  axis: "Battles played",
  height: "Chance",
  draw: "A draw",
  turningPoint: "Turning point",
  note: "At each point we shuffle every deck and play to the end, again and again. A chance is the share of those playouts won.",
  column: "After battle",
  methodTitle: "How this is worked out",
  /** @param {LuckReply} reply */
  method: ({ moments, playouts, margin }) => [
    "War has no choices, so the order of the cards had settled this game before it began. But " +
      "nobody at the table knew that order. These are the chances for someone who knew only who " +
      "held which cards.",
    `The game was stopped at ${counted(moments.length - 1, "moment")}. At each, everyone kept their ` +
      `own cards, every deck was shuffled, and the game was played to its end. That was done ` +
      `${counted(playouts, "time")}, so each chance is very likely right to within ` +
      `${number(Math.min(1, margin) * 100, 1)} percentage points.`,
    "The turning point is the largest rise in the winner’s chance after which it never fell back " +
      "to where it was. A rise from behind counts double.",
  ],
  replay: "Open this deal on the table",
};
