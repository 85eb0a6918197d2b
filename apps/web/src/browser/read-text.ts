import { encodingOf } from '@offcuff/rules/encoding';

/** Reads a file that someone has picked, in whichever encoding it was saved. */
export async function readText(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(await encodingOf(bytes)).decode(bytes);
}
