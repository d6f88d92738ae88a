// The grown-up's side of Learn: the way in, the menu, a link for the class, and reports.
import { addGate } from "./gate.js";
import { applyLink } from "./link.js";
import { addMenu } from "./menu.js";
import { openReports } from "./reports.js";

/** @type {(context: Context, hasVoice: () => boolean) => void} All that this adds goes when its signal aborts. */
export function mountGrownUps(context, hasVoice) {
  const { store, storage, query, mode, signal } = context;
  const reports = openReports(storage, query.slot);
  applyLink(store);
  store.watch(["update"], ({ update }) => update && reports.follow(update.view, mode.name), signal);
  addGate(context, addMenu(context, reports, hasVoice));
}
