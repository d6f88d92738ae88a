// Ways to keep an answer: a file of its games, a link, and paper.
import { announce } from "../ui/announcer.js";
import { copyFrom } from "../ui/dialogs.js";
import { action, find, findAll, onClick, set, write } from "../ui/dom.js";
import { downloadCsv } from "../ui/download.js";
import { addressOfInquiry, ruleSetsOf } from "./inquiry.js";
import { runBatches } from "./runner.js";
import { rulesTitle, sideNames, oddsWords as words } from "./words.js";

/** @type {(rules: Options, games: number, seed: number) => string} */
const fileName = (rules, games, seed) =>
  `war ${rulesTitle(rules)} ${games} deals seed ${seed}`.toLowerCase().replace(/\W+/g, "-") +
  ".csv";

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
      write(each, words.csv(sideNames[inquiry.question]?.[place]));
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
      tell(words.preparing(file, 0, request.games));
      await runBatches(engine, request, { signal }, (/** @type {RowsReply} */ { csv }, done) => {
        parts.push(new Blob([csv]));
        tell(words.preparing(file, done, request.games));
      });
      if (signal.aborted) return;
      wanted.delete(file);
      downloadCsv(file, parts);
      tell(words.downloaded(file, request.games, parent !== window), true);
    }
  }

  /** @param {string} why */
  function giveUp(why) {
    writing.abort();
    wanted.clear();
    tell(why, true);
  }

  onClick("cancel-csv", () => giveUp(words.downloadStopped));

  return {
    add(request) {
      const isIdle = !wanted.size;
      wanted.set(fileName(request.rules, request.games, request.seed), request);
      if (!isIdle) return;
      writing = new AbortController();
      engine.start();
      writeAll(writing.signal).catch(({ message }) => giveUp(words.downloadFailed(message)));
    },

    dropNews() {
      if (!wanted.size) find("#downloading").hidden = true;
    },
  };
}
