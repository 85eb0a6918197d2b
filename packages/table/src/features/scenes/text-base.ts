import { hashOf } from '@offcuff/rules';

/** Names the text that an edit started from, without sending it. */
export function baseOf(text: string): string {
  return hashOf(text.trim()).slice(0, 16);
}
