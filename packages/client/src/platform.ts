/** The part of the web's `Storage` that an outbox needs. */
export interface KeyValueStorage {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, value: string): void;
  remove(key: string): void;
}

/** What a client needs from the place it runs in. A simulation can replace any of it. */
export interface Platform {
  storage: KeyValueStorage;
  now(): number;
  /** Returns a way to cancel. */
  after(milliseconds: number, work: () => void): () => void;
  /** Unguessable text, for command ids and nonces. */
  random(): string;
}

export function memoryStorage(): KeyValueStorage {
  const items = new Map<string, string>();
  return {
    keys: () => [...items.keys()],
    get: (key) => items.get(key) ?? null,
    set: (key, value) => void items.set(key, value),
    remove: (key) => void items.delete(key),
  };
}

export function defaultPlatform(storage = memoryStorage()): Platform {
  return {
    storage,
    now: () => Date.now(),
    after(milliseconds, work) {
      const timer = setTimeout(work, milliseconds);
      return () => {
        clearTimeout(timer);
      };
    },
    // Not randomUUID, which pages served over plain HTTP do not have.
    random: () =>
      Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) =>
        byte.toString(16).padStart(2, '0'),
      ).join(''),
  };
}
