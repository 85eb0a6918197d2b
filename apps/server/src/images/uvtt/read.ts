import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { LIMITS, refuse } from '@offcuff/rules';
import { none, type Flushable, type Many } from 'stream-chain/defs.js';
import { Assembler } from 'stream-json/core/assembler.js';
import { jsonParser, type Token } from 'stream-json/core/parser.js';
import { readPlan, tooMuchScenery, type UvttPlan } from './plan';

const { sceneryPoints, sceneryMegabytes } = LIMITS.stage;
/** Parsed values cost far more memory than their text, so they are counted. No point takes more than ten. */
const MOST_VALUES = 10 * sceneryPoints;
/** Room for a data URL's preamble, which some converters leave in. */
const PREAMBLE_LENGTH = 64;

export interface UvttJob {
  path: string;
  encoding: string | undefined;
  /** Where to write the picture that the file holds. */
  picturePath: string;
}

export async function readUvtt({ path, encoding, picturePath }: UvttJob): Promise<UvttPlan> {
  const parser = new UvttParser();
  const decoder = new TextDecoder(encoding);
  await pipeline(
    createReadStream(path),
    async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
      for await (const chunk of chunks) yield parser.push(decoder.decode(chunk, { stream: true }));
    },
    createWriteStream(picturePath),
  );
  return readPlan(parser.end());
}

function damaged(): never {
  refuse(
    'That Universal VTT file is damaged or cut short: its JSON is not valid. Export or download it again.',
    'invalid',
  );
}

/** Parses a file piece by piece. Its base64 `image` is nearly all of it, so that is passed on and never kept. */
export class UvttParser {
  // The library ends its input with `none`, which its types leave out.
  private readonly tokenize = jsonParser({
    streamValues: false,
    packStrings: false,
    maxDepth: Infinity,
  }) as Flushable<string | typeof none, Many<Token> | typeof none>;
  private readonly assembler = new Assembler();
  private values = 0;
  private lengthBesideImage = 0;
  private image: 'ahead' | 'starting' | 'decoding' | 'read' = 'ahead';
  /** What has been read of the current string. Of the image, only the digits that are not decoded yet. */
  private text = '';

  /** Returns the bytes of the image that this piece completes. */
  push(piece: string): Buffer {
    const bytes: Buffer[] = [];
    for (const token of this.tokensOf(piece)) {
      if (token.name === 'stringChunk') this.text += token.value;
      else if (token.name === 'startString') this.startString();
      else if (token.name === 'endString') {
        if (this.inImage) bytes.push(this.decode(true));
        this.assemble({ name: 'stringValue', value: this.text });
        this.text = '';
      } else this.assemble(token);
    }
    if (this.inImage) bytes.push(this.decode(false));
    if (bytes.length === 0) this.lengthBesideImage += piece.length;
    if (this.values > MOST_VALUES || this.lengthBesideImage > sceneryMegabytes * 1e6) tooMuchScenery();
    return Buffer.concat(bytes);
  }

  /** The file's object, with an empty `image`. */
  end(): unknown {
    for (const token of this.tokensOf(none)) this.assemble(token);
    return this.assembler.current;
  }

  private get inImage(): boolean {
    return this.image === 'starting' || this.image === 'decoding';
  }

  private tokensOf(piece: string | typeof none): Token[] {
    try {
      const tokens = this.tokenize(piece);
      return tokens === none ? [] : tokens.values;
    } catch {
      return damaged();
    }
  }

  private assemble(token: Token): void {
    if (!['keyValue', 'endObject', 'endArray'].includes(token.name)) this.values++;
    this.assembler.consume(token);
  }

  private startString(): void {
    if (this.assembler.depth !== 1 || this.assembler.key !== 'image') return;
    if (this.image !== 'ahead') damaged();
    this.image = 'starting';
  }

  /** Decodes whole groups of four digits, and leaves the rest for the next piece. */
  private decode(last: boolean): Buffer {
    // Some base64 writers break their lines.
    this.text = this.text.replace(/\s/g, '');
    if (this.image === 'starting') {
      if (!last && this.text.length < PREAMBLE_LENGTH) return Buffer.alloc(0);
      this.text = this.text.replace(/^data:[^,]{0,50},/, '');
    }
    this.image = last ? 'read' : 'decoding';
    const digits = this.text.slice(0, last ? undefined : this.text.length - (this.text.length % 4));
    this.text = this.text.slice(digits.length);
    if (/[^\w+/=-]/.test(digits))
      refuse('The “image” in that Universal VTT file is not base64. Export the map again.', 'invalid');
    return Buffer.from(digits, 'base64');
  }
}
