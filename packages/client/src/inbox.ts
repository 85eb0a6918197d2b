/** Joins the parts of large events, and keeps whatever follows one waiting until it has been unpacked. */
export class Inbox {
  private parts: Uint8Array<ArrayBuffer>[] = [];
  /** An empty place is an event that is still being unpacked. */
  private readonly waiting: { work?: () => void }[] = [];

  constructor(
    private readonly hear: (event: string, message: unknown) => void,
    private readonly unreadable: () => void,
  ) {}

  inTurn(work: () => void): void {
    if (this.waiting.length === 0) work();
    else this.waiting.push({ work });
  }

  addPart(bytes: Uint8Array<ArrayBuffer>, last: boolean): void {
    this.parts.push(bytes);
    if (!last) return;
    const place: { work?: () => void } = {};
    this.waiting.push(place);
    const json = new Blob(this.parts).stream().pipeThrough(new DecompressionStream('gzip'));
    this.parts = [];
    void new Response(json).json().then((unpacked) => {
      place.work = (): void => this.hear(...(unpacked as [string, unknown]));
      this.work();
    }, this.unreadable);
  }

  private work(): void {
    // Each in a microtask of its own, as socket.io does, so that a listener that throws does not stop the rest.
    for (let work; (work = this.waiting[0]?.work); this.waiting.shift()) queueMicrotask(work);
  }
}
