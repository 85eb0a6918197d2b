import { memoryStorage, type KeyValueStorage } from '@offcuff/client';

const PREFIX = 'offcuff:';

/** Local storage, backed by memory for browsers that block it or have filled it. */
function browserStorage(): KeyValueStorage {
  const spare = memoryStorage();
  function either<Result>(first: () => Result, second: () => Result): Result {
    try {
      return first();
    } catch {
      return second();
    }
  }
  return {
    keys: () => [
      ...new Set([
        ...spare.keys(),
        ...either(
          () => Object.keys(localStorage),
          () => [],
        ),
      ]),
    ],
    get: (key) =>
      spare.get(key) ??
      either(
        () => localStorage.getItem(key),
        () => null,
      ),
    set(key, value): void {
      spare.remove(key);
      either(
        () => localStorage.setItem(key, value),
        () => spare.set(key, value),
      );
    },
    remove(key): void {
      spare.remove(key);
      either(
        () => localStorage.removeItem(key),
        () => undefined,
      );
    },
  };
}

export const storage = browserStorage();

export function recall<Value>(name: string, otherwise: Value): Value {
  try {
    return (JSON.parse(storage.get(PREFIX + name) ?? 'null') as Value | null) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name: string, value: unknown): void {
  storage.set(PREFIX + name, JSON.stringify(value));
}

export function forget(name: string): void {
  storage.remove(PREFIX + name);
}

export function namesStarting(start: string): string[] {
  return storage
    .keys()
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}
