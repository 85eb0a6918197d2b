import { createHash } from 'node:crypto';
import { SYSTEMS } from '@offcuff/rules/systems';
import { diceId, assetsInUse, rulebookOf, type OpenedTable, type SeenRecord } from '@offcuff/table';
import { unzipSync, zipSync } from 'fflate';
import { Guest, roll, type Answer } from './guest';
import { call } from './uploads';

export type Files = Record<string, Uint8Array>;
/** A line of an archive, for a test to damage as it likes. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Json = any;

export async function exported(gm: Guest): Promise<Buffer> {
  const response = await call(gm, 'export');
  if (!response.ok) throw new Error(`Refused: ${await response.text()}`);
  return Buffer.from(await response.arrayBuffer());
}

export async function offer(url: string, zip: Uint8Array, hostKey?: string): Promise<Answer<OpenedTable>> {
  const body = new FormData();
  if (hostKey !== undefined) body.append('hostKey', hostKey);
  body.append('file', new Blob([new Uint8Array(zip)]), 'table.zip');
  const response = await fetch(new URL('api/tables/import', url), { method: 'POST', body });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** The GM of the new table. */
export async function imported(url: string, zip: Uint8Array): Promise<Guest> {
  const { body } = await offer(url, zip);
  if (body.error) throw new Error(`Refused: ${body.error.message}`);
  return new Guest(url, body);
}

export function textOf(files: Files, path: string): string {
  return Buffer.from(files[path] ?? []).toString();
}

export function linesOf(files: Files, path: string): Json[] {
  return textOf(files, path)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export interface Contents {
  manifest: Json;
  records: Json[];
  log: Json[];
  seals: Json[];
  texts: Json[];
  images: Files;
}

/** Zips an archive again after a change, with its counts put right, so that only the change can be at fault. */
export function altered(zip: Uint8Array, change: (contents: Contents) => unknown): Uint8Array {
  const files = unzipSync(zip);
  const contents: Contents = {
    manifest: JSON.parse(textOf(files, 'offcuff.json')),
    records: linesOf(files, 'records.jsonl'),
    log: linesOf(files, 'log.jsonl'),
    seals: linesOf(files, 'seals.jsonl'),
    texts: linesOf(files, 'texts.jsonl'),
    images: Object.fromEntries(Object.entries(files).filter(([path]) => path.startsWith('images/'))),
  };
  change(contents);
  const { manifest, records, log, seals, texts, images } = contents;
  const counts = {
    records: records.length,
    entries: log.length,
    seals: seals.length,
    texts: texts.length,
    images: Object.keys(images).length,
  };
  const lines = (values: Json[]) => Buffer.from(values.map((value) => `${JSON.stringify(value)}\n`).join(''));
  return zipSync({
    'offcuff.json': lines([{ ...manifest, counts }]),
    'records.jsonl': lines(records),
    'log.jsonl': lines(log),
    'seals.jsonl': lines(seals),
    'texts.jsonl': lines(texts),
    ...images,
  });
}

export function sha256(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** The images that some records from a view show. Their fields are the same in every game. */
export function imagesIn(records: SeenRecord[]): Set<string> {
  const game = rulebookOf(SYSTEMS[0]);
  // A page is sent without the versions that its references are read from.
  const pictures = records.flatMap((one) =>
    one.type === 'page' ? one.pictures.map(({ imageId }) => imageId) : [],
  );
  const others = records.filter(({ type }) => type !== 'page' && type !== 'sound' && game.records.has(type));
  return new Set([...assetsInUse(game, others), ...pictures]);
}

/** All that someone can fetch of a table, apart from the invites and dice hashes that an import replaces. */
export async function tableAsSeenBy(guest: Guest) {
  const records = (await guest.view()).records.filter(({ type }) => type !== 'invites' && type !== 'dice');
  const images: Record<string, string> = {};
  for (const id of imagesIn(records))
    images[id] = sha256(new Uint8Array(await (await call(guest, `images/${id}`)).arrayBuffer()));
  return { records, log: await guest.log(), images };
}

export async function rollFairly(guest: Guest, formula: string) {
  const dice = (await guest.view()).records.find(({ id }) => id === diceId(guest.seatId ?? ''));
  return guest.do(roll(formula, { fair: { hash: dice?.type === 'dice' && dice.hash, nonce: 'a nonce' } }));
}
