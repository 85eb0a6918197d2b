/** A whole number from `lowest` to `highest`. */
export type Random = (lowest: number, highest: number) => number;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** The same keys always give the same numbers. */
export function randomFrom(...keys: number[]): Random {
  let state = keys.reduce((mixed, key) => scramble(mixed + key), 1);
  return (lowest, highest) => {
    state = (state + 0x9e3779b9) | 0;
    return lowest + (scramble(state) % (highest - lowest + 1));
  };
}
