import { expect, test } from 'vitest';
import { playAtRandom } from '../../../../table/src/testing/random-play';
import { sum } from '../../arithmetic';
import { withSchemaChecks } from '../../game/testing/stored-data';
import { commands, custom } from './index';
import { RANDOM_CUSTOM } from './testing/random-custom';

test('random play of each preset keeps values in bounds and old cards as they were, tells no secrets and can be undone', () => {
  const works = RANDOM_CUSTOM.map(({ random }, seedOffset) =>
    playAtRandom(withSchemaChecks(custom, random), { runs: 2, steps: 150, seedOffset }),
  );
  const wanted = [
    ...commands.map(({ type }) => type),
    ...['roll.make', 'roll.call', 'answer roll.called', 'roll.correct', 'entry.undo', 'session.end'],
    ...['character.set', 'character.add'],
  ];
  expect(wanted.filter((key) => sum(works.map(({ accepted }) => accepted[key] ?? 0)) < 3)).toEqual([]);
  for (const { accepted, refused, undone } of works) {
    expect(accepted['roll.make']).toBeGreaterThan(5);
    expect(Math.min(refused, undone)).toBeGreaterThan(50);
  }
});
