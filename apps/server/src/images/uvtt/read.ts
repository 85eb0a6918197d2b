import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { readPlan, type Plan } from './plan';
import { Splitter } from './splitter';

export interface UvttJob {
  path: string;
  encoding: string;
  /** Where to write the picture that the file holds. */
  picturePath: string;
}

export async function readUvtt({ path, encoding, picturePath }: UvttJob): Promise<Plan> {
  const splitter = new Splitter();
  const decoder = new TextDecoder(encoding);
  await pipeline(
    createReadStream(path),
    async function* (chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
      for await (const chunk of chunks) yield splitter.push(decoder.decode(chunk, { stream: true }));
    },
    createWriteStream(picturePath),
  );
  return readPlan(splitter.end());
}
