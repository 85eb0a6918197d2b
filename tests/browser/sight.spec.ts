import type { Page } from '@playwright/test';
import { OffcuffProcess } from '../support/offcuff-process';
import { PHONE, expect, test } from './support/fixtures';
import { colorAt, cryptFile, fingers, importMap, locator, record, token } from './support/map';
import { button, choose, join, log, openTable, sheet, show } from './support/moves';
import { asGm } from './support/prepare';
import { snap } from './support/snap';

const [COLUMNS, ROWS] = [12, 8];
const line = (...corners: [number, number][]) => corners.map(([x, y]) => ({ x, y }));

/** A corridor runs along the top and turns down at its far end, where a door leads west into a hall. */
const SCENERY = {
  line_of_sight: [line([0, 2], [10, 2], [10, 5]), line([10, 6], [10, 8])],
  portals: [{ bounds: line([10, 5], [10, 6]), closed: true }],
};

/** How the floor of a place is painted. Its two greens are 0x7d and 0x96. */
async function lookOf(page: Page, column: number, row: number): Promise<string> {
  const color = await colorAt(page, (await locator(page, COLUMNS, ROWS))(column, row));
  const green = Buffer.from(color, 'hex')[1];
  if (color === '0d0a08') return 'blank';
  return green > 0x70 ? 'bright' : green > 0x1c && green < 0x48 ? 'dim' : color;
}

async function expectLooks(page: Page, ...places: [column: number, row: number, look: string][]) {
  for (const [column, row, look] of places)
    await expect.poll(() => lookOf(page, column, row), `${column}, ${row}`).toBe(look);
}

