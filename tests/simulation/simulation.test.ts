import { SYSTEMS } from '@offcuff/rules/systems';
import { expect, test } from 'vitest';
import { FAULTS, Tally } from './faults';
import { simulate } from './simulate';

const USUAL_SEEDS = 200;
const SEEDS = Number(process.env.SIMULATION_SEEDS ?? USUAL_SEEDS);
const FIRST = Number(process.env.SIMULATION_FIRST_SEED ?? 1);

/** The least of each that a hundred seeds must do. */
const WORK: Record<string, number> = {
  accepted: 1_000,
  refused: 300,
  'accepted after being sent again': 50,
  'sent behind another': 500,
  'out of turn': 50,
  'rate-limited': 50,
  'prompt opened': 50,
  'prompt.answer': 30,
  'roll.make': 50,
  'twin with other secrets': 50,
  'write found its place taken': 50,
  ...Object.fromEntries(
    [
      ...SYSTEMS.map(({ info }) => info.id),
      ...Object.keys(FAULTS),
      ...['embedded', 'one server', 'two servers', 'batch of commits', 'snapshot loaded'],
      ...['protocol 1', 'protocol 2'],
      ...['table.set', 'resync', 'older page', 'outbox kept through a reload', 'two tabs'],
      ...['chat.say', 'chat.correct', 'roll.correct', 'entry.undo', 'card.add', 'token.place', 'fog.paint'],
      ...['map.setSight', 'wall.add', 'scene.send', 'page.create', 'page.write'],
    ].map((what) => [what, 2]),
  ),
};

test('through faults, replicas agree, commands count once and in order, secrets stay in and prompts can be answered', async () => {
  expect(SEEDS, 'SIMULATION_SEEDS').toBeGreaterThan(0);
  expect(FIRST, 'SIMULATION_FIRST_SEED').toBeGreaterThanOrEqual(0);
  const total = new Tally();
  const failed: number[] = [];
  let firstError: unknown;
  for (let seed = FIRST; seed < FIRST + SEEDS && failed.length < 10; seed++) {
    try {
      const { counts } = await simulate(seed);
      for (const [what, times] of Object.entries(counts)) total.add(what, times);
    } catch (error) {
      failed.push(seed);
      firstError ??= error;
      console.error(`Seed ${seed}: ${String(error).slice(0, 200)}`);
    }
  }
  if (SEEDS > USUAL_SEEDS) console.info(total.counts);
  if (firstError instanceof Error) {
    firstError.message += `\nReplay: SIMULATION_FIRST_SEED=${failed[0]} SIMULATION_SEEDS=1 pnpm exec vitest run --project simulation`;
    throw firstError;
  }
  expect(failed).toEqual([]);

  // A replay of a few seeds cannot be expected to do everything.
  if (SEEDS < USUAL_SEEDS) return;
  const short = Object.entries(WORK).filter(
    ([what, least]) => (total.counts[what] ?? 0) < (least * SEEDS) / 100,
  );
  expect(
    short.map(([what]) => `${what}: ${total.counts[what] ?? 0}`),
    'work done too seldom',
  ).toEqual([]);
});

test('a seed plays the same way every time', async () => {
  expect(await simulate(FIRST)).toEqual(await simulate(FIRST));
});
