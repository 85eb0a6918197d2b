import { memoryShelf, type Shelf } from '@offcuff/client';

/** Local storage, backed by memory for browsers that block it or have filled it. */
function browserShelf(): Shelf {
  const spare = memoryShelf();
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
        () => {
          localStorage.setItem(key, value);
        },
        () => {
          spare.set(key, value);
        },
      );
    },
    remove(key): void {
      spare.remove(key);
      either(
        () => {
          localStorage.removeItem(key);
        },
        () => undefined,
      );
    },
  };
}

export const shelf = browserShelf();

export function recall<Value>(name: string, otherwise: Value): Value {
  try {
    return (JSON.parse(shelf.get(`offcuff:${name}`) ?? 'null') as Value | null) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name: string, value: unknown): void {
  shelf.set(`offcuff:${name}`, JSON.stringify(value));
}
