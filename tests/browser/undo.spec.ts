import { DESKTOP, PHONE, expect, test } from './support/fixtures';
import { button, facesOn, join, lastRoll, log, openTable, sheet, show } from './support/moves';
import { snap } from './support/snap';
import { buildCharacter } from './support/wicked-grin';

for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a roll is corrected, and undone with what rests on it, on a ${size}`, async ({
    scripted,
    person,
  }) => {
    const gm = await person(device);
    const links = await openTable(gm, scripted.url);
    const ana = await join(await person(), links.player, 'Ana');
    await buildCharacter(ana, 'Pell', ['Burglar', 'Juggler', 'Cook', 'Poet']);
    await button(sheet(ana, 'Pell'), /^Burglar/).click();
    await ana
      .locator('summary', { hasText: /real dice/i })
      .first()
      .click();
    await ana.getByLabel('Type the 4 faces').fill('1 1 1 1');
    await button(ana, /^Roll/).click();
    await expect(lastRoll(ana)).toContainText('Failure');

    await show(gm, 'Log');
    await button(lastRoll(gm), 'Correct…').click();
    await gm.getByLabel('Roll instead').selectOption('Juggler');
    await gm.getByLabel('Faces', { exact: true }).fill('4511');
    await snap(gm, `correct-${size}`);
    await button(gm, 'Correct it').click();
    await expect(lastRoll(ana)).toContainText(/Juggler.*Full success/s);
    expect(await facesOn(lastRoll(ana))).toEqual([4, 5, 1, 1]);

    await button(log(gm).locator('article', { hasText: 'Pell joined' }), 'Undo').click();
    await expect(gm.getByRole('dialog').getByRole('listitem')).toContainText(['Pell rolled 4, 5, 1']);
    await snap(gm, `undo-more-${size}`);
    await button(gm, 'Undo it and 1 later action').click();
    await expect(lastRoll(ana)).toContainText('Undone');
    await expect(sheet(ana, 'Pell')).toHaveCount(0);
  });
}
