import type { RollOdds } from '@offcuff/rules';
import type { rollOdds } from '@offcuff/rules/custom/odds';

let loaded = $state.raw<typeof rollOdds>();

async function load(): Promise<void> {
  try {
    loaded = (await import('@offcuff/rules/custom/odds')).rollOdds;
  } catch {
    // The roll can still be made.
  }
}

/** The code that counts the odds is not needed to reach the table, so they appear once it has been fetched. */
export function odds(...roll: Parameters<typeof rollOdds>): RollOdds {
  if (!loaded) void load();
  return loaded?.(...roll) ?? null;
}
