import { OffcuffProcess } from '../support/offcuff-process';
import { PHONE, expect, test } from './support/fixtures';
import { button, join, log, openTable, say } from './support/moves';
import { snap } from './support/snap';

test('browsers ride out a killed server, and every roll is there once', async ({ person }) => {
  const server = await OffcuffProcess.start({});
  try {
    const gm = await person();
    const links = await openTable(gm, server.url);
    const ana = await join(await person(PHONE), links.player, 'Ana');
    const spectator = await person();
    await spectator.goto(links.spectator);
    await say(ana, '/roll 1d6 # before');
    await expect(log(spectator)).toContainText('# before');

    await server.kill('SIGKILL');
    await expect(button(ana, /^Here:/)).toBeHidden();
    await expect(ana.getByText('Reconnecting…')).toBeInViewport({ ratio: 1 });
    await snap(ana, 'reconnecting-phone');
    await say(ana, '/roll 1d6 # meanwhile');
    await expect(ana.getByText('1 waiting to be sent')).toBeVisible();
    await server.restart();

    await expect(log(gm)).toContainText('# meanwhile', { timeout: 30_000 });
    await say(gm, '/roll 1d6 # after');
    for (const page of [gm, ana, spectator]) {
      await expect(log(page).locator('[data-kind=dice]')).toHaveText([/before/, /meanwhile/, /after/]);
    }
  } finally {
    await server.dispose();
  }
});
