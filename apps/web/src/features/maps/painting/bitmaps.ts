const RETRY = 3_000;

/** Decoded portraits and props, fetched when first asked for. */
export class Bitmaps {
  private readonly ready = new Map<string, ImageBitmap>();
  private readonly asked = new Set<string>();

  constructor(
    private readonly fetch: (imageId: string) => Promise<Blob | undefined>,
    private readonly onarrival: () => void,
  ) {}

  get(imageId: string): ImageBitmap | undefined {
    const bitmap = this.ready.get(imageId);
    if (!bitmap && !this.asked.has(imageId)) void this.load(imageId);
    return bitmap;
  }

  close(): void {
    for (const bitmap of this.ready.values()) bitmap.close();
    this.ready.clear();
  }

  private async load(imageId: string): Promise<void> {
    this.asked.add(imageId);
    const blob = await this.fetch(imageId);
    const bitmap = blob && (await createImageBitmap(blob).catch(() => undefined));
    if (bitmap) this.ready.set(imageId, bitmap);
    else await new Promise((resolve) => setTimeout(resolve, RETRY));
    this.asked.delete(imageId);
    this.onarrival();
  }
}
