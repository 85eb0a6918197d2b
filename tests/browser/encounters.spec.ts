import { SYSTEMS } from '@offcuff/rules/systems';
import { PHONE, expect, test } from './support/fixtures';
import { record } from './support/map';
import { button, choose, closeDialog, join, log, openTable, sheet, show } from './support/moves';
import { asGm } from './support/prepare';
import { snap } from './support/snap';

const foes = (page, name: string) =>
  page.getByRole('region', { name: 'Party' }).getByRole('region', { name: new RegExp(`^${name}`) });

// A game that a GM defines has no ready-made foes.
for (const { info } of SYSTEMS.filter(({ readDefinition }) => !readDefinition)) {
  test(`in ${info.name}, two taps spring four hidden foes that are on the map`, async ({ serve, person }) => {
    const [gm, url] = [await person(), await serve()];
    const links = await openTable(gm, url, info.name);
    const prepared = await asGm(gm);
    const ana = await join(await person(), links.player, 'Ana');
    await button(ana, 'Make a character').click();
    await button(ana, /Surprise me/).click();
    await button(ana, 'Join the party').click();
    const sceneId = await prepared.scene('Crypt');
    await prepared.do({ type: 'map.blank', sceneId });
    await prepared.do({ type: 'scene.show', sceneId });
    await expect(gm.getByRole('application')).toBeVisible();

    await button(gm, 'Add a foe').click();
    await gm.getByLabel('Hidden', { exact: true }).check();
    for (let more = 0; more < 5; more++) await button(gm, 'How many: one more').click();
    await button(gm, /^Copy .* to the bestiary/)
      .first()
      .click();
    await gm
      .getByRole('dialog')
      .getByRole('button', { name: /^Add ./ })
      .last()
      .click();
    await expect(gm.getByRole('dialog')).toBeHidden();
    const six = (await prepared.all('character')).filter((one) => one.sceneId === sceneId);
    // The fifth is under fog in another room, and the sixth is not on the map.
    for (const [index, { id }] of six.slice(0, 5).entries())
      await prepared.do({ type: 'token.place', sceneId, characterId: id, x: 105 + 210 * index, y: 105 });
    const area = { kind: 'brush', points: [{ x: 945, y: 105 }], radius: 90 };
    await prepared.do({ type: 'fog.paint', sceneId, covers: true, area });
    await prepared.do({ type: 'chat.say', text: 'Ready' });
    await expect(log(gm)).toContainText('Ready');
    await expect(foes(ana, six[0].name)).toHaveCount(0);

    await gm.evaluate(() =>
      addEventListener('pointerdown', () => (window.taps = (window.taps ?? 0) + 1), true),
    );
    await button(gm, /^Start a (fight|combat|conflict)/).click();
    await expect(gm.getByLabel('Reveal the 4 hidden foes')).toBeChecked();
    await snap(gm, `spring-${info.id}`);
    await button(gm, 'Begin').click();
    await expect(foes(ana, six[0].name)).toHaveCount(4);
    expect(await gm.evaluate(() => window.taps)).toBe(2);
    const board = JSON.stringify(await prepared.all('board'));
    expect(six.map(({ id }) => board.includes(id))).toEqual([true, true, true, true, false, false]);
  });
}

test('foes stay in their scene, and a player is sent to another', async ({ serve, person }) => {
  const [gm, url] = [await person(), await serve()];
  const links = await openTable(gm, url, 'GRIM');
  const prepared = await asGm(gm);
  const [ana, ben] = [await join(await person(PHONE), links.player, 'Ana'), await person()];
  const heard = record(ben);
  await join(ben, links.player, 'Ben');
  const [crypt, cellar] = [await prepared.scene('Crypt'), await prepared.scene('Cellar')];
  await prepared.do({ type: 'scene.show', sceneId: crypt });
  await expect(gm.getByRole('heading', { name: 'Crypt' }).first()).toBeVisible();

  await test.step('a new foe goes in the scene that the GM is looking at', async () => {
    await button(gm, 'Add a foe').click();
    await button(gm, /^Ash Wolf/).click();
    await expect(sheet(ben, 'Ash Wolf')).toBeVisible();
    await button(gm, 'Scenes').click();
    await choose(gm, 'Options for Cellar', 'Send some players here');
    await button(gm.getByRole('dialog', { name: 'Send to Cellar' }), 'Ana').click();
    await snap(gm, 'scene-send');
    await button(gm, 'Send them').click();
    await expect(gm.getByRole('list', { name: 'Apart from the table' })).toContainText('Cellar: Ana');
    await button(gm, 'Open Cellar').click();
    await expect(sheet(gm, 'Ash Wolf')).toBeHidden();
    await expect(sheet(ana, 'Ash Wolf')).toBeHidden();
    await show(ana, 'Stage');
    await expect(ana.getByRole('heading', { name: 'Cellar' }).first()).toBeVisible();
  });

  await test.step('the GM’s notes reach nobody', async () => {
    const heardByAna = record(ana);
    await ana.reload();
    await prepared.do({
      type: 'stage.write',
      recordId: cellar,
      key: 'gmNotes',
      text: 'The **third** barrel.',
    });
    await button(gm, 'Edit the notes').click();
    await gm.getByLabel('Notes for the GM').fill('The **fourth** barrel.');
    await button(gm, 'Done').click();
    await expect(gm.getByText('The fourth barrel.')).toBeVisible();
    await snap(gm, 'scene-notes');
    await prepared.do({ type: 'chat.say', text: 'Onwards' });
    await expect.poll(() => heardByAna.join()).toContain('Onwards');
    expect(heardByAna.join()).not.toContain('barrel');
    expect(heard.join()).not.toMatch(/Cellar|barrel/);
  });

  await test.step('a map offers only those who are in its scene', async () => {
    for (const [page, name] of [
      [ana, /^Osk the Leech/],
      [ben, /Surprise me/],
    ] as const) {
      await show(page, 'Party');
      await button(page, 'Make a character').click();
      if (page === ana) await button(page, 'Ready-made').click();
      await button(page, name).click();
      await button(page, 'Join the party').click();
      await expect(page.getByRole('dialog')).toBeHidden();
    }
    const characterIds = (await prepared.all('character')).map(({ id }) => id);
    await prepared.do({ type: 'grim.fight.start', characterIds });
    await prepared.do({ type: 'map.blank', sceneId: cellar });
    await expect(sheet(gm, 'Ash Wolf')).toContainText('In Crypt');
    await expect(button(gm, 'Tap the map to place Osk the Leech')).toBeVisible();
    await gm.getByRole('application').click();
    await expect(button(gm.getByRole('region', { name: 'Map' }), /^Undo/)).toBeEnabled();
    await expect(button(gm, /^Tap the map to place/)).toBeHidden();
    await prepared.do({ type: 'turns.end' });
  });

  await test.step('a foe is moved, and the player brought back', async () => {
    await button(gm, 'Scenes').click();
    await button(gm, 'Open Crypt').click();
    await choose(gm, 'Options for Ash Wolf', 'Move to a scene');
    await gm.getByLabel('Where to').selectOption('Cellar');
    await snap(gm, 'foe-move');
    await button(gm, 'Move there').click();
    await expect(sheet(ben, 'Ash Wolf')).toBeHidden();
    await show(ana, 'Party');
    await expect(sheet(ana, 'Ash Wolf')).toBeVisible();
    await button(gm, 'Scenes').click();
    await snap(gm, 'scenes-apart');
    await button(gm, 'Bring back Ana').click();
    await closeDialog(gm);
    await expect(sheet(ana, 'Ash Wolf')).toBeHidden();
  });
});
