// One game's record in the device's storage, which other tabs may write too.
import { parseObject } from "../browser/storage.js";

const VERSION = 1;
const MAX_LENGTH = 200_000;
// Raise this when a field of the view changes its meaning. Python then makes the view again.
const VIEW_FORMAT = 1;

/** @param {Partial<GameRecord>} record */
function checksum({ view, replays }) {
  let sum = VIEW_FORMAT;
  for (const letter of JSON.stringify([view, replays])) sum = (sum * 31 + letter.charCodeAt(0)) | 0;
  return sum;
}

/** @type {(storage: DeviceStorage, name: string) => GameRecord | string | undefined} Or a fault's code. */
export function readRecord(storage, name) {
  const text = storage.get(`war:game:${name}`);
  if (text === null) return undefined;
  const { version, check, ...record } = (text.length <= MAX_LENGTH && parseObject(text)) || {};
  if (version > VERSION) return "newer-save";
  const whole = Number.isSafeInteger(record.revision) && typeof record.save === "string";
  if (!(version >= 1 && whole)) return "damaged-save";
  record.run = Number(record.run) || 0;
  const { view } = record;
  if (!view || check !== checksum(record))
    return { ...record, view: undefined, replays: undefined };
  // The first release's views lack this.
  view.live ??= !view.result && (view.phase === "slap" || view.flips_by_itself);
  return record;
}

/** @param {GameRecord | string} [record] It counts as so if only Python could tell. */
export const inProgress = (record) =>
  typeof record === "object" && record.view?.in_progress !== false;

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

  /** @param {Partial<GameRecord>} [changes] */
  function write(changes) {
    record = /** @type {GameRecord} */ ({ ...record, ...changes, revision });
    const stored = { version: VERSION, ...record, check: checksum(record) };
    if (!untouchable) storage.set(key, JSON.stringify(stored));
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

    /** @type {(reply: Reply, query?: string) => void} */
    keep({ save, view, replays }, query) {
      revision += 1;
      write({ save, view, replays, link: query, stopped: false, run: 0 });
    },

    /** @param {string} code Python's reason for refusing the save. */
    discard(code) {
      record = undefined;
      abandon(code);
    },

    /** The higher revision wins. Of two saves with one revision, every tab picks the same. */
    catchUp() {
      const stored = untouchable ? undefined : readRecord(storage, name);
      if (typeof stored !== "object") {
        if (stored === "newer-save" || (stored && !record)) abandon(stored);
        return;
      }
      const tied = stored.revision === revision;
      if (record && (tied ? stored.save < record.save : stored.revision < revision)) write();
      else if (!tied || stored.save !== record?.save || stored.stopped !== record.stopped) {
        record = stored;
        ({ revision } = stored);
        onAdopt(stored);
      }
    },
  };
}
