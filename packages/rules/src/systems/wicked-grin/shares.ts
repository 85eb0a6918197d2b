import * as z from 'zod';
import { isPresent, type Profile } from '../../game/character';
import { mentionSchema } from '../../game/mention';
import { LIMITS } from '../../limits';

export const hoardSchema = z.object({
  from: mentionSchema,
  coin: z.number(),
  items: z.number(),
  /** The party members who fought for it. */
  fighterIds: z.array(z.string()).optional(),
});

export type Hoard = z.infer<typeof hoardSchema>;

/** Coin split as evenly as it goes, the first in line taking what is left over. */
export function evenShares(
  coin: number,
  characterIds: readonly string[],
): { characterId: string; amount: number }[] {
  const count = characterIds.length;
  return characterIds.map((characterId, index) => ({
    characterId,
    amount: Math.floor(coin / count) + Number(index < coin % count),
  }));
}

/** An even split between those who fought for a hoard, or the whole party if none of them is here. */
export function fairShares(
  { coin, items, fighterIds = [] }: Hoard,
  party: readonly Profile[],
): { coin: ReturnType<typeof evenShares>; finderIds: string[] } {
  const present = party.filter(isPresent).map(({ id }) => id);
  const fighters = present.filter((id) => fighterIds.includes(id));
  const ids = fighters.length > 0 ? fighters : present;
  const finds = Array.from({ length: Math.min(items, LIMITS.listItems) });
  return {
    coin: evenShares(coin, ids),
    finderIds: finds.flatMap((_, index) => ids[index % ids.length] ?? []),
  };
}
