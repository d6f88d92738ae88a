// The Odds page. It has a Python of its own, and never reads or writes a save.
import { createOffline } from "../browser/offline.js";
import { startPage } from "../browser/start.js";
import { createEngine } from "../engine/client.js";
import { announce } from "../ui/announcer.js";
import { noticeWords } from "../ui/control-words.js";
import { action, button, find, isShown, onClick, set } from "../ui/dom.js";
import { retry } from "../ui/loading.js";
import {
  announceVerdict,
  bringAnswerIntoView,
  drawQuestion,
  drawState,
  drawTold,
  drawVerdict,
  focusAnswer,
  offerRetry,
  refitVerdict,
} from "./answer.js";
import { createChoices } from "./choices.js";
import { tellDeals } from "./deals.js";
import {
  QUESTION_NAMES,
  QUESTIONS,
  randomSeed,
  readInquiry,
  ruleSetsOf,
  tidied,
} from "./inquiry.js";
import { createKeeping } from "./keeping.js";
import { tellLuck } from "./luck.js";
import { runBatches } from "./runner.js";
import { arrivalAt, writeAddress } from "./steps.js";
import { questionWords, oddsWords as words } from "./words.js";

/** @typedef {DealsReply | LuckReply} Figures */

const RUNS_KEPT = 20;

const engine = createEngine("war.odds.commands", drawEngine);
const offline = createOffline();
const choices = createChoices(ask);
const offerToKeep = createKeeping(engine);
/** @type {{key: string, done: number, reply: Figures}[]} So that Back, or more deals, need not start again. */
let kept = [];
let running = new AbortController();
/** @type {Inquiry} */
let inquiry;
/** @type {OddsArrival} */
let arrival;
/** @type {(typeof kept)[number] | undefined} What is on the screen. */
let shown;

function followAddress() {
  const { inquiry: asked, faults } = readInquiry(location.search);
  arrival = arrivalAt(asked);
  set(find("#back"), { href: arrival.table });
  if (faults.length) {
    begin({ ...asked, games: asked.games || 1 }, false);
    find("#steps").hidden = true;
    fail(noticeWords.badAddress(faults.map(noticeWords.badValue).join(" ")), words.pickAnother);
    return;
  }
  writeAddress(asked, arrival);
  answer(asked);
}

/** @param {Partial<Inquiry>} changes */
function ask(changes) {
  const asked = tidied({ ...inquiry, ...changes });
  const hadFocus = document.activeElement;
  const isFromBelow = hadFocus?.closest("#own, #keep") || !hadFocus?.closest("#answer");
  writeAddress(asked, arrival, true);
  answer(asked);
  if (!hadFocus || !isShown(hadFocus) || hadFocus.closest("#own")) focusAnswer();
  if (isFromBelow) bringAnswerIntoView();
}

/** @param {QuestionName} question */
function turnTo(question) {
  const pending = question === "luck" || inquiry.question === "luck" ? 0 : choices.pendingCount();
  const games = QUESTIONS[question].games && (pending || QUESTIONS[question].games);
  const { rules, game } = (question === "luck" && arrival.own) || {};
  choices.choose({ question, games, game, guess: undefined, ...(rules && { rules }) });
}

/** @type {(asked: Inquiry, keepsFigures: boolean) => void} */
function begin(asked, keepsFigures) {
  running.abort();
  running = new AbortController();
  [inquiry, shown] = [asked, undefined];
  drawQuestion(asked.question, keepsFigures);
  choices.show(asked);
  offerToKeep(asked);
  offerRetry(undefined);
}

/** @param {Inquiry} asked */
async function answer(asked) {
  const { question, rules, games, seed, game = {} } = asked;
  /** @type {Omit<DealsRequest, "games"> | Omit<LuckRequest, "games">} */
  const request =
    question === "luck"
      ? { op: "luck", rules, game, seed }
      : { op: "deals", rule_sets: ruleSetsOf(asked), seed };
  const key = JSON.stringify([question, request]);
  const earlier = kept.filter((run) => run.key === key && run.done <= games);
  const [from] = earlier.sort((one, other) => other.done - one.done);
  // The same charts are redrawn in place, so that nothing jumps and no fold closes.
  begin(asked, games > 0 && engine.isReady() && question === inquiry?.question);
  engine.start();
  if (!games) return drawState("guessing");
  drawState("running", words.starting);

  /** @type {(reply: Figures, done: number) => void} */
  function show(reply, done) {
    shown = { key, done, reply };
    drawTold("runs" in reply ? tellDeals(reply, asked, arrival) : tellLuck(reply, asked, arrival));
    if (done < games) drawState("running", words.progress(asked, done), done / games);
    else conclude("done");
  }

  const { signal } = running;
  const watched = question === "wars" && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (from && from.done < games) show(from.reply, from.done);
  await runBatches(engine, { ...request, games }, { signal, watched, from }, show).catch(
    ({ code, message }) => code === "crashed" || fail(message, words.pickAnother),
  );
}

/** @param {"done" | "stopped"} state */
function conclude(state) {
  if (!shown) return;
  const { key, done, reply } = shown;
  kept = [shown, ...kept.filter((run) => run.key !== key || run.done !== done)].slice(0, RUNS_KEPT);
  const rules = "rules" in reply ? reply.rules : inquiry.rules;
  const sample = words.sample({ ...inquiry, rules });
  drawState(state, state === "done" ? sample : words.stopped(sample));
  announceVerdict();
}

/** What was played becomes the run, so that its link and its file are of the figures in view. */
function cancel() {
  running.abort();
  if (!shown) {
    drawTold(undefined);
    drawState("stopped", words.stoppedAtOnce);
    offerRetry(words.playAgain);
    announce(words.stoppedAtOnce);
    return;
  }
  inquiry = { ...inquiry, games: shown.done };
  writeAddress(inquiry, arrival);
  choices.show(inquiry);
  offerToKeep(inquiry);
  conclude("stopped");
}

/** @type {(why: string, advice?: string) => void} */
function fail(why, advice) {
  running.abort();
  drawTold(undefined);
  drawVerdict({ lead: why, detail: advice });
  drawState("failed");
  announceVerdict();
}

/** @param {EngineStatus} status */
function drawEngine(status) {
  const { state, progress, cause, kept: isOffline } = status;
  set(document.documentElement, { "data-engine": state });
  action("retry").onclick = () => {
    retry(engine, status);
    answer(inquiry);
    focusAnswer();
  };
  if (cause) {
    fail(noticeWords.failure[cause]);
    offerRetry(words.tryAgain);
  } else if (state === "loading" && find("#answer").dataset.state === "running") {
    set(find("#progress"), { value: progress });
  }
  if (isOffline !== undefined) offline.start();
}

startPage(() => {
  for (const question of QUESTION_NAMES) {
    const attributes = { "data-question": question };
    find("#questions").append(button(questionWords[question], () => turnTo(question), attributes));
  }
  onClick("cancel", cancel);
  onClick("reshuffle", () => choices.choose({ seed: randomSeed() }));
  addEventListener("popstate", followAddress);
  for (const change of ["resize", "beforeprint"]) addEventListener(change, refitVerdict);
  followAddress();
  if (inquiry.game) bringAnswerIntoView();
});
