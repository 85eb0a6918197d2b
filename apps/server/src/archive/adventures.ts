import { openAsBlob } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS, hashOf, refuse } from '@offcuff/rules';
import {
  Adventure,
  assetsInUse,
  importRecords,
  prepOf,
  textsInUse,
  type AdventureContents,
  type Brought,
  type Context,
  type StoredRecord,
} from '@offcuff/table';
import { inWorkingFolder } from '../images/upload';
import type { Caller } from '../tables/gateway';
import type { Services } from '../tables/services';
import { RECORDS, within } from './layout';
import { requireGm } from './prep';
import type { ArchiveReader } from './reader';

const TABLE_BYTES = LIMITS.imageGigabytes * 1e9;

type ReadArchive = <Result>(
  file: string,
  use: (archive: ArchiveReader) => Promise<Result>,
) => Promise<Result>;

/** Nobody is told this id, so nobody can put the file on a record and have it served. */
function assetIdOf(adventureId: string): string {
  return hashOf(`adventure ${adventureId}`);
}

function noRoom(): never {
  refuse(
    `That does not fit. A table can hold ${LIMITS.imageGigabytes} GB of images and sounds. Delete some first.`,
    'limit',
  );
}

/**
 * Brings parts of an adventure file into a running table. While the GM chooses, the file waits among the table's assets,
 * where any process finds it, and from where it is freed like any other that no record shows.
 */
export class Adventures {
  constructor(
    private readonly services: Pick<Services, 'store' | 'clock' | 'chance'>,
    private readonly read: ReadArchive,
  ) {}

  /** Keeps a file, and says what it holds. */
  async hold(caller: Caller, file: string, adventureId: string): Promise<AdventureContents> {
    const contents = await this.read(file, async (archive) => {
      const open = await this.opener(caller, archive);
      return caller.table.fresh(() => open(this.context()).contents());
    });
    const blob = await openAsBlob(file);
    const data = {
      length: blob.size,
      subarray: async (start: number, end: number): Promise<Uint8Array> =>
        new Uint8Array(await blob.slice(start, end).arrayBuffer()),
    };
    const asset = { id: assetIdOf(adventureId), mediaType: 'application/zip', data };
    const room = TABLE_BYTES + LIMITS.archive.megabytes * 1e6;
    if (!(await this.services.store.saveAsset(caller.table.state.id, asset, room))) noRoom();
    return { adventureId, ...contents };
  }

  async bring(caller: Caller, adventureId: string, partIds: readonly string[]): Promise<Brought> {
    const { store, clock } = this.services;
    const { table } = caller;
    const { id: tableId } = table.state;
    await table.fresh(() => requireGm(caller));
    const held =
      (await store.findAsset(tableId, assetIdOf(adventureId))) ??
      refuse('That adventure file is no longer on the server. Choose it again.', 'not-found');

    return inWorkingFolder(async (folder) => {
      const file = join(folder, 'file');
      await writeFile(file, held.chunks);
      return this.read(file, async (archive) => {
        const open = await this.opener(caller, archive);
        const needsOf = (changes: readonly { after: StoredRecord | null }[]): [Set<string>, Set<string>] => {
          const records = changes.flatMap(({ after }) => after ?? []);
          return [textsInUse(table.game, records), assetsInUse(table.game, records)];
        };
        // A trial refuses what does not fit before anything is stored, and says which files are needed.
        const trial = await table.fresh(() => open(this.context()).bring(partIds));
        if (trial.answer.brought === null) return trial.answer;
        const [textIds, assetIds] = needsOf(trial.decision.changes);
        const stored = new Set([...textIds, ...assetIds]);
        for await (const texts of archive.texts(textIds)) await store.saveTexts(tableId, texts, clock.now());
        await archive.assets(async (asset) => {
          if (!(await store.saveAsset(tableId, asset, TABLE_BYTES + held.bytes))) noRoom();
        }, assetIds);

        return table.change('adventure.bring', (context) => {
          const made = open(context).bring(partIds);
          if (needsOf(made.decision.changes).some((ids) => [...ids].some((id) => !stored.has(id))))
            refuse('Something that these parts need was deleted just now. Try again.', 'unavailable');
          return made;
        });
      });
    });
  }

  async release(caller: Caller, adventureId: string): Promise<void> {
    await caller.table.fresh(() => requireGm(caller));
    await this.services.store.removeAssets(caller.table.state.id, [assetIdOf(adventureId)]);
  }

  private context(): Context {
    return { now: this.services.clock.now(), chance: this.services.chance };
  }

  /** Checks a file as an import would. A whole table's export serves too, since only its prep is taken. */
  private async opener(caller: Caller, archive: ArchiveReader): Promise<(context: Context) => Adventure> {
    const { table } = caller;
    const { seatId, name: gmName } = requireGm(caller);
    const { game, manifest } = archive;
    const records = await archive.records();
    within(RECORDS, () => importRecords(table.state.id, game, manifest, records, this.context()));
    const prep = await prepOf(game, records, { seatId, gmName }, (ids) => archive.texts(ids));
    return (context) => new Adventure(game, prep, table.game.play(table.state, requireGm(caller), context));
  }
}
