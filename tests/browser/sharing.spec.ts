import type { Page } from '@playwright/test';
import { standInCloudflared } from '../support/cloudflared';
import { freePort } from '../support/free-port';
import { OffcuffProcess } from '../support/offcuff-process';
import { CHROMIUM_FLAGS, findChromium, findOpenssl } from '../support/programs';
import { DESKTOP, expect, PHONE, test } from './support/fixtures';
import { button, join, log, openTable, say, show } from './support/moves';
import { snap } from './support/snap';

const edgePort = await freePort();
test.use({
  ignoreHTTPSErrors: true,
  launchOptions: {
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP *.trycloudflare.com 127.0.0.1:${edgePort}`,
      '--no-proxy-server',
      ...CHROMIUM_FLAGS,
    ],
  },
});

function playerLink(gm: Page) {
  return gm.getByRole('textbox', { name: 'Player link' });
}

test('a table is shared, played, and found again by its players at a new address', async ({ person }) => {
  test.skip(!findOpenssl(), 'openssl is not installed');
  const cloudflared = await standInCloudflared();
  await cloudflared.edge(edgePort);
  const server = await OffcuffProcess.start({ CLOUDFLARED: cloudflared.program });
  try {
    const [gm, ana, ben] = [await person(), await person(PHONE), await person()];
    const { spectator } = await openTable(gm, server.url);
    await button(gm, 'Invite').click();
    await gm.getByText('Playing with friends somewhere else?').click();
    await snap(gm, 'invite-before-host');
    await gm.getByLabel('The host’s link or key').fill(/http\S+#\/host\S+/.exec(server.printed)[0]);
    await button(gm, 'I am the host').click();
    await button(gm, 'Share online').click();
    await expect(playerLink(gm)).toHaveValue(/^https:\/\/quiet-fox-1\./);
    const link = await playerLink(gm).inputValue();
    await snap(gm, 'invite-shared');
    await button(gm, 'Go to the table').click();

    await ana.goto(cloudflared.runs[0].url);
    await expect(ana.getByText('This address is for invited players.')).toBeVisible();
    await expect(button(ana, 'Open a table')).toBeHidden();
    await snap(ana, 'home-stranger');
    const picture = await ana.locator('meta[property="og:image"]').getAttribute('content');
    expect(picture).toBe(`${cloudflared.runs[0].url}card.png`);
    expect(await ana.evaluate(async (url) => (await (await fetch(url)).blob()).type, picture)).toBe(
      'image/png',
    );

    await join(ana, link, 'Ana');
    await join(ben, link.replace('#', '%23'), 'Ben');
    const viewer = await person(PHONE);
    await viewer.clock.install();
    await viewer.goto(spectator.replace(server.url, cloudflared.runs[0].url));
    await expect(log(viewer)).toContainText('Ben joined');
    await say(ana, '/roll 2d6 # from afar');
    await say(ben, '/w Ana our secret');
    await expect(log(gm)).toContainText('from afar');
    await expect(log(ana)).toContainText('our secret');

    cloudflared.runs[0].exit();
    await expect(gm.getByText('The public address has changed.')).toBeVisible({ timeout: 20_000 });
    await snap(gm, 'address-changed');

    await gm.reload();
    await expect(gm.getByText('The public address has changed.')).toBeVisible();

    await server.kill('SIGTERM');
    await cloudflared.runs[1].gone;
    await expect(viewer.getByText('Reconnecting…')).toBeVisible();
    await viewer.clock.fastForward(20_000);
    await expect(viewer.getByText('Ask the GM for the new link.')).toBeVisible();
    await show(viewer, 'Stage');
    await expect(viewer.getByText('Ask the GM for the new link.')).toBeVisible();
    await viewer.close();
    await server.restart(['--share']);
    await expect.poll(() => server.printed).toContain('Shared at https://quiet-fox-3.');
    await button(gm, 'Get the link').click();
    await expect(playerLink(gm)).toHaveValue(link.replace('fox-1', 'fox-3'));
    await button(gm, 'Go to the table').click();

    for (const [page, name] of [
      [ana, 'Ana'],
      [ben, 'Ben'],
    ] as const) {
      await page.goto(link.replace('fox-1', 'fox-3'));
      await button(page, 'I was here before').click();
      await button(page, name).click();
      await button(gm, /^Let .*in/).click();
      await expect(button(page, 'Menu')).toBeVisible();
      await show(page, 'Log');
      await expect(log(page)).toContainText('our secret');
    }
    await say(ana, 'Back again');
    await expect(log(gm).getByRole('article').last()).toContainText(/Ana.*Back again/);
    await expect(log(gm)).not.toContainText('Ana 2');
    await expect(gm.getByText('The public address has changed.')).toBeHidden();

    await server.restart();
    await expect(gm.getByText('Sharing is off')).toBeVisible({ timeout: 20_000 });
    await button(gm, 'Dismiss').click();
    await expect(gm.getByText('Sharing is off')).toBeHidden();
  } finally {
    await server.dispose();
    cloudflared.close();
  }
});

for (const device of [DESKTOP, PHONE])
  test(`the host’s page runs the server, ${device.viewport.width} wide`, async ({ serve, person }) => {
    const [url, host] = [await serve({ HOST_KEY: 'open sesame' }), await person(device)];
    const name = `Crypt ${device.viewport.width}`;
    const body = JSON.stringify({ name, system: 'grim', gmName: 'Gwen', hostKey: 'open sesame' });
    await fetch(`${url}api/tables`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
    await host.goto(`${url}#/host/wrong`);
    await expect(host.getByRole('alert')).toContainText('not the host key');
    await host.getByLabel('The host’s link or key').fill('open sesame');
    await button(host, 'I am the host').click();

    await button(host, 'Share online').click();
    await expect(host.getByRole('alert')).toContainText('Sharing needs cloudflared');
    const row = host.getByRole('listitem', { name });
    await expect(row).toContainText(/GRIM · GM Gwen.* KB · last played/);
    await snap(host, `host-${device.viewport.width}`);
    const [download] = await Promise.all([
      host.waitForEvent('download'),
      button(host, 'Download a backup').click(),
    ]);
    expect([download.suggestedFilename(), await download.failure()]).toEqual([
      expect.stringMatching(/\.jsonl\.gz$/),
      null,
    ]);

    await host.getByLabel('Most tables').fill('1000');
    await button(host, 'Save the limits').click();
    await expect(button(host, 'Saved')).toBeVisible();
    await host.reload();
    await expect(host.getByLabel('Most tables')).toHaveValue('1000');
    await host.getByLabel('Most tables').fill('');
    await button(host, 'Save the limits').click();
    await expect(button(host, 'Saved')).toBeVisible();

    await button(row, 'Let its GM back in').click();
    await expect(host.getByRole('textbox', { name: 'Link to Gwen’s seat' })).toBeVisible();
    await snap(host, `host-link-${device.viewport.width}`);
    await host.getByRole('link', { name: 'I am Gwen' }).click();
    await host.getByRole('main').getByRole('button').first().click();
    await expect(button(host, 'Menu')).toBeVisible();

    await host.goto(url);
    await host.getByRole('link', { name: 'The host’s page' }).click();
    await button(row, 'Delete…').click();
    await host.getByLabel('to confirm').fill(name);
    await button(host, 'Delete it for good').click();
    await expect(row).toBeHidden();
  });
