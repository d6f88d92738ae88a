// One game's record in the device's storage, which other tabs may write too.
import catalog from "#catalog";
import { parseObject } from "../browser/storage.js";
import { tableOf } from "./answers.js";

// Version 1 had no `early`, and reads as it is. Its release would repeat those moves.
const VERSION = 2;
const MAX_LENGTH = 200_000;
// Raise this when a field of the view changes its meaning. Python then makes the view again.
const VIEW_FORMAT = 1;

/** @param {unknown[]} parts */
function checksum(...parts) {
  let sum = VIEW_FORMAT;
  for (const letter of JSON.stringify(parts)) sum = (sum * 31 + letter.charCodeAt(0)) | 0;
  return sum;
}

/** @param {GameRecord} record It holds while the game is just as this release's Python knew it. */
const sealOf = ({ save, early, ahead, next }) =>
  checksum(catalog.save_version, save, early, ahead, next);

/** @param {GameRecord} [record] Its whole game. One with early moves sorts last: they were seen. */
export const contentOf = (record) => JSON.stringify(record?.early ?? 0) + record?.save;

/** @type {(storage: DeviceStorage, name: string) => GameRecord | string | undefined} Or a fault's code. */
export function readRecord(storage, name) {
  const text = storage.get(`war:game:${name}`);
  if (text === null) return undefined;
  const { version, check, seal, ...record } =
    (text.length <= MAX_LENGTH && parseObject(text)) || {};
  if (version > VERSION) return "newer-save";
  const whole = Number.isSafeInteger(record.revision) && typeof record.save === "string";
  if (!(version >= 1 && whole)) return "damaged-save";
  record.run = Number(record.run) || 0;
  const { view } = record;
  const viewIsWhole = Boolean(view) && check === checksum(view, record.replays);
  record.trusted = viewIsWhole && seal === sealOf(record);
  if (!record.trusted) record.ahead = record.next = undefined;
  if (!viewIsWhole) return { ...record, view: undefined, replays: undefined };
  fillIn(view);
  return record;
}

/** @param {View} view It gets what an earlier release left out, until Python makes it again. */
function fillIn(view) {
  const { result, seats } = view;
  view.rules = { ...catalog.defaults, ...view.rules };
  view.live ??= !result && (view.phase === "slap" || view.flips_by_itself);
  if (result)
    result.most ??= seats.map(({ seat }) => Math.max(...result.history.map((row) => row[seat])));
}

/** @param {GameRecord | string} [record] It counts as so if only Python could tell. */
export const inProgress = (record) =>
  typeof record === "object" && record.view?.in_progress !== false;

/** @param {Reply} reply */
const shownBy = ({ view, replays, ahead }) => ({ view, replays, ahead, trusted: true });

/**
 * @param {DeviceStorage} storage
 * @param {string} name
 * @param {(fault: Pick<Fault, "code">) => void} onFault
 * @param {(record: GameRecord) => void} onAdopt Called with a record that this tab did not write.
 */
export function openSavedGame(storage, name, onFault, onAdopt) {
  const key = `war:game:${name}`;
  /** @type {GameRecord | undefined} */
  let record;
  let revision = 0;
  let untouchable = false;
  /** @type {string | undefined} The text of `record`, if this tab wrote it. */
  let written;

  /** @param {Partial<GameRecord>} [changes] */
  function write(changes) {
    record = /** @type {GameRecord} */ ({ ...record, ...changes, revision });
    const { trusted, ...fields } = record;
    const check = checksum(record.view, record.replays);
    const stored = {
      version: VERSION,
      ...fields,
      check,
      seal: trusted ? sealOf(record) : undefined,
    };
    written = JSON.stringify(stored);
    if (!untouchable) storage.set(key, written);
  }

  /** @param {string} code A damaged record is moved aside, and a newer one is left alone. */
  function abandon(code) {
    const aside = `war:damaged:${name}:${Date.now()}`;
    // What cannot be set aside must not be written over either.
    untouchable ||= code === "newer-save" || !storage.set(aside, storage.get(key) ?? "");
    if (!untouchable) storage.remove(key);
    onFault({ code });
  }

  return {
    get record() {
      return record;
    },
    amend: write,

    /** @type {(reply: Reply, query?: string, early?: Early) => void} A new moment. */
    keep(reply, query, early) {
      revision += 1;
      const clock = { stopped: false, run: 0 };
      write({ ...shownBy(reply), ...clock, save: reply.save, early, link: query, next: undefined });
    },

    /** @param {Reply} reply The same moment, with the early moves now in the save. */
    takeOver(reply) {
      revision += 1;
      write({ ...shownBy(reply), save: reply.save, early: undefined });
    },

    /** @param {Reply} reply The same save, as Python shows it now. */
    refresh: (reply) => write(shownBy(reply)),

    /** @param {string} code Python's reason for refusing the save. */
    discard(code) {
      record = written = undefined;
      abandon(code);
    },

    /** The higher revision wins. Of two saves with one revision, every tab picks the same. */
    catchUp() {
      if (storage.get(key) === written) return;
      const stored = untouchable ? undefined : readRecord(storage, name);
      if (typeof stored !== "object") {
        if (stored === "newer-save" || (stored && !record)) abandon(stored);
        return;
      }
      const tied = stored.revision === revision;
      const [theirs, ours] = [contentOf(stored), contentOf(record)];
      const sameClock = stored.stopped === record?.stopped;
      if (record && (tied ? theirs < ours : stored.revision < revision)) write();
      else if (!tied || theirs !== ours || !sameClock) {
        // When another tab's Python takes over, nothing moves, and the clock stays where it is.
        const takenOver = record?.early && tableOf(stored.view) === tableOf(record.view);
        [record, written] = [stored, undefined];
        ({ revision } = stored);
        if (!(takenOver && sameClock)) onAdopt(stored);
      }
    },
  };
}
