// Lists that are stored one key to an entry. It is not in storage.js, which the first screen needs.

/**
 * The keys of one slot, sorted, so that every tab settles a tie between entries the same way.
 * @type {(storage: DeviceStorage, prefix: string, slot: string) => string[]}
 */
export const slotKeys = (storage, prefix, slot) =>
  storage
    .keys()
    .filter((key) => key.startsWith(prefix) && key.replace(/^[^@]*/, "") === (slot && `@${slot}`))
    .sort();
