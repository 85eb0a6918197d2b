import { LIMITS, figure, type Attempt } from '@offcuff/rules';

/** What spreadsheets and editors save. Among more, a short list is often taken for the wrong one. */
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];
/** No encoding takes more than four bytes for a character. */
const MOST_BYTES = LIMITS.randomTable.source * 4;

function refused(message: string): Attempt<string> {
  return { refusal: { code: 'invalid', message } };
}

export async function textOfFile(file: Blob): Promise<Attempt<string>> {
  try {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    const { chardet } = await import('jschardet');
    const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MOST_BYTES });
    const text = new TextDecoder(encoding?.replace('16-', '16')).decode(bytes);
    // Workbooks, PDFs and pictures.
    if (/\0|^%PDF/.test(text))
      return refused('That is not a text file. Save it as CSV, or copy its cells and paste them here.');
    if (file.size > MOST_BYTES || text.length > LIMITS.randomTable.source)
      return refused(`At most ${figure(LIMITS.randomTable.source)} characters can be read.`);
    return text.trim() ? { value: text } : refused('That file is empty.');
  } catch {
    return refused('That file could not be opened. Pick it again.');
  }
}
