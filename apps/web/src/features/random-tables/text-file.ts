import { LIMITS, figure, type Attempt } from '@offcuff/rules';
import { readText } from '../../browser/read-text';

/** No encoding takes more than four bytes for a character. */
const MOST_BYTES = LIMITS.randomTable.source * 4;

function refused(message: string): Attempt<string> {
  return { refusal: { code: 'invalid', message } };
}

export async function textOfFile(file: Blob): Promise<Attempt<string>> {
  try {
    const text = await readText(file.slice(0, MOST_BYTES));
    // Workbooks and pictures contain zero bytes, and a PDF announces itself.
    if (/\0|^%PDF/.test(text))
      return refused('That is not a text file. Save it as CSV, or copy its cells and paste them here.');
    if (file.size > MOST_BYTES || text.length > LIMITS.randomTable.source)
      return refused(`At most ${figure(LIMITS.randomTable.source)} characters can be read.`);
    return text.trim() ? { value: text } : refused('That file is empty.');
  } catch {
    return refused('That file could not be opened. Pick it again.');
  }
}
