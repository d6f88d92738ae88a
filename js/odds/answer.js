// The answer's panel, and the folds beneath it.
import * as words from "#words/odds";
import { announce } from "../ui/announcer.js";
import { action, find, findAll, html, set, write } from "../ui/dom.js";
import { plain, sentences } from "../ui/intl.js";
import { patchChildren } from "./patch.js";

/** @typedef {"guessing" | "running" | "done" | "stopped" | "failed"} AnswerState */

/** @type {(question: QuestionName, keepsFigures: boolean) => void} */
export function drawQuestion(question, keepsFigures) {
  for (const each of findAll("[data-question]")) {
    set(each, { "aria-pressed": String(each.dataset.question === question) });
  }
  write(find("#asked"), words.questions[question]);
  document.title = plain(words.tabTitle({ question: words.questions[question] }));
  if (!keepsFigures) drawTold(undefined);
}

/** @param {Told | undefined} told */
export function drawTold(told) {
  drawVerdict(told ?? { lead: "" });
  patchChildren(find("#figure"), told?.figure ?? []);
  patchChildren(find("#folds"), told?.folds ?? []);
  find("#keep").hidden = !told;
}

/** @param {{preface?: string, lead: string, detail?: string}} told */
export function drawVerdict({ preface = "", lead, detail = "" }) {
  const verdict = find("#verdict");
  // It never shrinks, or a sentence that wraps with some figures only would shake all below it.
  verdict.style.minHeight = lead ? `${verdict.offsetHeight}px` : "";
  patchChildren(verdict, [
    html("p", { class: "preface" }, preface),
    html("p", { class: "lead" }, lead),
    html("p", {}, detail),
  ]);
}

export const refitVerdict = () => find("#verdict").style.removeProperty("min-height");

/** Not a live region, which would be read out again for every batch. */
export const announceVerdict = () =>
  announce(sentences(...findAll("#verdict p").map(({ textContent }) => textContent)));

/** @type {(state: AnswerState, line?: string, progress?: number) => void} */
export function drawState(state, line = "", progress = 0) {
  const hadFocus = document.activeElement;
  set(find("#answer"), { "data-state": state });
  write(find("#sample"), line);
  set(find("#progress"), { value: progress });
  action("cancel").hidden = state !== "running";
  action("resume").hidden = state !== "stopped";
  if (state === "guessing") find("#keep").hidden = false; // For its link, which a class guesses at.
  if (hadFocus?.matches("#running [hidden]")) focusAnswer();
}

export const focusAnswer = () => find("#asked").focus({ preventScroll: true });
