/** Reads "Rusty Padlock (3)". Without a number in brackets, it is all name. */
export function readRatedName(typed: string): { name: string; rating: number | undefined } {
  const [, name = typed, rating] = /^(.*?)\s*[([]\s*([1-9]\d?)\s*[)\]]\s*$/.exec(typed) ?? [];
  return { name, rating: rating === undefined ? undefined : Number(rating) };
}
