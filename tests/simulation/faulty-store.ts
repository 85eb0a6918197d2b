import type { Clock } from '../../apps/server/src/clock';
import { RejectedWrite, StoreFailure, type Append, type Store } from '../../apps/server/src/store/store';
import type { MemoryDatabase } from './memory-database';
import type { World } from './world';

/** The part of a store that play needs. */
export type PlayStore = Pick<
  Store,
  | 'shared'
  | 'append'
  | 'heads'
  | 'commitsAfter'
  | 'findCommit'
  | 'commitAt'
  | 'importedThrough'
  | 'withEntries'
  | 'history'
  | 'logPage'
  | 'sessionLog'
  | 'assetsUploadedBefore'
  | 'saveTexts'
  | 'findTexts'
  | 'textsSavedBefore'
  | 'loadSnapshot'
  | 'saveSnapshot'
>;

function saved<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value)) as Value;
}

/** One process's way to the database. `clock` stops when the process dies. */
export function faultyStore(
  world: World,
  database: MemoryDatabase,
  clock: Clock,
  shared: boolean,
): PlayStore {
  const { faults, tally } = world;
  // A database server carries on with what a dead process sent it. The embedded one dies with the process.
  const databaseClock = shared ? world.time : clock;

  function call<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      databaseClock.after(faults.latency('store delayed'), () => {
        const back = faults.latency('store delayed');
        try {
          const result = work();
          clock.after(back, () => resolve(result));
        } catch (error) {
          clock.after(back, () => reject(error));
        }
      });
    });
  }

  const read = <Result>(work: () => Result) =>
    call(() => {
      if (faults.strikes('read failed')) throw new StoreFailure('The read failed');
      return work();
    });

  /** A row that the database has once taken, or once rejected, fares the same every time. */
  function isBad({ commit: { key } }: Append): boolean {
    const bad = database.badKeys.get(key) ?? faults.strikes('write rejected');
    database.badKeys.set(key, bad);
    return bad;
  }

  return {
    shared,
    append(rows) {
      const batch = saved(rows);
      if (batch.length > 1) tally.add('batch of commits');
      return call(() => {
        if (batch.some(isBad)) throw new RejectedWrite('A row was bad');
        if (faults.strikes('write lost')) throw new StoreFailure('The write never arrived');
        if (shared && faults.strikes('write saved late')) {
          databaseClock.after(faults.random(1, 900), () => database.append(batch));
          throw new StoreFailure('The connection broke with the write still running');
        }
        const won = database.append(batch);
        if (won.size < batch.length) tally.add('write found its place taken');
        if (faults.strikes('write saved unheard')) throw new StoreFailure('The answer never arrived');
        return won;
      });
    },
    heads: (ids) => read(() => new Map(ids.map((id) => [id, database.table(id).state.seq]))),
    commitsAfter: (id, seq) => read(() => database.commitsAfter(id, seq)),
    findCommit: (id, key) => read(() => database.findCommit(id, key)),
    commitAt: (id, seq) => read(() => database.commitsAfter(id, seq - 1)[0]),
    assetsUploadedBefore: async () => [],
    saveTexts: (id, texts) =>
      read(() => texts.forEach((one) => database.table(id).texts.set(one.id, one.text))),
    findTexts: (id, ids) =>
      read(() =>
        [...database.table(id).texts]
          .filter(([textId]) => ids.includes(textId))
          .map(([textId, text]) => ({ id: textId, text })),
      ),
    textsSavedBefore: async () => [],
    importedThrough: () => read(() => 0),
    withEntries: async (id, commits) =>
      commits.length === 0 ? [] : read(() => database.withEntries(id, commits)),
    history: (id, position) => read(() => database.history(id, position)),
    logPage: (id, query) => read(() => database.logPage(id, query)),
    sessionLog: (id, session) =>
      read(() => [...database.table(id).entries.values()].filter(({ full }) => full.session <= session)),
    loadSnapshot: (id) =>
      read(() => {
        if (database.snapshots.has(id)) tally.add('snapshot loaded');
        return database.loadSnapshot(id);
      }),
    async saveSnapshot(id, snapshot) {
      const changes = saved(snapshot);
      const { seq, records } = changes;
      for (const half of [0, 1])
        await read(() =>
          database.saveRows(
            id,
            seq,
            records.filter((_row, at) => at % 2 === half),
          ),
        );
      await read(() => database.finishSnapshot(id, changes));
    },
  };
}
