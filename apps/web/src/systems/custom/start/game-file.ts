import { byteLength, LIMITS, type Attempt } from '@offcuff/rules';
import { KIND } from '@offcuff/rules/custom/definition';
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { tooLarge } from '../../../browser/files';
import { readText } from '../../../browser/read-text';

const NOT_A_GAME =
  'That is not a game’s file. Choose one that was made with “Save as a file” in a game’s editor.';

const ARCHIVE =
  'That is a zip, not a game’s file. For a table’s archive or an adventure, use “Import a table” on the home page.';

/** By how the file begins. They are told apart before the size is checked, since they are often large. */
const OTHER_FILES: [start: string, message: string][] = [
  ['PK\u0003\u0004', ARCHIVE],
  ['%PDF', 'That is a PDF. A game is typed into the editor: start from the preset that is most like it.'],
];

const FIXES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing.',
  PropertyNameExpected: 'Put a name in "straight quotes" here, or take out the comma before it.',
  ValueExpected: 'Put a value here, or take out the comma before it.',
  InvalidSymbol: 'Text needs "straight quotes" around it.',
  InvalidCommentToken: 'Take the comment out.',
  UnexpectedEndOfString: 'Close the quotes on the line where they open.',
  CloseBraceExpected: 'A } is missing. The file may have been cut short.',
  CloseBracketExpected: 'A ] is missing. The file may have been cut short.',
  EndOfFileExpected: 'Take out what comes after the last }.',
};

function refused(message: string): Attempt<never> {
  return { refusal: { code: 'invalid', message } };
}

/** Not every browser's own parser says where it stopped. */
function whyNotJson(text: string): string {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    // Brackets that are thousands deep overflow its stack.
  }
  const [first] = errors;
  if (!first) return NOT_A_GAME;
  const lines = text.slice(0, first.offset).split(/\r\n?|\n/);
  const place = `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  const fix = text.startsWith('```', first.offset)
    ? 'Take out the lines that begin with ```.'
    : (FIXES[printParseErrorCode(first.error)] ?? 'Check what is written there.');
  return `That file is not JSON, which a game’s file is. It goes wrong at ${place}. ${fix}`;
}

/** What a game's file holds. It may still be of any shape, which is for the server to judge. */
export async function readGameFile(file: Blob): Promise<Attempt<unknown>> {
  let text: string;
  try {
    const head = await file.slice(0, 4).text();
    const other = OTHER_FILES.find(([start]) => start === head);
    const refusal = tooLarge(file, 'A game’s file', LIMITS.gameFile);
    if (other) return refused(other[1]);
    if (refusal) return { refusal };
    text = await readText(file);
  } catch {
    return refused('That file could not be read. Check your connection, and choose it again.');
  }
  if (text.trim() === '') return refused('That file is empty.');

  let game: { kind?: unknown } | null;
  try {
    game = JSON.parse(text) as typeof game;
  } catch {
    return refused(whyNotJson(text));
  }
  if (game?.kind === 'offcuff-character')
    return refused('That is a character’s file, not a game’s. Open it at a table, under “Make a character”.');
  if (game?.kind !== KIND) return refused(NOT_A_GAME);
  const { kilobytes } = LIMITS.definition;
  // The server would refuse this as a request, without saying what to do about it.
  if (byteLength(text.replace(/\s/g, '')) > kilobytes * 1_000)
    return refused(`A game can be at most ${kilobytes} KB. Shorten its rules page, or take rolls out.`);
  return { value: game };
}
