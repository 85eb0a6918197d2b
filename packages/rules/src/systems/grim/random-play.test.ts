import { expect, test } from 'vitest';
import { playAtRandom } from '../../../../table/src/testing/random-play';
import { withSchemaChecks } from '../../game/testing/stored-data';
import { commands, grim, prompts } from './index';
import { randomGrim } from './testing/random-grim';

// The timeout leaves room for a long run with RANDOM_PLAY_RUNS.
test('random play keeps Resolve, supplies, the pool and votes in order, tells no secrets and can be undone', () => {
  const { accepted, refused, undone } = playAtRandom(withSchemaChecks(grim, randomGrim), {
    runs: 12,
    steps: 250,
  });
  const kinds = [...prompts.map(({ kind }) => kind), 'roll.called'];
  const wanted = [
    ...commands.map(({ type }) => type),
    ...kinds.map((kind) => `answer ${kind}`),
    ...['roll.make', 'roll.call', 'roll.correct', 'entry.undo', 'session.end'],
  ];
  expect(wanted.filter((key) => (accepted[key] ?? 0) < 3)).toEqual([]);
  expect(refused).toBeGreaterThan(500);
  expect(undone).toBeGreaterThan(1_000);
}, 3_600_000);
