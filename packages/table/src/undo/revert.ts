import { dequal } from 'dequal';

export const IN_THE_WAY = Symbol('in the way');

type Fields = Record<string, unknown>;
type Item = Fields & { id: string };

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isItems(value: unknown): value is Item[] {
  return Array.isArray(value) && value.every((item) => isFields(item) && typeof item.id === 'string');
}

/**
 * Takes the change from `before` to `after` out of `now`, keeping whatever else has changed since.
 * Lists of items with ids are compared item by item. Returns IN_THE_WAY if a changed value has changed again.
 */
export function revert(before: unknown, after: unknown, now: unknown): unknown {
  if (dequal(before, after)) return now;
  if (dequal(after, now)) return before;
  if (isFields(before) && isFields(after) && isFields(now)) return revertFields(before, after, now);
  if (isItems(before) && isItems(after) && isItems(now)) return revertItems(before, after, now);
  return IN_THE_WAY;
}

function revertFields(before: Fields, after: Fields, now: Fields): Fields | typeof IN_THE_WAY {
  const reverted: Fields = {};
  for (const key of Object.keys({ ...now, ...after, ...before })) {
    const value = revert(before[key], after[key], now[key]);
    if (value === IN_THE_WAY) return IN_THE_WAY;
    if (value !== undefined) reverted[key] = value;
  }
  return reverted;
}

function revertItems(before: Item[], after: Item[], now: Item[]): Item[] | typeof IN_THE_WAY {
  const keyed = (items: Item[]): Fields => Object.fromEntries(items.map((item) => [item.id, item]));
  const order = (items: Item[], among: Item[]): string[] =>
    items.map(({ id }) => id).filter((id) => among.some((other) => other.id === id));
  const reverted = revertFields(keyed(before), keyed(after), keyed(now));
  // A reordering cannot be picked apart from later changes.
  if (reverted === IN_THE_WAY || !dequal(order(before, after), order(after, before))) return IN_THE_WAY;

  const ids = now.map(({ id }) => id);
  for (const [index, { id }] of before.entries()) if (!ids.includes(id)) ids.splice(index, 0, id);
  return ids.flatMap((id) => (reverted[id] as Item | undefined) ?? []);
}
