// Who sits where. Each seat gets a row of the table, a place in it, and a turn towards its player.

/**
 * The ways to seat this game, the best first. Rows run from the far edge to the near one.
 * @type {(view: View, mine: number[], facing: boolean) => Place[][][]}
 */
export function seating(view, mine, facing) {
  const count = view.seats.length;
  // Someone alone at this screen sits at its near edge.
  const first = mine.length === 1 && mine[0] > 2 ? mine[0] - 1 : 0;
  /** @type {(nth: number, turn?: number) => Place} */
  const at = (nth, turn = 0) => ({ seat: ((first + nth - 1) % count) + 1, turn });
  const line = [view.seats.map((_, index) => at(index + 1))];
  if (count === 2) return facing ? [[[at(2, 180)], [at(1)]], [[at(1, 90), at(2, -90)]]] : [line];
  const far = facing ? 180 : 0;
  const pairs = [count === 3 ? [at(3, far)] : [at(4, far), at(3, far)], [at(1), at(2)]];
  if (!facing) return [pairs, line];
  const opposite = count === 3 ? [] : [[at(3, 180)]];
  return [[...opposite, [at(2, 90), at(count, -90)], [at(1)]], pairs, line];
}

/** @type {(update: Update, settings: Settings) => boolean} It takes two people to face each other. */
export const isFacing = ({ mine }, settings) => settings.seating === "facing" && mine.length > 1;
