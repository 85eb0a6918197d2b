import type { PrismaClient } from './generated/client';
import type { NewImage, StoredImage } from './store';

/** Small enough that the embedded database's one connection is never held for long. */
const CHUNK_BYTES = 256 * 1024;

/** Counts the image against the table's room before any of it is written. */
function reserve(prisma: PrismaClient, tableId: string, image: NewImage, room: number): Promise<boolean> {
  const { id, mediaType, data } = image;
  return prisma.$transaction(async (transaction) => {
    // Uploads to one table take turns, in any process. Commits do not wait for this kind of lock.
    await transaction.$executeRaw`SELECT FROM tables WHERE id = ${tableId} FOR NO KEY UPDATE`;
    if (await transaction.image.count({ where: { tableId, id } })) return true;
    const used = await transaction.image.aggregate({ where: { tableId }, _sum: { bytes: true } });
    if ((used._sum.bytes ?? 0) + data.length > room) return false;
    const chunks = Math.ceil(data.length / CHUNK_BYTES);
    await transaction.image.create({ data: { tableId, id, mediaType, bytes: data.length, chunks } });
    return true;
  });
}

/** The id is a hash of the bytes, so a repeat changes nothing, or finishes a write that was interrupted. */
export async function saveImage(
  prisma: PrismaClient,
  tableId: string,
  image: NewImage,
  room: number,
): Promise<boolean> {
  if (!(await reserve(prisma, tableId, image, room))) return false;
  for (let n = 0; n * CHUNK_BYTES < image.data.length; n++) {
    const data = new Uint8Array(image.data.subarray(n * CHUNK_BYTES, (n + 1) * CHUNK_BYTES));
    await prisma.imageChunk.createMany({
      data: { tableId, imageId: image.id, n, data },
      skipDuplicates: true,
    });
  }
  await prisma.image.updateMany({ where: { tableId, id: image.id }, data: { ready: true } });
  return true;
}

async function* chunksOf(
  prisma: PrismaClient,
  tableId: string,
  imageId: string,
  count: number,
): AsyncGenerator<Uint8Array> {
  for (let n = 0; n < count; n++) {
    const where = { tableId_imageId_n: { tableId, imageId, n } };
    yield (await prisma.imageChunk.findUniqueOrThrow({ where })).data;
  }
}

export async function findImage(
  prisma: PrismaClient,
  tableId: string,
  id: string,
): Promise<StoredImage | undefined> {
  const row = await prisma.image.findUnique({ where: { tableId_id: { tableId, id } } });
  if (!row?.ready) return undefined;
  return { mediaType: row.mediaType, bytes: row.bytes, chunks: chunksOf(prisma, tableId, id, row.chunks) };
}

/** One at a time, so that commits get their turns on the connection in between. */
export async function removeImages(
  prisma: PrismaClient,
  tableId: string,
  ids: readonly string[],
): Promise<void> {
  for (const id of ids) await prisma.image.deleteMany({ where: { tableId, id } });
}
