import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { PHONE, expect, test } from './support/fixtures';
import {
  CELL,
  colorAt,
  cryptFile,
  drag,
  fingers,
  importMap,
  isFloor,
  locator,
  viewport,
} from './support/map';
import { button, choose, join, openTable } from './support/moves';
import { answered, asGm } from './support/prepare';
import { snap } from './support/snap';
import { expectTidy } from './support/stage';
import { wire } from './support/wire';

const FOG = '0d0a08';

/** A picture with no walls, whose name gives its grid. */
async function plainPicture() {
  const { image } = JSON.parse(String((await cryptFile(12, 8)).buffer));
  return { name: 'Cellar 100ppi.png', mimeType: 'image/png', buffer: Buffer.from(image, 'base64') };
}

/** What the server has, counted in cells. A new wall or light cannot be edited until the page has heard of it too. */
async function planOf(gm: Page) {
  const program = await asGm(gm);
  const cells = ({ x, y }) => [x, y].map((pixels) => Math.round((10 * pixels) / CELL) / 10).join();
  const lines = async () => {
    const [[built], doors] = [await program.all('walls'), await program.all('door')];
    return [
      ...(built?.walls ?? []).map(({ kind, from, to }) => `${kind} ${cells(from)} ${cells(to)}`),
      ...doors.map((door) => `${door.secret ? 'secret' : door.state} ${cells(door.from)} ${cells(door.to)}`),
      ...(built?.lights ?? []).map((light) => `light ${cells(light)} ${light.range / CELL}`),
    ].sort();
  };
  return async (...expected: string[]) => {
    await expect.poll(lines).toEqual(expected.toSorted());
    await answered(gm);
  };
}

async function pickOnPhone(gm: Page, tool: string): Promise<void> {
  await button(gm, 'Map tools').tap();
  await button(gm, tool).tap();
}

test('a GM draws a room with a door by touch, and reveals it with one tap', async ({ serve, person }) => {
  const gm = await person(PHONE);
  const links = await openTable(gm, await serve());
  const ana = await join(await person(), links.player, 'Ana');
  await importMap(gm, await plainPicture());
  const planIs = await planOf(gm);
  await expect(button(gm, 'Turn on sight')).toBeHidden();
  await pickOnPhone(gm, 'Walls and sight');
  await expect(button(gm, 'Wall')).toHaveAttribute('aria-pressed', 'true');
  const at = await locator(gm, 12, 8);
  const tap = (x: number, y: number) => gm.touchscreen.tap(...at(x, y));
  const hand = await fingers(gm);

  await tap(2.2, 1.9);
  await tap(6.9, 2.2);
  await tap(7.1, 5.8);
  // Two fingers zoom in and out again, and neither draw nor end the chain.
  await hand.down(at(5, 4), at(7, 4));
  await hand.move(at(4, 4), at(8, 4));
  await hand.move(at(5, 4), at(7, 4));
  await hand.lift();
  await tap(1.8, 6.1);
  await snap(gm, 'walls-phone-chain');
  await tap(2.1, 2.2);
  await expect(button(gm, 'Finish')).toBeHidden();
  await button(gm, 'Door').tap();
  await tap(7.3, 3.6);
  const room = ['wall 2,2 7,2', 'wall 7,2 7,3', 'closed 7,3 7,4', 'wall 7,4 7,6', 'wall 7,6 2,6'];
  await planIs(...room, 'wall 2,6 2,2');
  await button(gm, 'Window').tap();
  await hand.down(at(2.1, 3.1));
  await hand.move(at(2, 4));
  await hand.move(at(1.9, 4.9));
  await hand.lift();
  await planIs(...room, 'wall 2,6 2,5', 'window 2,3 2,5', 'wall 2,3 2,2');
  await expectTidy(gm, 'walls-phone-room');

  // Chromium can take a tap that follows a quick swipe as meant to stop it.
  await button(gm, 'Show to the table').click();
  await pickOnPhone(gm, 'Fog');
  await button(gm, 'Cover all').tap();
  await button(gm, 'Room').tap();
  await tap(4, 4);
  const seen = await locator(ana, 12, 8);
  await expect.poll(async () => isFloor(await colorAt(ana, seen(6.5, 5.5)))).toBe(true);
  for (const outside of [seen(7.5, 3.5), seen(1.5, 4.5)]) expect(await colorAt(ana, outside)).toBe(FOG);
  await snap(gm, 'walls-phone-fog');
  await button(gm, 'Cover').tap();
  await tap(3, 3);
  await expect.poll(() => colorAt(ana, seen(6.5, 5.5))).toBe(FOG);
  await expect(button(ana, 'Walls and sight')).toBeHidden();
});

