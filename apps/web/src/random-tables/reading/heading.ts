const DIE = String.raw`\d{0,2}[dw](?:\d{1,7}|%)`;
const DICE = String.raw`${DIE}(?: ?\+ ?${DIE}){0,9}(?: ?[+−-] ?\d{1,6})?`;
const ANYWHERE = new RegExp(String.raw`(?<![\p{L}\d])${DICE}(?![\p{L}\d])`, 'iu');
const ROLL = String.raw`(?:roll|range|dice|die|#|no\.?|number)`;
const ROLL_COLUMN = new RegExp(String.raw`^(?:${ROLL}|(?:${ROLL}:? )?\(?${DICE}\)?(?: ${ROLL})?):?$`, 'iu');
const RESULT_COLUMN = /^(?:result|name|item|entry|text|description|outcome|encounter|event|effect)s?:?$/i;
const WEIGHT_COLUMN =
  /^(?:(?:weight(?:ing)?|wt\.?|chance|odds|probability|prob\.?|likelihood|frequency|freq\.?|percent(?:age)?)s?(?: ?\(?%\)?)?|%(?: chance)?):?$/i;
const DETAIL_COLUMN = /^(?:amount|quantity|qty|cost|price|level|cr|hp|xp|note|detail|type|category)s?:?$/i;

/** The dice that a heading names, spelled as the rules read them. `W6` is German for `d6`. */
export function diceIn(heading: string): string | undefined {
  return ANYWHERE.exec(heading)?.[0]
    .toLowerCase()
    .replaceAll(' ', '')
    .replaceAll('w', 'd')
    .replace('−', '-')
    .replace(/d(?:%|00)/g, 'd100');
}

export function withoutDice(heading: string): string {
  return heading
    .replace(ANYWHERE, '')
    .replace(/\(\)|^[#\s:]+|[\s:]$/g, '')
    .trim();
}

export function namesRolls(cell: string): boolean {
  return ROLL_COLUMN.test(cell.replaceAll('*', ''));
}

export function namesResults(cell: string): boolean {
  return RESULT_COLUMN.test(cell.replaceAll('*', ''));
}

export function namesWeights(cell: string): boolean {
  return WEIGHT_COLUMN.test(cell.replaceAll('*', ''));
}

/** A column that says more about a result, so that any numbers in it are not rolls. */
export function namesDetails(cell: string): boolean {
  return DETAIL_COLUMN.test(cell.replaceAll('*', ''));
}

export function namesColumn(cell: string): boolean {
  return [namesRolls, namesResults, namesWeights, namesDetails].some((names) => names(cell));
}
