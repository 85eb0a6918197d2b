import { prepAmong } from '../../core/prep';
import type { StoredRecord } from '../../core/record';
import { RecordMap } from '../../core/record-map';
import { Records } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { tableRecord, type Seat } from '../../core/table';
import type { StoredText } from '../../core/commit';
import { pageRecord, type Page } from '../journal/page';
import { factsOf } from '../journal/saving';

/** Reads texts from wherever the records came from. */
export type ReadTexts = (ids: ReadonlySet<string>) => AsyncIterable<StoredText[]>;

export interface NewGroup {
  seatId: string;
  gmName: string;
  /** In place of the original's. */
  tableName?: string;
}

function newestTextId({ versions }: Page): string | undefined {
  return versions.at(-1)?.textId;
}

/** A page that has gone back to an earlier text must lose the aliases and pictures that players gave it since. */
async function withPagesFitted(
  prep: StoredRecord[],
  source: Records,
  readTexts: ReadTexts,
): Promise<StoredRecord[]> {
  const earlierTextId = (record: StoredRecord): string | undefined =>
    pageRecord.is(record) && newestTextId(record) !== newestTextId(source.get(pageRecord, record.id))
      ? newestTextId(record)
      : undefined;
  const facts = new Map<string | undefined, ReturnType<typeof factsOf>>();
  for await (const texts of readTexts(new Set(prep.flatMap((record) => earlierTextId(record) ?? []))))
    for (const { id, text } of texts) facts.set(id, factsOf(text));
  return prep.map((record) => {
    const { aliases, pictures } = facts.get(earlierTextId(record)) ?? {};
    if (!pageRecord.is(record) || !aliases || !pictures) return record;
    const shown = record.pictures.filter(({ name }) => pictures.all.includes(name));
    const fitted = shown.map((one) => ({ ...one, open: pictures.open.includes(one.name) }));
    return { ...record, aliases, pictures: fitted };
  });
}

/** The records that a new group's table starts with: the GM's prep among some table's records, and a seat for the GM. */
export async function prepOf(
  game: Rulebook,
  records: readonly StoredRecord[],
  { seatId, gmName: name, tableName }: NewGroup,
  readTexts: ReadTexts,
): Promise<StoredRecord[]> {
  const source = new Records(new RecordMap(records));
  const prep = prepAmong(game, records, { records: source, newGm: { seatId, name } }).map((record) =>
    tableRecord.is(record) ? { ...record, name: tableName ?? record.name } : record,
  );
  const seat: Seat = { id: seatId, type: 'seat', name, role: 'gm', color: 0, seenThrough: 0 };
  return [seat, ...(await withPagesFitted(prep, source, readTexts))];
}
