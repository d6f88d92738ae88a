// Each language has its own scripts, so a change loads the page again, and its game resumes.
import { handOver } from "../browser/hand-over.js";
import { pageScripts } from "../browser/language-choice.js";
import { reloadIfReplaced } from "../browser/reload.js";

const PATIENCE_MS = 20_000;

/** @type {(path: string) => Promise<boolean>} */
const canBeHad = (path) =>
  fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(async (response) => response.ok && Boolean(await response.text()))
    .catch(() => false);

/** @type {(parts: Parts, choice: string, tag: string) => Promise<boolean>} False if it did not come. */
export async function changeLanguage({ store, storage }, choice, tag) {
  // A game must not be left for a page that cannot start.
  const came = await canBeHad(pageScripts()[tag]);
  if (choice !== store.state.settings.language) return came;
  // The site may have moved on to a build whose files have other names.
  if (!came) return storage.hasAll() && (await reloadIfReplaced()) !== false;
  handOver({ language: tag, unstored: storage.unstored() });
  location.reload();
  return true;
}
