/**
 * @template {GameEvent["type"]} Type
 * @param {{events: GameEvent[]}} update
 * @param {Type} type
 * @returns {Extract<GameEvent, {type: Type}> | undefined} The last of that type.
 */
export const eventOf = ({ events }, type) =>
  /** @type {any} */ (events.findLast((event) => event.type === type));

/** @param {View} view Moves made against one moment all count. */
export const momentOf = ({ id, step }) => `${id} ${step}`;
