import sharp from 'sharp';
import { PHONE, expect, test } from './support/fixtures';
import { record } from './support/map';
import { button, choose, join, lastRoll, openTable, show } from './support/moves';
import { snap } from './support/snap';
import { buildCharacter } from './support/wicked-grin';

const card = (page, name: string) => page.getByRole('region', { name, exact: true });

async function addCard(page, kind: string, title: string, fill = async () => {}) {
  await button(page, 'Add a note, handout or clock').click();
  await button(page, kind).click();
  await page.getByLabel('Title').fill(title);
  await fill();
  await button(page, `Add the ${kind.toLowerCase()}`).click();
  await expect(card(page, title)).toBeVisible();
}

test('a scene is prepared in private, shown, and played on', async ({ scripted: { url, dice }, person }) => {
  test.slow();
  const gm = await person();
  const links = await openTable(gm, url);
  const ana = await join(await person(PHONE), links.player, 'Ana');
  const ben = await person();
  const heard = record(ben);
  await join(ben, links.player, 'Ben');
  await buildCharacter(ana, 'Mara', ['Burglar', 'Quick', 'Liar', 'Cook']);
  const buffer = await sharp({ create: { width: 900, height: 300, channels: 3, background: '#27455a' } })
    .png()
    .toBuffer();
  const picture = { name: 'picture.png', mimeType: 'image/png', buffer };

  await test.step('the GM prepares it', async () => {
    await button(gm, 'Scenes').click();
    await gm.getByLabel('A new scene’s title').fill('The flooded belfry');
    await button(gm, 'Create').click();
    await gm.getByLabel('Description').fill('Black water laps at the **last dry stair**.');
    await gm.getByRole('group', { name: 'Picture' }).locator('input').setInputFiles(picture);
    await expect(button(gm, 'Change picture')).toBeVisible();
    await snap(gm, 'scene-editor');
    await button(gm, 'Done').click();

    await addCard(gm, 'Note', 'The hatch', async () => {
      await gm.getByLabel('A trait to roll against').fill('Rusted shut');
    });
    await addCard(gm, 'Clock', 'The tide', () => gm.getByLabel('Hidden until').check());
    await addCard(gm, 'Handout', 'A wet letter', async () => {
      await gm.getByLabel('Text').fill('Trust *nobody*. <img src=x>');
      await gm.getByRole('dialog').locator('input[type=file]').setInputFiles(picture);
      await button(gm, 'Chosen players').click();
      await button(gm.getByRole('dialog'), 'Ana').click();
      await snap(gm, 'scene-new-card');
    });
    await snap(gm, 'scene-private');
    expect(heard.join()).not.toContain('belfry');
  });

  await test.step('each player gets what is theirs', async () => {
    await button(gm, 'Show to the table').click();
    await button(ana, 'Put it away').click();
    await show(ana, 'Stage');
    await expect(card(ana, 'A wet letter')).toContainText('Trust nobody. <img src=x>');
    await expect(card(ana, 'A wet letter').getByRole('img')).toBeVisible();
    await expect(ben.getByRole('img', { name: 'A picture of The flooded belfry' })).toBeVisible();
    await expect(card(ben, 'The hatch')).toContainText('Rusted shut 2 dice');
    expect(heard.join()).not.toMatch(/wet letter|The tide/);
    await button(gm, 'Reveal The tide').click();
    await button(ben, 'Fill a segment of The tide').click();
    await expect(card(ana, 'The tide')).toContainText('1 of 4');
    await snap(ana, 'scene-phone');
  });

  await test.step('a card’s trait is rolled against', async () => {
    await button(ana, 'Roll against it: The hatch').click();
    dice(6, 5, 4, 1, 2, 1);
    await button(ana, 'Roll 4 dice').click();
    await expect(lastRoll(ben)).toContainText('The hatch (Rusted shut)');
    await snap(ben, 'scene-player');
  });

  await test.step('two edits of one text are both kept', async () => {
    await addCard(ben, 'Note', 'Clues');
    for (const page of [ben, gm]) {
      await choose(page, 'Options for Clues', 'Edit');
      await page.getByLabel('Text').focus();
    }
    await ben.keyboard.type('A torn glove.');
    await expect(card(ana, 'Clues')).toContainText('A torn glove.');
    await gm.keyboard.type('Wet footprints.');
    await expect(card(ana, 'Clues').getByRole('group', { name: 'Gwen’s version' })).toContainText(
      'Wet footprints.',
    );
    await expect(ben.getByLabel('Text')).toHaveValue('A torn glove.');
    await snap(gm, 'scene-versions');
    await button(card(ana, 'Clues'), 'Keep both').click();
    await expect(card(ana, 'Clues').getByRole('paragraph')).toHaveText(['A torn glove.', 'Wet footprints.']);
  });
});

test('a scene and a card warn that a secret passage in them is no secret', async ({ serve, person }) => {
  const gm = await person();
  await openTable(gm, await serve());
  const warning = gm.getByRole('alert').filter({ hasText: 'Secret passages do not work here' });
  await button(gm, 'Scenes').click();
  await gm.getByLabel('A new scene’s title').fill('Mill');
  await button(gm, 'Create').click();
  await gm.getByLabel('Description').fill('The miller smiles. %%');
  await expect(warning).toBeVisible();
  await gm.getByLabel('Description').fill('The miller is 100% glad.');
  await expect(warning).toBeHidden();
  await button(gm, 'Done').click();
  await button(gm, 'Add a note, handout or clock').click();
  await gm.getByLabel('Text').fill('> [!secret]\n> He lies.');
  await expect(warning).toBeVisible();
});
