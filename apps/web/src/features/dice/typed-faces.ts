/**
 * The faces that someone typed, for dice of at most `sides`. Where no face has two digits they need no spaces, so
 * 4166 is four dice. What is not a number goes as null, for the server to refuse in words.
 */
export function readFaces(typed: string, sides = 6): number[] | undefined {
  const words = typed
    .normalize('NFKC')
    .replaceAll('−', '-')
    .match(/[^\s,;]+/g);
  return words?.flatMap((word) => (sides < 10 && /^\d+$/.test(word) ? word.split('') : word)).map(Number);
}