test('a GM draws by keyboard, edits by mouse, and takes it back', async ({ serve, person }) => {
  const gm = await person();
  await openTable(gm, await serve({ RATE_LIMITS: 'off' }));
  await importMap(gm, await plainPicture());
  const planIs = await planOf(gm);
  const at = await locator(gm, 12, 8);
  const keys = async (names: string) => {
    for (const name of names.split(' '))
      await gm.keyboard.press(name.replace(/Left|Right|Up|Down/, 'Arrow$&'));
  };
  const pick = (name: string) => button(gm, name).press('Enter');

  await pick('Walls and sight');
  await pick('Wall');
  await keys(
    'Up Enter Right Right Right Enter Down Enter Control+z Down Enter Left Left Left Enter Up Up Enter',
  );
  await planIs('wall 6,3 9,3', 'wall 9,3 9,5', 'wall 9,5 6,5', 'wall 6,5 6,3');
  await pick('Door');
  await keys('Right Shift+Right Enter');
  const top = ['wall 6,3 7,3', 'wall 8,3 9,3'];
  await planIs(...top, 'closed 7,3 8,3', 'wall 9,3 9,5', 'wall 9,5 6,5', 'wall 6,5 6,3');
  await pick('Choose');
  await keys('Shift+Right Enter Enter');
  await pick('Lock');
  top.push('locked 7,3 8,3');
  await planIs(...top, 'wall 9,3 9,5', 'wall 9,5 6,5', 'wall 6,5 6,3');
  await snap(gm, 'walls-keyboard');

  await drag(gm, at(9, 5), at(10.05, 6.05));
  await gm.mouse.click(...at(6, 4));
  await button(gm, 'Split').click();
  const lower = ['wall 9,3 10,6', 'wall 10,6 6,5', 'wall 6,5 6,4'];
  await planIs(...top, ...lower, 'wall 6,4 6,3');
  await drag(gm, at(6, 3.5), at(4, 3.5));
  await choose(gm, 'Change to', 'Secret door');
  await planIs(...top, ...lower, 'secret 4,4 4,3');
  await drag(gm, at(3, 2.5), at(5, 4.5));
  await keys('Delete');
  await planIs(...top, ...lower);
  await button(gm, 'Eraser').click();
  await drag(gm, at(5, 4.6), at(11, 4.6));
  await planIs(...top, 'wall 10,6 6,5');
  await keys('Control+z Control+z');
  await planIs(...top, ...lower, 'secret 4,4 4,3');
  await keys('Control+y');

  await button(gm, 'Light').click();
  await gm.mouse.click(...at(3, 5));
  await planIs(...top, ...lower, 'light 3,5 4');
  await drag(gm, at(3, 5), at(2, 6));
  await button(gm, 'Range in cells: one less').click();
  await planIs(...top, ...lower, 'light 2,6 3');
  await snap(gm, 'walls-light');
  await button(gm, 'Delete').click();
  await planIs(...top, ...lower);
});

test('a second tap on a light that is not saved yet adds no other', async ({ serve, person }) => {
  const gm = await person();
  const socket = await wire(gm);
  await openTable(gm, await serve());
  await importMap(gm, await plainPicture());
  const planIs = await planOf(gm);
  await button(gm, 'Walls and sight').click();
  await button(gm, 'Light').click();
  const at = await locator(gm, 12, 8);

  socket.hold();
  // The last light shows that everything sent before it has arrived.
  for (const column of [3, 3, 6]) await gm.mouse.click(...at(column, 5));
  socket.flow();
  await planIs('light 3,5 4', 'light 6,5 4');
});

test('sight is offered for a map with walls, and stays declined', async ({ serve, person }) => {
  const gm = await person();
  await openTable(gm, await serve());
  await importMap(gm, await cryptFile(12, 8));
  const program = await asGm(gm);
  const sight = async () => (await program.all('map'))[0].sight;
  await snap(gm, 'walls-offer');
  // On a narrow stage, the scene's drawer leaves the offer in reach.
  await gm.setViewportSize({ width: 1100, height: 700 });
  await button(gm, 'The scene’s words and cards').click();
  await expectTidy(gm, 'walls-offer-drawer');
  await button(gm, 'Turn on sight').click();
  await button(gm, 'Put away the scene').click();
  await gm.setViewportSize({ width: 1440, height: 900 });
  await expect(gm.getByText('until one of the party is on the map')).toBeVisible();
  await expect.poll(sight).toMatchObject({ mode: 'party' });
  await button(gm, 'Undo my map edit').click();
  await button(gm, 'Leave sight off').click();
  await gm.reload();
  await button(gm, 'Scenes').waitFor();
  const [{ sceneId }] = await program.all('map');
  await program.do({ type: 'scene.show', sceneId });
  await expect(viewport(gm)).toBeVisible();
  await expect(button(gm, 'Turn on sight')).toBeHidden();

  await button(gm, 'Walls and sight').click();
  await button(gm, 'Sight: off').click();
  await button(gm.getByRole('group', { name: 'Who reveals the map' }), 'Own').click();
  await button(gm, 'Dark').click();
  await expect.poll(sight).toEqual({ mode: 'own', dark: true, objects: false });
  await snap(gm, 'walls-settings');
  await button(gm, 'Forget what was explored').click();
  await button(gm.getByRole('dialog'), 'Forget it').click();
  await expect(gm.getByRole('dialog')).toBeHidden();
});

test('a scene from release 0.1.0 is offered sight, and gets its walls when the tool opens', async ({
  serve,
  person,
}) => {
  const gm = await person();
  await gm.goto(await serve());
  const choosing = gm.waitForEvent('filechooser');
  await button(gm, 'Import a table').click();
  await (await choosing).setFiles(fileURLToPath(new URL('../saves/grim-0.1.0.zip', import.meta.url)));
  await button(gm, 'Go to the table').click();
  await button(gm, 'Menu').waitFor();
  const program = await asGm(gm);
  const [{ sceneId }] = await program.all('scenery');
  await program.do({ type: 'scene.show', sceneId });
  await expect(button(gm, 'Turn on sight')).toBeVisible();
  expect(await program.all('walls')).toEqual([]);
  await button(gm, 'Walls and sight').click();
  await expect.poll(() => program.all('walls')).toMatchObject([{ sceneId, walls: [{ kind: 'wall' }] }]);
  await button(gm, 'Move').click();
  await button(gm, 'Turn on sight').click();
  await expect(gm.getByRole('group', { name: 'Placing' })).toBeVisible();
});
