import { Lexer, Tokenizer, type MarkedToken, type Token, type Tokens } from 'marked';

function plain(text: string): Tokens.Text {
  return { type: 'text', raw: text, text };
}

function unclosedBrackets(text: string): number {
  return (text.match(/[()]/g) ?? []).reduce((open, mark) => Math.max(0, open + (mark === '(' ? 1 : -1)), 0);
}

/** Mends two things that Markdown reads against the writer's meaning, within one run of text. */
function mendRun(tokens: Token[]): Token[] {
  let before = '';
  return (tokens as MarkedToken[]).flatMap((token, index): Token[] => {
    const [previous, next] = [before, tokens[index + 1] as MarkedToken | undefined];
    before += token.raw;
    // The stars of 2*3*4 multiply.
    if ((token.type === 'em' || token.type === 'strong') && token.raw.startsWith('*')) {
      const stars = plain(token.type === 'em' ? '*' : '**');
      const inSum = /[\d)]/.test(previous.slice(-1)) || /^[\d(]/.test(next?.raw ?? '');
      if (inSum) return [stars, ...token.tokens, stars];
    }
    // A bracket after a bare address is part of it, unless it closes one from before the address.
    if (token.type === 'link' && token.raw === token.text && next?.type === 'text') {
      const closers = /^\)*/.exec(next.raw)?.[0] ?? '';
      const own = unclosedBrackets(previous) > 0 ? closers.slice(0, unclosedBrackets(token.raw)) : closers;
      next.raw = next.raw.slice(own.length);
      before += own;
      return [{ ...token, href: token.href + own, tokens: [plain(token.raw + own)] }];
    }
    return [token];
  });
}

/** `[[Target|words]]`, or `[words](./id)` as the server stores it. Chat marks its rolls with U+FFFC. */
export const TABLE_LINK = /^(?:\[\[[^[\]\n\uFFFC]+\]\]|\[[^[\]\n\uFFFC]+\]\(\.\/\w+\))/;

function tableLink(source: string): Tokens.Generic | undefined {
  const raw = TABLE_LINK.exec(source)?.[0];
  return raw ? { type: 'table-link', raw } : undefined;
}

/** Markdown would cut a row at the bar of `[[Page|words]]`, and drop the cells that this pushes off its end. */
class WholeLinks extends Tokenizer {
  override table(source: string): Tokens.Table | undefined {
    const cut = super.table(source);
    if (!cut) return undefined;
    const escaped = cut.raw.replace(/\[\[[^[\]\n]+\]\]/g, (link) => link.replace(/\\?\|/g, '\\|'));
    const whole = escaped === cut.raw ? undefined : super.table(escaped);
    return whole ? { ...whole, raw: cut.raw } : cut;
  }
}

export function markdownTokens(text: string): Token[] {
  try {
    const lexer = new Lexer({
      gfm: true,
      breaks: true,
      tokenizer: new WholeLinks(),
      extensions: { inline: [tableLink], renderers: {}, childTokens: {} },
    });
    const inlineTokens = lexer.inlineTokens.bind(lexer);
    // The lexer comes back through this for every run, however deep, and expects the list that it passed to be filled.
    lexer.inlineTokens = (source, tokens = []): Token[] => {
      const mended = mendRun(inlineTokens(source, tokens));
      tokens.length = 0;
      for (const token of mended) tokens.push(token);
      return tokens;
    };
    return lexer.lex(text);
  } catch {
    return [plain(text)];
  }
}
