// The Odds page. It has a Python of its own, and never reads or writes a save.
import catalog from "#catalog";
import { createOffline } from "../host/offline.js";
import { presetOf, rulesOf } from "../host/options.js";
import { randomHex } from "../host/storage.js";
import { createEngine } from "../link/engine.js";
import { action, button, find, findAll, set, write } from "../ui/dom.js";
import { createRulesForm } from "../ui/rules-form.js";
import { variantName } from "../ui/story.js";
import { noticeWords } from "../ui/words.js";
import { report } from "./report.js";
import { runDeals } from "./runner.js";
import { questionWords, oddsWords as words } from "./words.js";

/** @typedef {import("../types/engine").Rules} Rules */
/** @typedef {import("../types/odds").Summary} Summary */

/** @type {Record<string, {games: number, options: Partial<Rules>[]}>} */
const QUESTIONS = {
  length: { games: 20_000, options: [{}] },
  pickup: { games: 2000, options: [{}, { pickup: "shuffled" }] },
  suits: { games: 10_000, options: [{}, catalog.presets.suits] },
  endless: { games: 1000, options: [{}, { pickup: "seat-order" }] },
  aces: { games: 20_000, options: [{}] },
};

const engine = createEngine("war.odds.commands");
const offline = createOffline({ onReady() {}, onUpdate() {}, onOthersOpen() {} });
const unslapped = Object.keys(catalog.presets).filter((name) => !catalog.presets[name].slap);
const form = createRulesForm(catalog.defaults, unslapped, []);
let running = new AbortController();
let played = 0;

/** @type {(question: string, ruleSets: Rules[], games: number) => Promise<void>} */
async function ask(question, ruleSets, games) {
  const seed = chosenSeed();
  if (seed === undefined) return;
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const { ask: title, answer } = questionWords[question] ?? {
    ...questionWords.length,
    ask: words.own,
  };
  for (const each of findAll("[data-question]")) {
    set(each, { "aria-pressed": String(each.dataset.question === question) });
  }
  write(find("#asked"), title);
  find("#runs").replaceChildren();
  played = 0;
  conclude("");
  showProgress(words.starting, 0);
  if (navigator.userActivation?.isActive) find("#answer").scrollIntoView({ block: "nearest" });
  engine.start();
  await runDeals(engine, { ruleSets, games, seed }, signal, (summaries) => {
    played = summaries[0].games;
    drawRuns(summaries);
    if (played < games) showProgress(words.progress(played, games), played / games);
    else conclude(answer(...summaries));
  }).catch((error) => conclude(error.message));
}

function chosenSeed() {
  /** @type {HTMLInputElement} */
  const field = find("#seed");
  const typed = field.value.trim();
  field.setCustomValidity(/^\d{0,15}$/.test(typed) ? "" : words.badSeed);
  if (field.checkValidity()) return typed ? Number(typed) : Number.parseInt(randomHex(2), 16);
  set(find("#own"), { open: true });
  field.reportValidity();
  return undefined;
}

/** @param {Summary[]} summaries */
function drawRuns(summaries) {
  const wereOpen = findAll("#runs details").map((details) => details.hasAttribute("open"));
  const focused = findAll("#runs :is(summary, a)").findIndex((each) => each.matches(":focus"));
  const columns = summaries.map((summary) => report(titleOf(summary.rules), summary, summaries));
  find("#runs").replaceChildren(...columns);
  for (const [index, details] of findAll("#runs details").entries()) {
    set(details, { open: wereOpen[index] });
  }
  findAll("#runs :is(summary, a)")[focused]?.focus({ preventScroll: true });
}

/** @param {Rules} rules */
function titleOf(rules) {
  const onlyPickupDiffers = presetOf({ ...rules, pickup: catalog.defaults.pickup }) === "classic";
  const name = variantName({ learn: false, preset: presetOf(rules) });
  return (onlyPickupDiffers && words.pickups[rules.pickup]) || name;
}

/** @type {(text: string, share: number) => void} */
function showProgress(text, share) {
  find("#running").hidden = false;
  write(find("#progress-text"), text);
  set(find("#progress"), { value: share });
}

/** @param {string} text */
function conclude(text) {
  find("#running").hidden = true;
  write(find("#verdict"), text);
}

const questionButtons = Object.entries(QUESTIONS).map(([name, { games, options }]) => {
  const ruleSets = options.map((each) => rulesOf(each));
  const attributes = { "data-question": name };
  return button(questionWords[name].ask, () => ask(name, ruleSets, games), attributes);
});
find("#questions").append(...questionButtons);
find("#rules").append(form.element);
action("run").onclick = () => {
  ask("", [form.rules()], Number(/** @type {HTMLSelectElement} */ (find("#games")).value));
};
action("cancel").onclick = () => {
  running.abort();
  conclude(words.cancelled(played));
};
action("retry").onclick = () => {
  conclude("");
  engine.start();
};
engine.onStatus(({ state, progress, cause, kept }) => {
  set(document.documentElement, { "data-engine": state === "asleep" ? "loading" : state });
  action("retry").hidden = !cause;
  if (cause) conclude(noticeWords.failure[cause]);
  else if (state === "loading" && !running.signal.aborted) showProgress(words.starting, progress);
  if (kept) offline.start();
});
if (!("tooOld" in document.documentElement.dataset)) questionButtons[0].click();
