// The grown-ups' menu. js/app/menu.js keeps each `data-setting` in step with its setting.

import * as classLink from "#words/classLink";
import * as controls from "#words/controls";
import * as words from "#words/grownUps";
import * as learn from "#words/learn";
import * as menu from "#words/menu";
import * as reportWords from "#words/reports";
import { closeDialogs, dialog } from "../../ui/dialogs.js";
import { button, html, icon, row, select, write } from "../../ui/dom.js";
import { languageOptions } from "../../ui/language-options.js";
import { addDialog } from "./dialog.js";
import { addReportsDialog } from "./reports-dialog.js";
import { addShareDialog } from "./share-dialog.js";
import { practice } from "./words.js";

/** @type {(setting: keyof Settings, label: string, choices: Record<string, string>) => HTMLElement} */
const choiceRow = (setting, label, choices) =>
  row(label, select(Object.entries(choices), { "data-setting": setting }));

const languageRow = () =>
  row(
    html("span", { class: "with-icon" }, icon("globe"), menu.language),
    html("select", { "data-setting": "language" }, ...languageOptions(menu.automatic)),
  );

/** @param {"learnSound" | "countCards" | "askMore"} setting */
function switchRow(setting) {
  const input = html("input", { type: "checkbox", "data-setting": setting });
  return html("label", { class: "row switch" }, words.switches[setting], input);
}

/** @param {() => unknown} act */
const closingFirst = (act) => () => {
  closeDialogs();
  act();
};

/** @type {(context: Context, reports: Reports, hasVoice: () => boolean) => () => void} Gives the way to open it. */
export function addMenu(context, reports, hasVoice) {
  const { store, session, signal } = context;
  const { body, show } = addDialog("grown-ups", words.title, signal, { class: "narrow" });
  /** @type {[label: string, act: () => void, action: string][]} */
  const ways = [
    [controls.newRound, closingFirst(session.newRound), "learn-again"],
    [words.change, session.chooseGame, "learn-change"],
    [classLink.title, addShareDialog(context), "learn-share"],
    [reportWords.title, addReportsDialog(context, reports), "learn-reports"],
    [controls.help, () => dialog("help").showModal(), "learn-help"],
    [words.leave, closingFirst(session.leaveLearn), "learn-leave"],
  ];
  const buttons = ways.map(([label, act, action]) => button(label, act, { "data-action": action }));
  const now = html("b");
  const noVoice = html("p", { class: "small" }, learn.noVoice);
  const forSingleCards = html("div", {}, switchRow("countCards"), switchRow("askMore"));
  body.append(
    html("p", { class: "now" }, html("span", { class: "small" }, words.now), " ", now),
    html("div", { class: "buttons even" }, ...buttons),
    html(
      "div",
      {},
      languageRow(),
      choiceRow("seating", menu.seating, menu.seatings),
      choiceRow("cardFaces", words.cardsShow, words.cardFaces),
      switchRow("learnSound"),
      noVoice,
    ),
    forSingleCards,
  );

  /** @param {State} state */
  function draw({ update }) {
    if (!update) return;
    write(now, practice(update.view.rules));
    forSingleCards.hidden = update.view.rules.score !== "rank";
  }
  store.watch(["update"], draw, signal);
  return () => {
    noVoice.hidden = hasVoice();
    show();
  };
}
