import { LIMITS, figure, refuse } from '@offcuff/rules';

const { sceneryPoints, sceneryMegabytes } = LIMITS.stage;
/** Parsed values cost far more memory than their text. No point takes more than this many. */
const MOST_VALUES = 10 * sceneryPoints;
/** Room for a data URL's preamble, which some converters leave in. */
const PREAMBLE_LENGTH = 64;

export function tooMuchScenery(): never {
  refuse(
    `A map’s walls, doors and lights can have ${figure(sceneryPoints)} points and take ${sceneryMegabytes} MB. Export it with fewer.`,
    'limit',
  );
}

export function damaged(): never {
  refuse(
    'That Universal VTT file is damaged or cut short: its JSON is not valid. Export or download it again.',
    'invalid',
  );
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return damaged();
  }
}

/**
 * Takes the base64 `image` out of a JSON object as it streams past. That is nearly all of a file, and
 * what is left is small enough to parse whole.
 */
export class Splitter {
  private readonly kept: string[] = [];
  private keptLength = 0;
  private values = 0;
  private depth = 0;
  private place: 'between' | 'string' | 'escape' | 'image' = 'between';
  /** The start of the newest string, and of the key whose value comes next. */
  private word = '';
  private key = '';
  /** What a piece's end cut in two: an escape, and a group of four base64 digits. */
  private halfEscape = '';
  private digits = '';
  private images = 0;
  private decoding = false;

  /** Returns the bytes of the image that this piece of text completes. */
  push(text: string): Buffer {
    const bytes: Buffer[] = [];
    for (let rest = text; rest !== '';) {
      if (this.place !== 'image') {
        rest = rest.slice(this.keep(rest));
        continue;
      }
      const end = rest.indexOf('"');
      bytes.push(end < 0 ? this.decode(rest, false) : this.decode(rest.slice(0, end), true));
      if (end < 0) break;
      this.place = 'string';
      rest = rest.slice(end);
    }
    return Buffer.concat(bytes);
  }

  /** The object, with an empty `image`. */
  end(): unknown {
    return parse(this.kept.join(''));
  }

  /** Keeps text up to where the image starts, and returns how much that was. */
  private keep(text: string): number {
    let length = 0;
    while (length < text.length && this.place !== 'image') this.step(text.charAt(length++));
    this.kept.push(text.slice(0, length));
    this.keptLength += length;
    if (this.values > MOST_VALUES || this.keptLength > sceneryMegabytes * 1e6) tooMuchScenery();
    return length;
  }

  private step(character: string): void {
    if (this.place === 'escape') this.place = 'string';
    else if (this.place === 'string') {
      if (character === '"') this.place = 'between';
      else if (character === '\\') this.place = 'escape';
      else if (this.word.length <= 'image'.length) this.word += character;
    } else if (character === '"') {
      this.place = this.depth === 1 && this.key === 'image' ? 'image' : 'string';
      if (this.place === 'image' && ++this.images > 1) damaged();
      this.word = '';
    } else if (character === ':') this.key = this.word;
    else if ('{[,'.includes(character)) {
      this.key = '';
      this.values++;
      if (character !== ',') this.depth++;
    } else if ('}]'.includes(character)) this.depth--;
  }

  private decode(piece: string, last: boolean): Buffer {
    // Some JSON writers escape “/”, “+” and “=”, and some base64 writers break lines.
    const escaped = this.halfEscape + piece;
    this.halfEscape = last ? '' : (/\\(?:u[\da-f]{0,3})?$/i.exec(escaped.slice(-5))?.[0] ?? '');
    const whole = escaped.slice(0, escaped.length - this.halfEscape.length);
    this.digits += (whole.includes('\\') ? String(parse(`"${whole}"`)) : whole).replace(/\s/g, '');

    if (!this.decoding) {
      if (!last && this.digits.length < PREAMBLE_LENGTH) return Buffer.alloc(0);
      this.digits = this.digits.replace(/^data:[^,]{0,50},/, '');
      this.decoding = true;
    }
    const ready = this.digits.slice(0, last ? undefined : this.digits.length - (this.digits.length % 4));
    this.digits = this.digits.slice(ready.length);
    if (/[^\w+/=-]/.test(ready))
      refuse('The “image” in that Universal VTT file is not base64. Export the map again.', 'invalid');
    return Buffer.from(ready, 'base64');
  }
}
