import { PassThrough, Readable, type Transform } from 'node:stream';
import { ZipFile } from 'yazl';

/** Makes a zip, and asks for each file's content only as fast as `output` is read. */
export class ZipWriter {
  private readonly files = new ZipFile();
  readonly output: Readable;
  readonly fail = (error: Error): void => void this.output.destroy(error);

  constructor(
    private readonly now: number,
    through: Transform = new PassThrough(),
  ) {
    this.output = this.files.outputStream.pipe(through);
    this.files.on('error', this.fail);
  }

  add(path: string, content: () => AsyncIterable<unknown> | Iterable<unknown>, compress = true): void {
    this.files.addReadStreamLazy(path, { mtime: new Date(this.now), compress }, (give) => {
      if (!this.output.destroyed)
        give(null, Readable.from(content(), { objectMode: false }).on('error', this.fail));
    });
  }

  end(): void {
    this.files.end();
  }
}
