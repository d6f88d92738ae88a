// Personal bests, kept off the table. Local play fetches this once its game is under way.
import css from "#recordsStyle";
import { addStyles } from "../ui/late-styles.js";
import { openBests } from "./bests.js";
import { addDialog } from "./dialog.js";
import { createKeeper } from "./keeper.js";

/** @type {(context: Context, saveName: string) => void} */
export function keepRecords(context, saveName) {
  const { store, storage, query, signal } = context;
  const bests = openBests(storage, query.slot);
  const { follow, record, recordNote } = createKeeper(storage, bests, saveName);
  store.watch(["update"], ({ update }) => update && follow(update), signal);
  store.override({ record, recordNote }, signal);
  addStyles(css);
  addDialog(context, bests);
}
