// The forms: rules, count and seed, and the guess.
import catalog from "#catalog";
import * as words from "#words/oddsForm";
import { rulesOf } from "../engine/options.js";
import { action, button, find, onClick, select, set, write } from "../ui/dom.js";
import { createRulesForm } from "../ui/rules-form.js";
import { QUESTIONS, randomSeed, readGuess, readNumber } from "./inquiry.js";
import { asTyped, number } from "./numbers.js";
import { rulesTitle } from "./words.js";

const DEALS = [10, 100, 1000, 10_000, 100_000, 1_000_000];
const PLAYOUTS = [100, 500, 2000, 10_000];

/** @type {(field: HTMLInputElement, read: (typed: string) => number | undefined, fault: string) => number | null | undefined} Null if empty. */
function typedIn(field, read, fault) {
  const value = field.value.trim() ? read(field.value) : null;
  showFault(field, value === undefined ? fault : "");
  if (value !== undefined) return value;
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  find(`#${field.id}-fault`).scrollIntoView({ block: "nearest" });
  return undefined;
}

/** @type {(field: HTMLInputElement, fault: string) => void} */
function showFault(field, fault) {
  set(field, { "aria-invalid": Boolean(fault) && "true" });
  write(find(`#${field.id}-fault`), fault);
}

/** @param {(changes: Partial<Inquiry>, isInView?: boolean) => void} onChosen */
export function createChoices(onChosen) {
  const unslapped = Object.keys(catalog.presets).filter((name) => !catalog.presets[name].slap);
  const rulesForm = createRulesForm(catalog.defaults, unslapped, []);
  /** @type {HTMLSelectElement} */
  const count = find("#games");
  const [seedField, guessField] = /** @type {HTMLInputElement[]} */ (
    ["#seed", "#guess"].map((id) => find(id))
  );
  const steps = DEALS.map((games) =>
    button(number(games), () => choose({ games }, true), { "data-games": games }),
  );

  /** As `show` left them. */
  let asShown = { rules: "", all: "" };
  const now = () => {
    const rules = JSON.stringify(rulesForm.rules());
    return { rules, all: [rules, count.value, seedField.value].join() };
  };

  const typedSeed = () => typedIn(seedField, (typed) => readNumber("seed", typed), words.badSeed);

  function noteChanges() {
    find("#unplayed").hidden = now().all === asShown.all;
    if (!find("#guessing").hidden) find("#linking").hidden = true; // That link is of the form.
    write(find("#guess-asked"), words.guessFirst({ rules: rulesTitle(rulesForm.rules()) }));
  }

  /** @type {(changes: Partial<Inquiry>, isInView?: boolean) => void} On top of all that the forms show. */
  function choose(changes, isInView) {
    const seed = typedSeed();
    const guessing = !find("#guessing").hidden && !changes.question;
    const guess = guessing ? typedIn(guessField, readGuess, words.badGuess) : null;
    if (seed === undefined || guess === undefined) return;
    const chosen = {
      ...(!find("#rules").hidden && { rules: rulesForm.rules() }),
      // A guess is for the rules that it was made under.
      ...((guessing || now().rules !== asShown.rules) && { guess: guess ?? undefined }),
      games: Number(count.value),
      seed: seed ?? randomSeed(),
    };
    onChosen({ ...chosen, ...changes }, isInView);
  }

  find("#rules").append(rulesForm.element);
  find("#steps").append(...steps);
  onClick("run", () => choose({}));
  onClick("guess", () => choose({ games: DEALS[0] }, true));
  // Reset, among the house rules, is a button.
  for (const type of ["change", "input", "click"])
    find("#choices").addEventListener(type, noteChanges);
  for (const [name, field] of Object.entries({ run: seedField, guess: guessField })) {
    field.oninput = () => showFault(field, "");
    // A sandboxed frame would not send a form.
    field.onkeydown = ({ key }) => void (key === "Enter" && action(name).click());
  }

  return {
    choose,

    /** @returns {Pick<Inquiry, "rules" | "seed"> | undefined} An empty seed is filled in, and a bad one named. */
    setUp() {
      if (!seedField.value.trim()) seedField.value = String(randomSeed());
      const seed = typedSeed();
      return typeof seed === "number" ? { rules: rulesForm.rules(), seed } : undefined;
    },

    /** @returns {number | undefined} If the reader has chosen one, and not played it yet. */
    pendingCount: () =>
      count.selectedOptions[0]?.defaultSelected ? undefined : Number(count.value),

    /** @param {Inquiry} inquiry */
    show({ question, rules, games, seed, game, guess }) {
      const isLuck = question === "luck";
      const shown = games || DEALS[0];
      const counts = [...new Set([...(isLuck ? PLAYOUTS : DEALS), shown])].sort((a, b) => a - b);
      count.replaceChildren(...select(counts.map((each) => [each, number(each)])).children);
      count.options[counts.indexOf(shown)].defaultSelected = true;
      count.value = String(shown);
      seedField.value = String(seed);
      guessField.value = guess ? asTyped(guess) : "";
      for (const field of [seedField, guessField]) showFault(field, "");
      rulesForm.show(rulesOf(rules, { slap: undefined }), QUESTIONS[question].compares?.[0]);
      find("#rules").hidden = Boolean(game);
      write(find("#own-title"), game ? words.ownPlayouts : words.ownRules);
      write(find("#games-title"), isLuck ? words.playouts : words.deals);
      write(action("run"), isLuck ? words.playPlayouts : words.playDeals);
      find("#guessing").hidden = games > 0;
      find("#games-row").hidden = !games; // The guess's own button says how many.
      write(
        action("reshuffle"),
        isLuck ? (game ? words.newPlayouts : words.newGame) : words.newDeals,
      );
      asShown = now();
      noteChanges();
      find("#steps").hidden = question !== "wars" || !games;
      for (const [place, step] of steps.entries()) {
        set(step, { "aria-pressed": String(DEALS[place] === games) });
      }
    },
  };
}
