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
