/** Text in straight or curly quotes. A quote straight after a letter or digit is inches, and opens nothing. */
export const QUOTED = /(?<![\p{L}\p{N}\\])(?:"(?:[^"\\\r\n]|\\.)*"|“[^“”\r\n]*”)/gu;

const ESCAPES: Record<string, string> = { '"': '\\"', '\\': '\\\\', '\n': '\\n' };

export function quote(text: string): string {
  const escaped = text.replace(
    /["\\\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/gu,
    (character) => ESCAPES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `"${escaped}"`;
}

/** A backslash that escapes nothing is kept, as someone typed it on purpose. */
export function unquote(quoted: string): string {
  return quoted.slice(1, -1).replace(/\\(["\\n]|u[\da-fA-F]{4})/g, (_, escape: string) => {
    if (escape.length > 1) return String.fromCharCode(parseInt(escape.slice(1), 16));
    return escape === 'n' ? '\n' : escape;
  });
}
