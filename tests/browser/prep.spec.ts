import { DESKTOP, PHONE, expect, test } from './support/fixtures';
import { button, choose, closeDialog, openTable } from './support/moves';
import { asGm } from './support/prepare';
import { snap } from './support/snap';

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`prep starts a second group, and parts come in from its file, on a ${size}`, async ({
    serve,
    person,
  }) => {
    const url = await serve();
    const gm = await person(device);
    await openTable(gm, url);
    const original = gm.url();
    const first = await asGm(gm);
    const sceneIds = [await first.scene('The crypt'), await first.scene('The belfry')];
    await first.do({ type: 'page.create', title: 'The vicar', folder: 'People', text: 'He lies.' });

    await choose(gm, 'Menu', 'Reuse your prep');
    const downloading = gm.waitForEvent('download');
    await button(gm, 'Save an adventure file').click();
    const file = await (await downloading).path();
    await expect(gm.getByText('Saved as The Drowned Bell.adventure.zip')).toBeVisible();
    await snap(gm, `prep-${size}`);
    await gm.getByLabel('The new table’s name').fill('Sunday group');
    await button(gm, 'New table from this prep').click();
    await expect(gm).toHaveTitle(/Sunday group/);
    await closeDialog(gm);
    await gm.goto(url);
    await expect(gm.getByRole('link', { name: /Sunday group/ })).toBeVisible();

    for (const sceneId of sceneIds) await first.do({ type: 'scene.delete', sceneId });
    await gm.goto(original);
    await choose(gm, 'Menu', 'Reuse your prep');
    await gm.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
    await expect(gm.getByLabel('People Already here')).toBeDisabled();
    await gm.getByLabel('The belfry').check();
    await snap(gm, `prep-parts-${size}`);
    await button(gm, 'Bring in 1 part').click();
    await expect(gm.getByText('Brought in 1 scene. The players')).toBeVisible();
    expect(await first.all('scene')).toMatchObject([{ title: 'The belfry' }]);
  });
}
