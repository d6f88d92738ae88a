// The reports in the device's storage. Each game has a key of its own, and is read afresh before
// each change, so two tabs cannot write over each other.
import { slotKeys } from "../../browser/slot-keys.js";
import { parseObject } from "../../browser/storage.js";
import { optionValue } from "../../engine/options.js";

const VERSION = 1;
const PREFIX = "war:report:";
const MAX_LENGTH = 5000;
const KEPT = 20;
/** @type {(keyof Practice)[]} */
const PRACTICE = ["deck", "score", "best"];

/** @param {any} number */
const isCount = (number) => Number.isSafeInteger(number) && number >= 0;

/** @param {any} report */
const isWhole = (report) =>
  report?.version === VERSION &&
  [report.number, report.began, report.questions, report.right_first_time].every(isCount) &&
  new Date(report.began).getTime() === report.began &&
  PRACTICE.every((name) => optionValue(name, report[name])) &&
  typeof report.name === "string" &&
  typeof report.finished === "boolean" &&
  Array.isArray(report.misses) &&
  report.misses.every(
    (/** @type {any} */ miss) => typeof miss?.fact === "string" && isCount(miss.times),
  );

/** @param {{questions: number, finished: boolean}} report It rises with every change. */
const progressOf = ({ questions, finished }) => questions + Number(finished);

/**
 * @param {DeviceStorage} storage
 * @param {string} slot
 */
export function openReports(storage, slot) {
  const suffix = slot && `@${slot}`;
  /** @param {string} game */
  const keyOf = (game) => PREFIX + game + suffix;

  const keys = () => slotKeys(storage, PREFIX, slot);

  /** @type {(key: string) => LessonReport | undefined} A damaged or newer one is passed over. */
  function read(key) {
    const text = storage.get(key) ?? "";
    const report = text.length <= MAX_LENGTH && parseObject(text);
    return isWhole(report) && keyOf(report.game) === key ? report : undefined;
  }

  /** @param {LessonReport} report */
  const write = (report) =>
    storage.set(keyOf(report.game), JSON.stringify({ version: VERSION, ...report }));

  const latestFirst = () =>
    keys()
      .flatMap((key) => read(key) ?? [])
      .sort((one, other) => other.number - one.number);

  /** @param {string} game */
  const remove = (game) => storage.remove(keyOf(game));

  return {
    all: () => latestFirst().slice(0, KEPT),
    someUnread: () => !keys().every(read),
    remove,

    clear() {
      for (const key of keys()) storage.remove(key);
    },

    /** @type {(game: string, name: string) => void} */
    rename(game, name) {
      const report = read(keyOf(game));
      if (report) write({ ...report, name });
    },

    /** @type {(view: View, mode: string) => void} Begins its report, or brings it up to date. */
    follow({ id: game, lesson, result, rules: { deck, score, best }, seats }, mode) {
      // A view that an older release stored has no lesson, or one with no misses.
      if (!lesson?.misses) return;
      const { stars, tried, right_first_time, misses } = lesson;
      const questions = stars + (tried.length ? 1 : 0);
      if (!questions) return;
      const figures = { questions, right_first_time, misses, finished: Boolean(result) };
      const stored = read(keyOf(game));
      if (stored && progressOf(figures) > progressOf(stored)) write({ ...stored, ...figures });

      // A game stays on its table, and must not bring back a report that has been cleared.
      const reportedKey = `war:reported:${mode}${suffix}`;
      if (storage.get(keyOf(game)) !== null || storage.get(reportedKey) === game) return;
      const earlier = latestFirst();
      const names = seats.flatMap(({ name, computer }) => (name && !computer ? [name] : []));
      const [number, began] = [(earlier[0]?.number ?? 0) + 1, Date.now()];
      const report = { game, number, began, name: names.join(", "), deck, score, best, ...figures };
      // If the storage is full, the older reports are all that will outlast the page.
      if (write(report)) for (const old of earlier.slice(KEPT - 1)) remove(old.game);
      storage.set(reportedKey, game);
    },
  };
}
