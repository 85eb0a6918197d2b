import { expect, test } from 'vitest';
import { RANDOM_CUSTOM } from '../../../../rules/src/systems/custom/testing/random-custom';
import { randomGrim } from '../../../../rules/src/systems/grim/testing/random-grim';
import { randomQuick } from '../../../../rules/src/systems/quick-and-dirty/testing/random-quick';
import { randomGrin } from '../../../../rules/src/systems/wicked-grin/testing/random-grin';
import { diceId } from '../../core/dice';
import { recordsOf } from '../../core/records';
import { playFairly } from '../../testing/fair-play';
import type { RandomGame } from '../../testing/random-play';
import type { TestTable } from '../../testing/test-table';
import { Audit } from './audit';
import { archivedEntry, isArchived, type Manifest } from './contents';
import { importRecords } from './import';
import { RecordReader, readEntry } from './reading';

function expectRecordsToPass(table: TestTable): void {
  const manifest = { seatId: table.seat('GM').id, seq: table.state.seq } as Manifest;
  const records = [...table.state.records.values()].filter((record) =>
    isArchived(table.game, record, manifest.seatId, recordsOf(table.state)),
  );
  const reader = new RecordReader(table.game, manifest);
  for (const record of records) reader.add(record);
  const arrival = importRecords('copy', table.game, manifest, reader.finish(), table.fork().context());
  expect(arrival.records.slice(0, records.length)).toEqual(records);
}

test.each([
  ['Wicked Grin', [randomGrin]],
  ['2d6 Quick & Dirty', [randomQuick]],
  ['GRIM', [randomGrim]],
  ['games that a GM defines', RANDOM_CUSTOM.map(({ random }) => random)],
] as [string, RandomGame<never>[]][])(
  'whatever play of %s leaves is read back unchanged, and passes its audit',
  (_name, games) => {
    let checked = 0;
    for (let seed = 1; seed <= Number(process.env.RANDOM_PLAY_RUNS ?? Math.max(6, games.length)); seed++) {
      const play = playFairly(games[seed % games.length], seed);
      const table: TestTable = play.next().value;
      for (let step = 0; step < (games.length > 1 ? 150 : 250); step++)
        expectRecordsToPass(play.next().value);

      const entries = [...table.entries.values()];
      for (const entry of entries)
        expect(readEntry(table.game, archivedEntry(entry))).toEqual({ ...entry, memo: null });
      const audit = new Audit(table.game.throwsOf);
      const verdicts = table.commits.flatMap(({ seq, body }) =>
        audit.follow({
          seq,
          entries: entries.filter((entry) => entry.seq === seq).map(({ full }) => full),
          seals: body.changes.flatMap(({ id, after }) =>
            after?.type === 'dice' ? { seq, seatId: id.slice(diceId('').length), hash: after.hash } : [],
          ),
        }),
      );
      expect(verdicts.filter(({ check }) => check.verdict === 'mismatch')).toEqual([]);
      checked += verdicts.filter(({ check }) => check.verdict === 'checked').length;
    }
    expect(checked).toBeGreaterThan(30);
  },
  600_000,
);