test('a phone player walks a corridor, opens a door, lights a torch and meets a foe', async ({ person }) => {
  test.slow();
  const server = await OffcuffProcess.start({});
  try {
    const [gm, ana, eye] = [await person(), await person(PHONE), await person()];
    const links = await openTable(gm, server.url, 'GRIM');
    const heard = [ana, eye].map(record);
    await join(ana, links.player, 'Ana');
    await eye.goto(links.spectator);
    for (const name of ['Make a character', 'Ready-made', /^Osk the Leech/, 'Join the party'])
      await button(ana, name).click();
    await show(ana, 'Stage');
    const hand = await fingers(ana);
    const tap = async (column: number, row: number) =>
      ana.touchscreen.tap(...(await locator(ana, COLUMNS, ROWS))(column, row));
    const walk = async (from: [number, number], to: [number, number], meanwhile?: () => Promise<void>) => {
      const at = await locator(ana, COLUMNS, ROWS);
      await hand.down(at(...from));
      await hand.move(at(from[0] + 0.4, from[1]));
      await hand.move(at(...to));
      await meanwhile?.();
      await hand.lift();
    };

    await test.step('the GM imports a map, turns on sight with one button, and sets the scene', async () => {
      await importMap(gm, await cryptFile(COLUMNS, ROWS, SCENERY));
      await button(gm, 'Turn on sight').click();
      await button(gm, 'Do not place Osk the Leech').click();
      await button(gm, 'Add a foe').click();
      await expect(gm.getByLabel('Hidden', { exact: true })).not.toBeChecked();
      await button(gm, /^Ash Wolf/).click();
      await expect(gm.getByRole('dialog')).toBeHidden();
      await expect(button(gm, 'Tap the map to place Ash Wolf')).toBeVisible();
      await gm.mouse.click(...(await locator(gm, COLUMNS, ROWS))(4.5, 5.5));
      await button(gm, 'Show to the table').click();
      await expect(ana.getByText('Nothing has been seen yet.')).toBeVisible();
      for (const name of ['Tokens', 'Put Osk the Leech on the map']) await button(gm, name).click();
      await gm.mouse.click(...(await locator(gm, COLUMNS, ROWS))(1.5, 1.5));
      await button(gm, 'Tokens').click();
      await expectLooks(ana, [6.5, 0.5, 'bright'], [11.5, 6.5, 'blank'], [5.5, 4.5, 'blank']);
      await expect(sheet(gm, 'Ash Wolf')).toContainText('Not seen yet');
      await snap(gm, 'sight-gm');
    });

    await test.step('in a fight, only the GM’s strip has the unseen foe, and marks it', async () => {
      const seat = await asGm(gm);
      const characterIds = (await seat.all('token')).map(({ characterId }) => characterId);
      await seat.do({ type: 'grim.fight.start', characterIds });
      const acting = (page: Page) => page.getByRole('region', { name: 'Who acts' }).getByRole('listitem');
      await expect(acting(gm).filter({ hasText: 'Not seen yet' })).toHaveText([/Ash Wolf/]);
      await expect(acting(ana)).toHaveText([/Osk the Leech/]);
      await snap(gm, 'sight-unseen-turn');
      await seat.do({ type: 'turns.end' });
      await expect(acting(ana)).toHaveCount(0);
    });

    await test.step('a wall stops the player, and a drag over it shows nothing', async () => {
      await walk([1.5, 1.5], [1.5, 3.5], () => expectLooks(ana, [3.5, 3.5, 'blank']));
      await expect(ana.getByRole('alert')).toContainText('Something is in the way.');
      for (const page of [ana, eye]) await expectLooks(page, [1.5, 3.5, 'blank'], [3.5, 3.5, 'blank']);
    });

    await test.step('round the corner, the corridor behind is dim', async () => {
      await walk([1.5, 1.5], [10.5, 0.5]);
      await expectLooks(ana, [11.5, 6.5, 'bright']);
      await tap(10, 5.5);
      await expect(ana.getByRole('alert')).toContainText('Move next to it first.');
      await walk([10.5, 0.5], [5.5, 1.5]);
      await expectLooks(ana, [11.5, 6.5, 'dim']);
      await walk([5.5, 1.5], [10.5, 5.5]);
      for (const page of [ana, eye])
        await expectLooks(page, [3.5, 0.5, 'dim'], [11.5, 3.5, 'bright'], [8.5, 5.5, 'blank']);
    });

    await test.step('what has been seen outlasts the server', async () => {
      await server.kill('SIGKILL');
      await server.restart();
      await ana.reload();
      await show(ana, 'Stage');
      await expectLooks(ana, [3.5, 0.5, 'dim'], [11.5, 3.5, 'bright'], [8.5, 5.5, 'blank']);
      await expect(gm.getByText('Reconnecting…')).toBeHidden({ timeout: 30_000 });
    });

    await test.step('in the dark an open door shows nothing, until a torch is lit', async () => {
      const seat = await asGm(gm);
      const [{ sceneId }] = await seat.all('map');
      await seat.do({ type: 'map.setSight', sceneId, dark: true });
      await expectLooks(ana, [11.5, 3.5, 'dim']);
      await tap(10, 5.5);
      await tap(10.7, 5.9);
      await expect(button(ana, 'Close the west door')).toBeVisible();
      await expectLooks(ana, [8.5, 5.5, 'blank']);
      expect(heard.join()).not.toContain('Ash Wolf');
      await button(ana, 'Torch').click();
      await expectLooks(ana, [8.7, 5.5, 'bright'], [2.5, 5.5, 'blank']);
      await walk([10.5, 5.5], [7.5, 5.5]);
      await expect(log(gm)).toContainText('Ash Wolf appears.');
      await expectLooks(ana, [6.5, 4.5, 'bright'], [0.5, 5.5, 'blank']);
      await snap(ana, 'sight-torch-phone');
      await tap(4.5, 5.5);
      await expect(button(ana, 'Attack Ash Wolf')).toBeVisible();
      await button(eye, 'Tokens').click();
      await expect(token(eye, 'Ash Wolf')).toContainText('column 5, row 6');
    });

    await test.step('a secret door shows nothing until the GM has chosen it and opened it', async () => {
      const seat = await asGm(gm);
      const [{ sceneId }] = await seat.all('map');
      await seat.do({ type: 'wall.add', sceneId, kind: 'secret-door', points: line([700, 200], [800, 200]) });
      const chosen = gm.getByRole('group', { name: 'Chosen door' });
      await expect(async () => {
        await gm.mouse.click(...(await locator(gm, COLUMNS, ROWS))(7.5, 2));
        await expect(chosen).toContainText('Closed secret door', { timeout: 1_000 });
      }).toPass();
      await expectLooks(ana, [7.5, 1.5, 'dim']);
      await button(chosen, 'Open').click();
      await expectLooks(ana, [7.5, 1.5, 'bright']);
      await tap(7.5, 2);
      await expect(ana.getByRole('alert')).toContainText('Move next to it first.');
      await button(chosen, 'Choose no door').click();
    });

    await test.step('the GM locks the door, and views the map as the player', async () => {
      await gm.mouse.click(...(await locator(gm, COLUMNS, ROWS))(10, 5.5));
      await button(gm, 'Lock').click();
      await expect(gm.getByRole('group', { name: 'Chosen door' })).toContainText('Locked door');
      await snap(gm, 'sight-door');
      await button(gm, 'Undo my map edit').click();
      await expect(gm.getByRole('group', { name: 'Chosen door' })).toContainText('Closed door');
      await choose(gm, 'Menu', 'View as…');
      await expectLooks(gm, [6.5, 4.5, 'bright'], [3.5, 0.5, 'dim'], [0.5, 5.5, 'blank']);
    });
  } finally {
    await server.dispose();
  }
});
