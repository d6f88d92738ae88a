// How a report, and what is being practised, are put in words.
import * as words from "#words/grownUps";
import * as reports from "#words/reports";
import { dated } from "../../ui/intl.js";

/** @param {Practice} practice */
export const levelOf = ({ deck }) => words.levels[deck];

/** @param {Practice} practice */
export const skillOf = ({ score, best }) =>
  best === "lowest" ? words.lowestWins({ skill: words.skills[score] }) : words.skills[score];

/** @param {Practice} rules */
export const practice = (rules) => `${levelOf(rules)} · ${skillOf(rules)}`;

/** @param {LessonReport} report */
export const dateOf = ({ began }) => dated(began, { dateStyle: "medium", timeStyle: "short" });

/** @param {LessonReport} report */
export const scoreOf = (report) => reports.score({ ...report, right: report.right_first_time });

/** @param {LessonReport} report */
export const summaryOf = (report) => reports.summary({ ...report, right: report.right_first_time });
