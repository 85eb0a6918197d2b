/**
 * The faces that someone typed, for dice of at most `sides`. Where no face has two digits they need no spaces, so
 * 4166 is four dice. A Fate die can be a bare + or -. What is not a number goes as null, for the server to refuse in words.
 */
export function readFaces(typed: string, sides = 6): number[] | undefined {
  const words = typed
    .normalize('NFKC')
    .replaceAll('−', '-')
    .match(/[^\s,;]+/g);
  return words
    ?.flatMap((word) => (sides < 10 && /^(\d+|[-+0]+)$/.test(word) ? word.split('') : word))
    .map((word) => Number(/^[-+]$/.test(word) ? `${word}1` : word));
}
