import { freePort } from '../support/free-port';
import { PHONE, expect, test } from './support/fixtures';
import { button, facesOn, join, lastRoll, log, openTable, prompt, say, sheet, show } from './support/moves';
import { buildCharacter } from './support/wicked-grin';

const TRAITS = ['Retired Smuggler', 'Choir Soloist', 'Bad Liar', '🧙‍♀️'];

for (const place of ['on localhost', 'over plain HTTP on another host name', 'under a path']) {
  test(`a GM, two players and a spectator see the same dice ${place}`, async ({ serve, person }) => {
    const port = await freePort();
    const url = {
      'on localhost': `http://localhost:${port}/`,
      'over plain HTTP on another host name': `http://table.test:${port}/`,
      'under a path': `http://table.test:${port}/play/`,
    }[place];
    await serve({ PORT: String(port), ...(place === 'under a path' && { PUBLIC_URL: url }) });

    const gm = await person();
    const links = await openTable(gm, url);
    expect(links.player.startsWith(url)).toBe(true);
    expect(await gm.evaluate(() => isSecureContext)).toBe(place === 'on localhost');
    const ana = await join(await person(), links.player, 'Ana');
    const ben = await join(await person(PHONE), links.player, 'Ben');
    const spectator = await person();
    await spectator.goto(links.spectator);
    await expect(button(gm, 'Here: Gwen, Ana and Ben. 1 watching')).toBeVisible();

    await buildCharacter(ana, 'Odile', TRAITS);
    await button(sheet(ana, 'Odile'), /^Retired Smuggler/).click();
    await button(ana, 'Roll 4 dice').click();

    await expect(lastRoll(ana)).toContainText('Odile');
    const faces = await facesOn(lastRoll(ana));
    expect(faces).toHaveLength(4);
    await expect(ben.getByRole('region', { name: 'Newest roll' })).toContainText('Odile');
    await show(ben, 'Log');
    for (const page of [gm, ben, spectator]) await expect.poll(() => facesOn(lastRoll(page))).toEqual(faces);
    await expect(sheet(spectator, 'Odile')).toContainText('🧙‍♀️');
    await expect(spectator.getByRole('textbox')).toHaveCount(0);
  });
}

test('a called roll waits for its player across a reload, and the GM sees that they have seen it', async ({
  scripted,
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, scripted.url);
  const ana = await join(await person(PHONE), links.player, 'Ana');
  const ben = await join(await person(), links.player, 'Ben');
  await buildCharacter(ana, 'Odile', TRAITS);

  await button(gm, 'Call for a roll').click();
  await button(gm, 'Ask for the roll').click();
  await expect(ana).toHaveTitle(/Waiting on you/);
  await expect(ben.getByText('Waiting for Ana to roll')).toBeVisible();
  await expect(gm.getByText('Waiting for Ana, who has seen it')).toBeVisible();

  await ana.reload();
  scripted.dice(6, 4, 1);
  await button(prompt(ana), /^Choir Soloist/).click();
  await button(prompt(ana), 'Roll 3 dice').click();
  await expect(lastRoll(gm)).toContainText('Full success');
  await expect(prompt(ana)).toHaveCount(0);
});

test('hidden rolls stay hidden until the GM reveals them', async ({ scripted, person }) => {
  const gm = await person();
  const links = await openTable(gm, scripted.url);
  const ana = await join(await person(), links.player, 'Ana');
  const ben = await join(await person(), links.player, 'Ben');

  scripted.dice(17, 3);
  await button(ana, 'Dice tray').click();
  await button(ana, 'Add a d20').click();
  await button(ana, 'Add a d20').click();
  await ana.getByText('Secret roll or real dice').click();
  await button(ana, 'Blind: GM only').click();
  await button(ana, 'Roll 2d20 in secret').click();
  await expect(lastRoll(gm)).toContainText('= 20');
  await expect(log(ana)).toContainText('a roll that only the GM can see');
  await say(gm, 'Hmm.');
  await expect(log(ben)).toContainText('Hmm.');
  for (const page of [ana, ben]) await expect(lastRoll(page)).toHaveCount(0);

  await button(lastRoll(gm), 'Reveal').click();
  for (const page of [ana, ben]) await expect.poll(() => facesOn(lastRoll(page))).toEqual([17, 3]);
});
