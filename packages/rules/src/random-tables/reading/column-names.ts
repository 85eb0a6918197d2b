const DIE = String.raw`\d{0,2}(?:[dw](?:\d{1,7}|%)|df)`;
const DICE = String.raw`${DIE}(?: ?\+ ?${DIE}){0,9}(?: ?[+−-] ?\d{1,6})?`;
export const SOME_DICE = new RegExp(String.raw`(?<![\p{L}\d])${DICE}(?![\p{L}\d])`, 'iu');
const ROLL = String.raw`(?:roll|range|dice|die|#|no\.?|number)`;
const KINDS = [
  String.raw`(?<rolls>${ROLL}|(?:${ROLL}:? )?\(?${DICE}\)?(?: ${ROLL})?)`,
  '(?<results>result|name|item|entry|text|description|outcome|encounter|event|effect)s?',
  String.raw`(?<weights>(?:weight(?:ing)?|wt\.?|chance|odds|probability|prob\.?|likelihood|frequency|freq\.?|percent(?:age)?)s?(?: ?\(?%\)?)?|%(?: chance)?)`,
  '(?<details>amount|quantity|qty|cost|price|level|cr|hp|xp|note|detail|type|category)s?',
];
const NAME = new RegExp(`^(?:${KINDS.join('|')}):?$`, 'iu');

/** What a column holds, if this cell is one of the usual headings. Numbers under `details` are not rolls. */
export function columnNamed(cell = ''): 'rolls' | 'results' | 'weights' | 'details' | undefined {
  const found = NAME.exec(cell.replace(/[*`]/g, ''))?.groups;
  return (['rolls', 'results', 'weights', 'details'] as const).find((kind) => found?.[kind]);
}

/** The dice that a heading names, spelled as the rules read them. `W6` is German for `d6`. */
export function diceIn(heading = ''): string | undefined {
  const dice = SOME_DICE.exec(heading)?.[0].toLowerCase().replaceAll(' ', '').replaceAll('w', 'd');
  return dice
    ?.replace('−', '-')
    .replace(/d%|d00/g, 'd100')
    .replaceAll('f', 'F');
}
