// The Reports dialog: each game in a line, which opens to show its hard facts and its name field.

import * as words from "#words/reports";
import { confirm } from "../../ui/dialogs.js";
import { button, html, icon, row, write } from "../../ui/dom.js";
import { nameField } from "../../ui/name-field.js";
import { download } from "./csv.js";
import { addDialog } from "./dialog.js";
import { hardFacts } from "./facts.js";
import { putOnPaper } from "./paper.js";
import { dateOf, practice, summaryOf } from "./words.js";

/** @param {LessonReport[]} reports They stay on the paper, since a tablet prints in its own time. */
function printOut(reports) {
  putOnPaper(reports);
  print();
}

/** @type {(context: Context, reports: Reports) => () => void} Gives the way to open it. */
export function addReportsDialog({ signal }, reports) {
  const { dialog, body, show } = addDialog("reports", words.title, signal);

  /**
   * @param {typeof words.one} labels
   * @param {() => LessonReport[]} chosen Read at each press, for a name that has just been typed.
   * @param {() => void} clear
   */
  function buttonsFor(labels, chosen, clear) {
    /** @param {(reports: LessonReport[]) => void} act Another tab may have cleared them. */
    const withChosen = (act) => () => (chosen().length ? act(chosen()) : draw());
    async function askToClear() {
      if (!(await confirm(labels.askToClear))) return;
      clear();
      draw();
    }
    const ways = chosen().length
      ? [button(labels.print, withChosen(printOut)), button(labels.download, withChosen(download))]
      : [];
    return html("div", { class: "buttons" }, ...ways, button(labels.clear, askToClear));
  }

  /** @type {(report: LessonReport, place: number) => HTMLElement} */
  function entry(report, place) {
    const { game } = report;
    const name = html("b", { dir: "auto" }, report.name || words.noName);
    const summary = html(
      "summary",
      {},
      html("span", { class: "whose" }, name, html("span", { class: "small" }, dateOf(report))),
      html("span", {}, summaryOf(report)),
      html("span", { class: "small" }, practice(report)),
      icon("down"),
    );
    const field = nameField(() => summary.focus(), { value: report.name });
    field.oninput = () => {
      reports.rename(game, field.value.trim());
      write(name, field.value.trim() || words.noName);
      putOnPaper(reports.all());
    };
    const chosen = () => reports.all().filter((each) => each.game === game);
    return html(
      "details",
      { open: !place },
      summary,
      row(words.columns.name, field),
      html("div", { class: "hard" }, html("span", {}, words.columns.hardFacts), hardFacts(report)),
      buttonsFor(words.one, chosen, () => reports.remove(game)),
    );
  }

  function draw() {
    const [all, someUnread] = [reports.all(), reports.someUnread()];
    const none = [html("h3", {}, words.none), html("p", {}, words.invitation)];
    const notes = [words.kept, ...(someUnread ? [words.someUnread] : [])];
    body.replaceChildren(
      ...(all.length > 1 || someUnread ? [buttonsFor(words.all, reports.all, reports.clear)] : []),
      html("div", all.length ? {} : { class: "none" }, ...(all.length ? all.map(entry) : none)),
      ...notes.map((note) => html("p", { class: "small" }, note)),
    );
    body.focus();
    putOnPaper(all); // For the browser's own Print.
  }

  dialog.onclose = () => dialog.open || putOnPaper([]);
  return () => {
    draw();
    show();
  };
}
