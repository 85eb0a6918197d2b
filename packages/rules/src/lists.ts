import { LIMITS } from './limits';
import { refuse } from './refusal';

export function byId<Item extends { id: string }>(
  items: readonly Item[],
  id: string | null | undefined,
): Item | undefined {
  return items.find((item) => item.id === id);
}

export function withoutId<Item extends { id: string }>(items: readonly Item[], id: string): Item[] {
  return items.filter((item) => item.id !== id);
}

/** The first of those that score highest. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  return items.toSorted((left, right) => score(right) - score(left))[0];
}

/** Refuses one more of `what` for a list that is full. */
export function requireRoomIn(list: readonly unknown[], what: string): void {
  if (list.length >= LIMITS.listItems) refuse(`There can be at most ${LIMITS.listItems} ${what}.`, 'limit');
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
