import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { say, seatTable } from '../support/guest';
import { OffcuffProcess } from '../support/offcuff-process';

const EXAMPLE = fileURLToPath(new URL('../../examples/oracle.js', import.meta.url));

test('the example bot joins, follows the log, rolls checked dice, and goes when it is removed', async () => {
  const offcuff = await OffcuffProcess.start();
  onTestFinished(() => offcuff.dispose());
  const { gm, ana, invites } = await seatTable(offcuff.url);
  const bot = spawn(process.execPath, [EXAMPLE, `${offcuff.url}#/join/${invites.player}`]);
  onTestFinished(() => void bot.kill());
  let printed = '';
  bot.stdout.on('data', (text) => (printed += text));
  const patient = { timeout: 30_000 };

  await expect.poll(() => ana.chat(), patient).toEqual(['Ask the oracle.']);
  await ana.do(say('Oracle, is the door locked?'));
  await expect.poll(() => printed, patient).toMatch(/Ana: Oracle, is the door locked\?\nOracle rolled 2d6/);
  const rolls = (await ana.log()).filter(({ kind }) => kind === 'dice');
  expect(rolls).toMatchObject([
    {
      author: { name: 'Oracle' },
      proof: {
        draws: [
          [6, expect.any(Number)],
          [6, expect.any(Number)],
        ],
      },
    },
  ]);

  const exit = once(bot, 'exit');
  await gm.do({ type: 'seat.remove', seatId: rolls[0].author.seatId });
  expect(await exit).toEqual([0, null]);
  expect(readFileSync(EXAMPLE, 'utf8').split('\n').length).toBeLessThan(40);
});
