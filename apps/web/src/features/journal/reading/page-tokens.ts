import { attempt, parseFormula } from '@offcuff/rules';
import type { MarkedToken, Token, Tokens } from 'marked';
import { markdownTokens } from '../../../ui/markdown-tokens';
import { unmarked, type Mark, type Part } from './parts';

/** What a page has beyond ordinary Markdown. */
export type PageToken = { raw: string } & (
  | { type: 'dice'; formula: string }
  | { type: 'field'; name: string }
  | { type: 'highlight'; tokens: Token[] }
  | { type: 'plain' }
  | { type: 'properties'; rows: { name: string; tokens: Token[] }[] }
  | { type: 'callout'; kind: string; fold: string; title: Token[]; tokens: Token[] }
);

const DICE =
  /(?<=^|[^\p{L}\p{N}_/.#@-])(\d{0,3}d(?:\d{1,4}|%|F)(?:k[hl]?\d{1,2})?(?: ?[+−-] ?(?:\d{0,3}d)?\d{1,4}(?![\p{L}\p{N}]))*)(?![\p{L}\p{N}_])/u;
const CALLOUT = /^\[!([\w-]{1,40})(?:\|[^\]\n]*)?\]([+-]?)[ \t]*/;
const FIELD = /^([^\n:[\]\uE000]{1,60}):: ?/;
const TAG =
  /<\/?(?:a|abbr|aside|b|big|blockquote|br|center|cite|code|details|div|em|figcaption|figure|font|h[1-6]|hr|i|kbd|li|mark|ol|p|s|section|small|span|strong|su[bp]|summary|table|tbody|t[dhr]|thead|u|ul)(?:\s[^<>\uE000]*)?\/?>/gi;
const ENTITIES: Record<string, string> = {
  nbsp: '\u00A0',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  mdash: '—',
  ndash: '–',
  apos: "'",
  lsquo: '‘',
  rsquo: '’',
  ldquo: '“',
  rdquo: '”',
  hellip: '…',
  bull: '•',
  middot: '·',
  times: '×',
  deg: '°',
  larr: '←',
  rarr: '→',
  ensp: '\u2002',
  emsp: '\u2003',
};
const ENTITY = /&(?:([a-z]{2,6})|#(\d{2,5}|x[\da-fA-F]{2,4}));/g;
const BLOCK_ID = /(?:^| )\^[a-zA-Z\d-]{4,40}$/;
const DEEPEST = 12;
/** So many would be no page of notes, and each is a button. */
const MOST_DICE = 200;

function words(raw: string): Token {
  return { type: 'text', raw, text: raw };
}

function isWords(token: Token | undefined): token is Tokens.Text {
  return token?.type === 'text' && !token.tokens;
}

/** A number past the ordinary letters and signs is left as typed, as it could pass for a marker. */
function withoutEntities(text: string): string {
  return text.replaceAll(ENTITY, (entity, name: string | undefined, number: string | undefined) => {
    if (name) return ENTITIES[name] ?? entity;
    const code = Number(`0${number ?? ''}`);
    return code >= 0x20 && code < 0xd800 ? String.fromCodePoint(code) : entity;
  });
}

function dice(formula: string, raw: string): PageToken | undefined {
  const hasDice = /d[\d%f]/i.test(formula) && attempt(() => parseFormula(formula)).value;
  return hasDice ? { type: 'dice', raw, formula: formula.trim() } : undefined;
}

function withDice(text: string): Token[] {
  const pieces = text.split(DICE);
  return pieces.length > 2 * MOST_DICE
    ? [words(text)]
    : pieces.map((piece, index) => (index % 2 === 1 && dice(piece, piece)) || words(piece));
}

function withHighlights(run: Token[]): Token[] {
  if (!run.some((token) => isWords(token) && token.raw.includes('=='))) return run;
  const pieces = run.flatMap((token) =>
    isWords(token)
      ? token.raw
          .split(/(={2,})/)
          .filter(Boolean)
          .map(words)
      : token,
  );
  const done: Token[] = [];
  let opened: number | undefined;
  for (const [index, piece] of pieces.entries()) {
    const isMark = isWords(piece) && piece.raw === '==';
    if (isMark && opened !== undefined) {
      const tokens = done.splice(opened).slice(1);
      done.push({ type: 'highlight', raw: tokens.map(({ raw }) => raw).join(''), tokens });
      opened = undefined;
    } else {
      if (isMark && /^\S/.test(pieces[index + 1]?.raw ?? '')) opened = done.length;
      done.push(piece);
    }
  }
  return done;
}

function callout({ raw, tokens: [first, ...rest] }: Tokens.Blockquote): PageToken | undefined {
  const [opening, ...run] = first?.type === 'paragraph' ? (first.tokens ?? []) : [];
  const [whole, kind = '', fold = ''] = (isWords(opening) && CALLOUT.exec(opening.raw)) || [];
  if (!opening || whole === undefined) return undefined;
  const title = [words(opening.raw.slice(whole.length)), ...run].filter((token) => token.raw !== '');
  const lineEnd = title.findIndex(({ type }) => type === 'br');
  const body = lineEnd < 0 ? [] : [{ type: 'paragraph', raw: '', tokens: title.splice(lineEnd).slice(1) }];
  return { type: 'callout', raw, kind: kind.toLowerCase(), fold, title, tokens: [...body, ...rest] };
}

/** Tags that only lay text out are dropped. Any other, such as a script's, is shown as it was typed. */
function withoutTags({ raw, block }: Tokens.HTML | Tokens.Tag, marks: Mark[], depth: number): Token[] {
  if (!block) return /^<br\W/i.test(raw) ? [{ type: 'br', raw }] : [words(raw.replaceAll(TAG, ''))];
  if (/^\s*<(?:script|style|iframe|pre|svg)/i.test(raw))
    return reshaped([{ type: 'code', raw, text: raw.trim() }], marks, depth + 1);
  const lines = raw
    .replaceAll(TAG, (tag) =>
      /^<(?:br|\/(?:p|div|li|tr|h\d|summary))\W/i.test(tag) ? '\n' : /^<\/t/i.test(tag) ? ' ' : '',
    )
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return reshaped(markdownTokens(lines.join('\n').replaceAll('<', '\\<')), marks, depth + 1);
}

function reshaped(tokens: Token[], marks: Mark[], depth = 0): Token[] {
  if (depth > DEEPEST) return tokens;
  const inner = (some: Token[]): Token[] => reshaped(some, marks, depth + 1);
  const list = withHighlights(tokens) as (MarkedToken | PageToken | { type: 'table-link'; raw: string })[];
  return list.flatMap((token, index): Token | Token[] => {
    const { raw } = token;
    switch (token.type) {
      case 'code':
      case 'codespan': {
        const text = unmarked(token.text, marks, ({ kind }) => kind !== 'secret');
        const formula = token.type === 'codespan' && /^(?:dice(?:-mod|\+|-)?:)?([^|]{1,100})/.exec(text)?.[1];
        return (formula && dice(formula, raw)) || { ...token, text };
      }
      case 'table-link':
        // A secret passage in a link's words must still be seen to be one.
        return raw.includes('\uE000') ? words(raw) : (dice(raw.slice(2, -2), raw) ?? token);
      case 'link':
      case 'image':
        if (/\uE000/.test(token.href + (token.title ?? ''))) return words(raw);
        if (/^[a-z][\w+.-]*:|^\/\//i.test(token.href))
          return token.type === 'link'
            ? token
            : { ...token, type: 'link', tokens: [words(token.text || token.href)] };
        return raw.includes('\uE000') || !raw.endsWith(')') ? words(raw) : { type: 'table-link', raw };
      case 'html':
        return withoutTags(token, marks, depth);
      case 'blockquote': {
        const found = callout(token);
        return found?.type === 'callout'
          ? { ...found, title: inner(found.title), tokens: inner(found.tokens) }
          : { ...token, tokens: inner(token.tokens) };
      }
      case 'list':
        return { ...token, items: token.items.map((item) => ({ ...item, tokens: inner(item.tokens) })) };
      case 'table': {
        const cells = (row: Tokens.TableCell[]): Tokens.TableCell[] =>
          row.map((cell) => ({ ...cell, tokens: inner(cell.tokens) }));
        return { ...token, header: cells(token.header), rows: token.rows.map(cells) };
      }
      default: {
        if ('tokens' in token && token.tokens) return { ...token, tokens: inner(token.tokens) };
        if (token.type !== 'text') return token;
        const [whole = '', name] = ((index === 0 || list[index - 1]?.type === 'br') && FIELD.exec(raw)) || [];
        // An embedded page is shown as a link to it.
        const text = (
          list[index + 1]?.type === 'table-link' && list[index + 1]?.raw[1] === '['
            ? raw.replace(/(^|\s)!$/, '$1')
            : raw
        )
          .slice(whole.length)
          .replace(BLOCK_ID, (id) => ((list[index + 1]?.type ?? 'br') === 'br' ? '' : id));
        return [...(name ? [{ type: 'field', raw: whole, name }] : []), ...withDice(withoutEntities(text))];
      }
    }
  });
}

/** Front matter is shown and not interpreted, so a list or a nested value is simply run together. */
function properties({ text, marks }: Part): PageToken {
  const rows: { name: string; values: string[] }[] = [];
  for (const line of text.trim().split('\n').slice(1, -1).slice(0, 500)) {
    const [, name, typed = line] = /^([^\s:\uE000-][^:\uE000]*):(?: |$)(.*)/.exec(line) ?? [];
    if (name !== undefined || rows.length === 0) rows.push({ name: name ?? '', values: [] });
    const value = typed
      .trim()
      .replace(/^- /, '')
      .replace(/^\[(?!\[)(.*)\]$/, (_list, items: string) =>
        items.replaceAll(/(^|, ?)"([^"]*)"(?=,|$)/g, '$1$2'),
      )
      .replace(/^"(.*)"$|^'(.*)'$/, '$1$2');
    if (value !== '') rows.at(-1)?.values.push(value);
  }
  const tokensOf = (value: string): Token[] => {
    const [first, second] = value.length > 500 ? [] : markdownTokens(value);
    return first?.type === 'paragraph' && !second ? reshaped(first.tokens ?? [], marks) : [words(value)];
  };
  return {
    type: 'properties',
    raw: text,
    rows: rows.flatMap(({ name, values }) =>
      values.length > 0 ? { name, tokens: tokensOf(values.join(', ')) } : [],
    ),
  };
}

export function pageTokens(part: Part): Token[] {
  if (part.form === 'plain')
    return [{ type: 'plain', raw: unmarked(part.text, part.marks, ({ kind }) => kind !== 'secret') }];
  return part.form === 'properties' ? [properties(part)] : reshaped(markdownTokens(part.text), part.marks);
}
