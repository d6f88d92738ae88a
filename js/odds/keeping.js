// Ways to keep an answer: a file of its games, a link, and paper.
import * as words from "#words/oddsKeeping";
import { announce } from "../ui/announcer.js";
import { action, find, findAll, onClick, set, write } from "../ui/dom.js";
import { downloadCsv } from "../ui/download.js";
import { plain, sentences } from "../ui/intl.js";
import { refusalText } from "../ui/refusals.js";
import { copyFrom } from "../ui/sharing.js";
import { addressOfInquiry, ruleSetsOf } from "./inquiry.js";
import { runBatches } from "./runner.js";
import { rulesTitle, sideNames } from "./words.js";

/** @type {(rules: Options, deals: number, seed: number) => string} */
function fileName(rules, deals, seed) {
  const name = plain(words.fileName({ rules: rulesTitle(rules), deals, seed }));
  return `${name
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join("-")}.csv`;
}

/** @type {(engine: Engine, setUp: () => Partial<Inquiry> | undefined) => (inquiry: Inquiry) => void} */
export function createKeeping(engine, setUp) {
  const downloads = createDownloads(engine);
  /** @type {HTMLInputElement} */
  const link = find("#link");
  /** @type {HTMLElement[]} */
  let openedToPrint = [];
  let printed = false;
  /** @type {Inquiry} */
  let offered;

  /** @param {Promise<string> | string} news */
  async function offerLink(news) {
    write(find("#link-state"), await news);
  }

  onClick("copy-link", () => {
    // Before a guess nothing has been played, so the link is of what the form shows.
    const changes = offered.games ? {} : setUp();
    if (!changes) return;
    link.value = addressOfInquiry({ ...offered, ...changes });
    find("#linking").hidden = false;
    offerLink(copyFrom(link));
  });
  onClick("print", () => {
    printed = false;
    print();
    // A sandbox ignores the request. Elsewhere the event may still be on its way.
    if (printed || parent === window) return;
    find("#linking").hidden = false;
    offerLink(words.printBlocked);
  });
  addEventListener("beforeprint", () => {
    printed = true;
    openedToPrint = findAll("#folds > details:not([open])");
    for (const fold of openedToPrint) set(fold, { open: true });
  });
  addEventListener("afterprint", () => {
    for (const fold of openedToPrint) set(fold, { open: false });
  });

  return (inquiry) => {
    offered = inquiry;
    link.value = addressOfInquiry(inquiry);
    find("#linking").hidden = true;
    write(find("#link-state"), "");
    downloads.dropNews();
    const ruleSets = inquiry.question === "luck" ? [] : ruleSetsOf(inquiry);
    for (const [place, each] of findAll('[data-action="csv"]').entries()) {
      each.hidden = !ruleSets[place];
      const side = sideNames[inquiry.question]?.[place];
      write(each, side ? words.csvFor({ rules: side }) : words.csv);
      each.onclick = () => downloads.add({ ...inquiry, op: "rows", rules: ruleSets[place] });
    }
  };
}

/**
 * A run keeps only totals, so its deals are played again for their rows. Files take turns, and
 * go on when the reader turns to another question.
 * @type {(engine: Engine) => {add: (request: RowsRequest) => void, dropNews: () => void}}
 */
function createDownloads(engine) {
  /** @type {Map<string, RowsRequest>} By file name. */
  const wanted = new Map();
  let writing = new AbortController();

  /** @type {(text: string, isOver?: boolean) => void} */
  function tell(text, isOver = false) {
    const cancel = action("cancel-csv");
    if (isOver && cancel.matches(":focus")) action("csv").focus();
    find("#downloading").hidden = false;
    cancel.hidden = isOver;
    write(find("#download-state"), text);
    if (isOver) announce(text);
  }

  /** @param {AbortSignal} signal */
  async function writeAll(signal) {
    for (const [file, request] of wanted) {
      /** @type {Blob[]} A browser may keep these on disk. */
      const parts = [];
      tell(words.writing({ file, done: 0, rows: request.games }));
      await runBatches(engine, request, { signal }, (/** @type {RowsReply} */ { csv }, done) => {
        parts.push(new Blob([csv]));
        tell(words.writing({ file, done, rows: request.games }));
      });
      if (signal.aborted) return;
      wanted.delete(file);
      downloadCsv(file, parts);
      const where = parent === window ? words.lookInDownloads : words.mayBeBlocked;
      tell(sentences(words.ready({ file, games: request.games }), where), true);
    }
  }

  /** @param {string} why */
  function giveUp(why) {
    writing.abort();
    wanted.clear();
    tell(why, true);
  }

  onClick("cancel-csv", () => giveUp(words.cancelled));

  return {
    add(request) {
      const isIdle = !wanted.size;
      wanted.set(fileName(request.rules, request.games, request.seed), request);
      if (!isIdle) return;
      writing = new AbortController();
      engine.start();
      const { signal } = writing;
      writeAll(signal).catch(async (error) => {
        const why = await refusalText(error);
        if (!signal.aborted) giveUp(sentences(words.failed, why));
      });
    },

    dropNews() {
      if (!wanted.size) find("#downloading").hidden = true;
    },
  };
}
