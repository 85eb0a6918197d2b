import { RejectedWrite, StoreFailure, TableGone } from './store';

/** Turns whatever a store's methods throw into a `StoreFailure`, so that callers can tell it from a bug. */
export function reportingFailures<Target extends object>(store: Target): Target {
  const fail = (cause: unknown): never => {
    if (cause instanceof RejectedWrite || cause instanceof TableGone) throw cause;
    throw new StoreFailure('The database failed', { cause });
  };
  return new Proxy(store, {
    get(target, key): unknown {
      const member: unknown = Reflect.get(target, key);
      if (typeof member !== 'function') return member;
      return (...parameters: unknown[]) => (member.apply(target, parameters) as Promise<unknown>).catch(fail);
    },
  });
}
