// What a room is called by those outside it, and when this browser last opened it.
import * as words from "#words/lobby";
import { rulesOf } from "../engine/options.js";
import { gameTitle, variantTitle } from "../ui/game-words.js";
import { dated } from "../ui/intl.js";
import { together } from "./names.js";

/** @typedef {Pick<VisitorMessage, "preset" | "rules">} Named */
/** @typedef {Named & {others: Person[]}} RoomSummary */

/** @param {Named} game A newer server may have other presets. */
export const gameName = ({ preset, rules }) => (preset ? variantTitle(preset) : gameTitle(rules));

/** @param {RoomSummary} summary */
export function roomTitle(summary) {
  const [game, { others }] = [gameName(summary), summary];
  return others.length ? words.roomWith({ game, ...together(others) }) : words.roomAlone({ game });
}

/**
 * A page from before summaries changes the title alone, and so leaves its summary out of date.
 * @param {{title?: string, summary?: RoomSummary & {title: string}}} held
 */
export function heldTitle({ title = "", summary }) {
  if (summary?.title !== title || !Array.isArray(summary.others)) return title;
  return roomTitle({ ...summary, rules: rulesOf(summary.rules) });
}

/** @param {number} time */
const midnightOf = (time) => new Date(time).setHours(0, 0, 0, 0);

/** @type {(then: number, now: number) => string} */
export function lastOpened(then, now) {
  const days = Math.round((midnightOf(now) - midnightOf(then)) / 86_400_000);
  const recently = [words.openedToday, words.openedYesterday][days];
  return recently ?? words.openedOn({ date: dated(then, { day: "numeric", month: "long" }) });
}
