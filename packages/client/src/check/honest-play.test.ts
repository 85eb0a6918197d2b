import { fairDice, hashOf } from '@offcuff/rules';
import { RecordMap, diceId, formsFor } from '@offcuff/table';
import { expect, test } from 'vitest';
import { RANDOM_CUSTOM } from '../../../rules/src/systems/custom/testing/random-custom';
import { randomGrim } from '../../../rules/src/systems/grim/testing/random-grim';
import { randomQuick } from '../../../rules/src/systems/quick-and-dirty/testing/random-quick';
import { QuickTable, MARA, PELL } from '../../../rules/src/systems/quick-and-dirty/testing/quick-table';
import { grinTable } from '../../../rules/src/systems/wicked-grin/testing/grin-table';
import { randomGrin } from '../../../rules/src/systems/wicked-grin/testing/random-grin';
import { playAtRandom, type RandomGame } from '../../../table/src/testing/random-play';
import type { TestTable } from '../../../table/src/testing/test-table';
import { Auditor } from './auditor';

/** Gives the table checkable dice, and has everyone check every command. */
function audited(table: TestTable, verdicts: Record<string, number>): TestTable {
  table.chance.fairDice = fairDice;
  for (const record of table.all('dice')) record.hash = hashOf(record.secret);
  const readers = ['GM', 'Ana', 'Ben', 'spectator'].map((name) => ({ name, auditor: new Auditor() }));
  const send = table.try;

  table.try = function (this: TestTable, who, type, fields) {
    if (this !== table) return send.call(this, who, type, fields);
    const seatId = table.seat(who).id;
    const before = { seq: table.state.seq, entries: new Map(table.entries) };
    const hashes = new RecordMap(table.all('dice'));
    const hash = table.all('dice').find(({ id }) => id === diceId(seatId))?.hash ?? '';
    const command = { id: '', type, fair: { hash, nonce: `nonce ${before.seq}` } };
    const refusal = send.call(table, who, type, { ...fields, fair: command.fair });
    if (refusal) {
      // Random play expects a refusal to change nothing, but one that drew dice replaces the secret.
      for (const [id, record] of hashes) table.state.records.set(id, record);
      return refusal;
    }

    const { seq } = table.state;
    const changed = [...table.entries.values()].filter((one) => one !== before.entries.get(one.full.id));
    const partly = new Map<string, boolean>();
    for (const { name, auditor } of readers) {
      const entries = formsFor(changed, table.viewer(name), table.state);
      auditor.hold(hashes);
      auditor.witness({ seq, entries });
      if (name === who) {
        auditor.sending(command, seatId, before.seq);
        auditor.answered(command, seq);
      }
      for (const entry of entries) {
        for (const check of [auditor.check(entry), new Auditor().check(entry)]) {
          if (check?.verdict === 'mismatch')
            expect.fail(`${name}: ${check.fault} in ${JSON.stringify(entries)}`);
          if (check && 'partly' in check) {
            // The GM reads first, and sees every die.
            if (name === 'GM') partly.set(entry.id, check.partly);
            expect(check.partly, `${name}: ${JSON.stringify(entry)}`).toBe(partly.get(entry.id));
          }
          if (check) verdicts[check.verdict] = (verdicts[check.verdict] ?? 0) + 1;
        }
      }
    }
    return undefined;
  };
  return table;
}

test.each([
  ['Wicked Grin', [randomGrin]],
  ['Quick & Dirty', [randomQuick]],
  ['GRIM', [randomGrim]],
  ['games that a GM defines', RANDOM_CUSTOM.map(({ random }) => random)],
] as [string, unknown[]][])(
  'an honest server raises no alarm in random play of %s',
  (_name, games) => {
    const verdicts: Record<string, number> = {};
    for (const [seedOffset, game] of (games as RandomGame<never>[]).entries()) {
      const table = (seed: number) => audited(game.table(seed), verdicts) as TestTable<never>;
      playAtRandom(
        { ...game, table },
        games.length > 1 ? { runs: 1, steps: 120, seedOffset } : { runs: 4, steps: 200 },
      );
    }
    for (const verdict of ['checked', 'recomputed', 'unchecked'])
      expect(verdicts[verdict]).toBeGreaterThan(20);
  },
  3_600_000,
);

test('a fight with a foe from another scene raises no alarm, and does not give that foe’s dice away', () => {
  const table = new QuickTable(1).with('Ana', 'Mara', MARA).do('GM', 'scene.create', { title: 'Cellar' });
  table
    .foe('Cat', PELL)
    .foe('Rat', PELL, { sceneId: table.all('scene')[0]?.id })
    .foe('Dog', PELL);
  const characterIds = ['Mara', 'Cat', 'Rat', 'Dog'].map((name) => table.id(name));
  audited(table, {}).do('GM', 'quick-and-dirty.combat.start', { characterIds, reveal: false });
  const proven = (who: string) =>
    table.log(who).flatMap(({ kind, proof }) => (kind === 'roll' ? (proof?.draws.length ?? 0) : []));
  expect([proven('GM'), proven('Ben')]).toEqual([
    [2, 4, 0],
    [2, 0],
  ]);
});

test.each([
  ['shown', true],
  ['hidden', false],
])('a correction raises no alarm once a foe’s being %s is undone', (_how, numbersHidden) => {
  const table = grinTable(1).foe('Troll: Club (3)', { numbersHidden });
  audited(table, {}).do('GM', 'character.hide', {
    characterId: table.id('Troll'),
    numbersHidden: !numbersHidden,
  });
  const entryId = table.log().at(-1)?.id;
  table.roll('Mara', 'Brawn', {}, table.versus('Troll', 'contest'));
  const seen = table.card('Ben').roll.opposing;
  table.do('GM', 'entry.undo', { entryId }).correct({ own: { adjustment: -1 } });
  expect(table.card('Ben')).toMatchObject({ corrected: true, roll: { opposing: seen } });
});
