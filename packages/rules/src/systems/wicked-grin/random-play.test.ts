import { expect, test } from 'vitest';
import { playAtRandom } from '../../../../table/src/testing/random-play';
import { withSchemaChecks } from '../../game/testing/stored-data';
import { commands, prompts, wickedGrin } from './index';
import { randomGrin } from './testing/random-grin';

// The timeout leaves room for a long run with RANDOM_PLAY_RUNS.
test('random play keeps dice within their ratings, spends nothing twice, tells no secrets and can be undone', () => {
  const { accepted, refused, undone } = playAtRandom(withSchemaChecks(wickedGrin, randomGrin));
  const kinds = [
    ...prompts.map(({ kind }) => kind),
    'roll.called',
    'roll.approval',
    'roll.defence',
    'verdict',
  ];
  const wanted = [
    ...commands.map(({ type }) => type),
    ...kinds.map((kind) => `answer ${kind}`),
    ...[
      'roll.make',
      'roll.call',
      'roll.correct',
      'roll.apply',
      'entry.undo',
      'entry.reveal',
      'session.start',
    ],
  ];
  expect(wanted.filter((key) => (accepted[key] ?? 0) < 3)).toEqual([]);
  expect(refused).toBeGreaterThan(500);
  expect(undone).toBeGreaterThan(1_000);
}, 3_600_000);
