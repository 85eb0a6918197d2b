import { fieldOf } from '../difference';
import { isSameData } from '../same-data';

type Fields = Record<string, unknown>;
type Item = Fields & { id: string };

/** Decides a value that both sides changed, given what the change wanted it to be. */
type Clash = (wanted: unknown) => unknown;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isItems(value: unknown): value is Item[] {
  return Array.isArray(value) && value.every((item) => isFields(item) && typeof item.id === 'string');
}

/**
 * Makes the change from `before` to `after` in `now`, keeping whatever else differs there.
 * Lists of items with ids are compared item by item.
 */
export function merge(before: unknown, after: unknown, now: unknown, clash: Clash): unknown {
  if (isSameData(before, after)) return now;
  if (isSameData(before, now)) return after;
  if (isFields(before) && isFields(after) && isFields(now)) return mergeFields(before, after, now, clash);
  if (isItems(before) && isItems(after) && isItems(now)) return mergeItems(before, after, now, clash);
  // Two changes can bring a count to the same number and still be two changes.
  return typeof after !== 'number' && isSameData(after, now) ? now : clash(after);
}

function mergeFields(before: Fields, after: Fields, now: Fields, clash: Clash): Fields {
  const merged = Object.keys({ ...now, ...before, ...after }).map(
    (key) => [key, merge(fieldOf(before, key), fieldOf(after, key), fieldOf(now, key), clash)] as const,
  );
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

function mergeItems(before: Item[], after: Item[], now: Item[], clash: Clash): unknown {
  const keyed = (items: Item[]): Fields => Object.fromEntries(items.map((item) => [item.id, item]));
  const order = (items: Item[], among: Item[]): string[] => {
    const shared = new Set(among.map(({ id }) => id));
    return items.map(({ id }) => id).filter((id) => shared.has(id));
  };
  // A reordering cannot be picked apart from other changes.
  if (!isSameData(order(before, after), order(after, before))) return clash(after);

  const merged = mergeFields(keyed(before), keyed(after), keyed(now), clash);
  const ids = now.map(({ id }) => id);
  const present = new Set(ids);
  for (const [index, { id }] of after.entries()) if (!present.has(id)) ids.splice(index, 0, id);
  return ids.flatMap((id) => (merged[id] as Item | undefined) ?? []);
}
