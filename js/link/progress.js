/** @typedef {import("../types/engine").View} View */

/** @param {View} view Whether time matters now, so that a break needs a deliberate resume. */
export const isLive = (view) => !view.result && (view.phase === "slap" || view.flips_by_itself);

/** @param {View | undefined} view */
export const inProgress = (view) => Boolean(view && !view.result && view.battles > 0);
