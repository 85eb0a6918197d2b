import { refuse } from '../refusal';

/** Turns one stored version of something into the next. It is given only what its own version's schema allowed. */
export type Upgrade = (stored: never) => unknown;

/** The first version is 1, and each upgrade makes one more. It is left unsaid until there is a second. */
export function versionAfter(upgrades: readonly Upgrade[] = []): number | undefined {
  return upgrades.length > 0 ? upgrades.length + 1 : undefined;
}

/** Brings whatever was stored, wherever it lay, up to today's version. */
export function upgraded(stored: unknown, version: unknown = 1, upgrades: readonly Upgrade[] = []): unknown {
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    refuse('A version is a whole number, from 1 up.', 'invalid');
  if (version > upgrades.length + 1)
    refuse('That was saved by a newer Offcuff. Update this one first.', 'invalid');
  return upgrades.slice(version - 1).reduce((value, upgrade) => upgrade(value as never), stored);
}
