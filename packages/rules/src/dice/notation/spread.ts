/** The chance of each value. */
export type Spread = Map<number, number>;

/** Small enough that no sum of two is too large to count exactly. */
const LARGEST = 2 ** 50;

function boundsOf(spread: Spread): [lowest: number, highest: number] {
  let [lowest, highest] = [Infinity, -Infinity];
  for (const value of spread.keys()) {
    if (!Number.isInteger(value) || Math.abs(value) > LARGEST) return [-Infinity, Infinity];
    lowest = Math.min(lowest, value);
    highest = Math.max(highest, value);
  }
  return [lowest, highest];
}

/** How many whole numbers lie from the least sum to the greatest. Infinite if `addUp` cannot take them. */
export function spanOfSum(left: Spread, right: Spread): number {
  const [[leftLow, leftHigh], [rightLow, rightHigh]] = [boundsOf(left), boundsOf(right)];
  return leftHigh + rightHigh - leftLow - rightLow + 1;
}

/** The sum of two spreads of whole numbers. It works in arrays, which are many times quicker than maps. */
export function addUp(left: Spread, right: Spread): Spread {
  const lowest = boundsOf(left)[0] + boundsOf(right)[0];
  const chances = new Float64Array(spanOfSum(left, right));
  // A chance can be too small to tell from zero.
  const possible = new Uint8Array(chances.length);
  const [values, weights] = [Float64Array.from(right.keys()), Float64Array.from(right.values())];
  for (const [value, chance] of left)
    for (let index = 0; index < values.length; index++) {
      const place = (value + (values[index] ?? 0) - lowest) | 0;
      chances[place] = (chances[place] ?? 0) + chance * (weights[index] ?? 0);
      possible[place] = 1;
    }
  const total: Spread = new Map();
  for (const [place, chance] of chances.entries()) if (possible[place]) total.set(lowest + place, chance);
  return total;
}
