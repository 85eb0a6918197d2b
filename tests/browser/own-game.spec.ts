import { readFile } from 'node:fs/promises';
import type { BrowserContextOptions, Locator, Page } from '@playwright/test';
import { DESKTOP, PHONE, expect, test } from './support/fixtures';
import { cryptFile, importMap, locator } from './support/map';
import { button, choose, closeDialog, join, lastRoll, log, sheet, show, useTool } from './support/moves';
import { asGm } from './support/prepare';
import { snap } from './support/snap';

const NARROW: BrowserContextOptions = { ...PHONE, viewport: { width: 360, height: 740 } };

const editorOf = (page: Page): Locator => page.getByRole('dialog', { name: 'Change the game' });
const box = (within: Locator, name: string): Locator => within.getByRole('textbox', { name, exact: true });
const item = (within: Locator, name: string): Locator => within.getByRole('listitem', { name, exact: true });

function file(content: unknown): { name: string; mimeType: string; buffer: Buffer } {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  return { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) };
}

async function openFile(page: Page, chosen: string | ReturnType<typeof file>): Promise<void> {
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Open a file').click();
  await (await chooser).setFiles(chosen);
}

/** Once a game has been chosen, the focus is already where the name goes. */
async function sitDown(gm: Page): Promise<string> {
  await expect(gm.getByLabel('Your name')).toBeFocused();
  await gm.keyboard.type('Gwen');
  await button(gm, 'Open a table').click();
  const link = await gm.getByRole('textbox', { name: 'Player link' }).inputValue();
  await button(gm, 'Go to the table').click();
  return link;
}

async function openPreset(gm: Page, url: string, preset: string): Promise<string> {
  await gm.goto(url);
  await gm.getByRole('radio', { name: 'Another game' }).check();
  await gm.getByRole('radio', { name: preset }).click();
  await snap(gm, `another-game-${gm.viewportSize()?.width}`);
  return sitDown(gm);
}

/** What is added has the focus, with its name selected. */
async function add(editor: Locator, what: string, name: string): Promise<void> {
  await button(editor, `Add: ${what}`).click();
  await expect(editor.locator('input:focus')).toBeVisible();
  await editor.page().keyboard.type(name);
}

async function save(editor: Locator): Promise<void> {
  await button(editor, 'Save').click();
  await expect(editor).toBeHidden();
}

test('a game is built from Just dice, fought on a map, changed in mid-campaign, and opened at another server', async ({
  scripted: { url, dice },
  serve,
  person,
}) => {
  test.slow();
  const [gm, ana] = [await person(), await person(PHONE)];
  const link = await openPreset(gm, url, 'Just dice');
  const editor = editorOf(gm);

  await test.step('the worked example of docs/your-own-game.md', async () => {
    await useTool(gm, 'Change the game');
    await snap(gm, 'editor-empty');
    await button(editor, 'Game').click();
    await box(editor, 'The game’s name').fill('Lantern Watch');
    await button(editor, 'Sheet').click();
    await add(editor, 'Stat', 'Steel');
    await editor.getByLabel('Lowest').fill('0');
    await add(editor, 'Stat', 'Shadow');
    await add(editor, 'Harm track', 'Wounds');
    await box(editor, 'Length').fill('3');
    await editor.getByText('Points for a new character').click();
    for (const stat of ['Steel', 'Shadow'])
      await button(editor.getByRole('group', { name: 'Shared among' }), stat).click();
    await editor.getByLabel('Points in all').fill('3');
    await expect(editor.getByRole('region', { name: 'The sheet' })).toContainText('Wounds');
    await snap(gm, 'editor-sheet');

    await button(editor, 'Rolls').click();
    await add(editor, 'Roll', 'Act');
    await box(editor, 'Dice for @total').fill('1d10 + @stat');
    await box(item(editor, 'You do it'), 'When').fill('@total >= 9');
    await box(item(editor, 'You do it, at a cost'), 'When').fill('@total >= 6');
    await expect(editor.getByRole('list', { name: 'Odds' })).toHaveText(/20%.*30%.*50%/s);
    await button(editor, 'Add: Attack that harms its target').click();
    await button(editor, 'Test roll').click();
    await expect(editor.getByRole('region', { name: 'A test roll' }).getByRole('status')).toContainText(
      /You do it|It goes wrong/,
    );
    await snap(gm, 'editor-rolls');
    await save(editor);
  });

  await test.step('a phone player fights on a map', async () => {
    await ana.goto(link);
    await expect(ana.getByText('Gwen is running Lantern Watch')).toBeVisible();
    await join(ana, link, 'Ana');
    await button(ana, 'Make a character').click();
    await ana.getByLabel('Name', { exact: true }).fill('Osk');
    await ana.getByRole('spinbutton', { name: 'Steel' }).fill('3');
    await button(ana, 'Join the party').click();
    await expect(sheet(gm, 'Osk')).toBeVisible();

    await importMap(gm, await cryptFile(6, 8));
    const table = await asGm(gm);
    await table.do({ type: 'foe.create', name: 'Ghoul', plan: { values: { wounds: 2 } } });
    const [{ id: sceneId }] = (await table.all('scene')).filter(({ title }) => title === 'The Crypt');
    for (const [place, { id: characterId }] of (await table.all('character')).entries())
      await table.do({ type: 'token.place', sceneId, characterId, x: 250 + 100 * place, y: 350 });
    await button(gm, 'Show to the table').click();
    await useTool(gm, 'Start a fight');
    await button(gm, 'Begin').click();

    await show(ana, 'Stage');
    await expect(button(ana, 'End turn').first()).toBeVisible();
    const at = await locator(ana, 6, 8);
    await ana.touchscreen.tap(...at(3.5, 3.5));
    await button(ana, 'Attack Ghoul').first().click();
    await snap(ana, 'own-game-attack');
    dice(6);
    await button(ana, /^Roll /).click();
    await expect(lastRoll(gm)).toContainText('You do it');
    await expect(lastRoll(gm)).toContainText('Wounds 2 → 3, and is down');
  });

  await test.step('a renamed field keeps its values, and an old card its words', async () => {
    await useTool(gm, 'Change the game');
    await box(editor, 'Name of field 1').fill('Iron will');
    await box(editor, 'Name of field 3').fill('Hurt');
    await button(editor, 'Fights').click();
    await expect(box(editor, 'Someone is out of the fight when')).toHaveValue('@hurt >= 3');
    await snap(gm, 'editor-fights');
    await save(editor);
    await expect(log(gm)).toContainText('renamed Steel to Iron will');
    await show(ana, 'Party');
    await expect(button(sheet(ana, 'Osk'), /Iron will/)).toContainText('3');
    await expect(lastRoll(gm)).toContainText('Steel');
  });

  await test.step('bounds that would cut a value are not saved unannounced', async () => {
    await useTool(gm, 'Change the game');
    await button(editor, /settings of Iron will/).click();
    await editor.getByLabel('Highest').fill('2');
    await button(editor, 'Save').click();
    await expect(editor.getByRole('alert')).toContainText('Osk’s Iron will goes from 3 to 2.');
    await snap(gm, 'editor-cuts');
    await button(editor, 'Undo').click();
  });

  await test.step('its file opens at another server', async () => {
    await button(editor, 'Game').click();
    await snap(gm, 'editor-game');
    const download = gm.waitForEvent('download');
    await button(editor, 'Save as a file').click();
    const path = await (await download).path();
    const game = JSON.parse(await readFile(path, 'utf8'));

    const [bo, elsewhere] = [await person(), await serve()];
    await bo.goto(elsewhere);
    await bo.getByRole('radio', { name: 'Another game' }).check();
    await openFile(bo, file({ ...game, version: 2 }));
    await expect(bo.getByRole('alert')).toContainText('saved by a newer Offcuff');
    await openFile(bo, path);
    await expect(bo.getByRole('radio', { name: 'Lantern Watch' })).toBeChecked();
    await sitDown(bo);
    expect((await (await asGm(bo)).all('definition'))[0]?.game).toEqual(game);
    await bo.goto(elsewhere);
    await expect(bo.getByRole('region', { name: 'Your tables' })).toContainText('Lantern Watch');
  });
});

test('a roll asks yes or no and trades points, and is tested as soon as it is typed', async ({
  serve,
  person,
}) => {
  const gm = await person();
  const editor = editorOf(gm);
  await openPreset(gm, await serve(), 'Just dice');
  await useTool(gm, 'Change the game');
  await add(editor, 'Stat', 'Calm');
  await add(editor, 'Stat', 'Fury');
  await button(editor, 'Rolls').click();
  await add(editor, 'Roll', 'Act');
  await add(editor, 'Yes or no', 'Trained');
  await box(editor, 'Dice for @total').fill('(10 + @trained)d6');
  const success = item(editor, 'You do it');
  await success.locator('summary').click();
  await add(success, 'Effect', '-1');
  await add(success, 'Effect', '2');
  await expect(success.locator('summary')).toHaveText('Good: Calm −1, Fury +2');

  const tried = editor.getByRole('region', { name: 'A test roll' }).getByRole('status');
  await box(editor, 'Name of outcome 1').fill('Done');
  await button(editor, 'Test roll').click();
  await expect(tried).toContainText('Done');
  await expect(tried).toBeInViewport({ ratio: 0.9 });

  await button(editor, 'Fights').click();
  await box(editor, 'Someone is out of the fight when').fill('@calm = 0');
  await expect(editor).toContainText('already out of the fight');
  await snap(gm, 'editor-starts-down');
  await box(editor, 'Someone is out of the fight when').fill('@fury = 3');
  await expect(editor).not.toContainText('already out of the fight');
});

for (const [way, device] of [
  ['keyboard', DESKTOP],
  ['touch', NARROW],
] as const)
  test(`the editor names mistakes and loses nothing, by ${way}`, async ({ serve, person }) => {
    const gm = await person(device);
    const editor = editorOf(gm);
    async function use(control: Locator): Promise<void> {
      if (way === 'keyboard') return control.press('Enter');
      const { width, height } = await control.boundingBox();
      expect
        .soft(Math.round(Math.min(width, height)), await control.textContent())
        .toBeGreaterThanOrEqual(44);
      await control.tap();
    }
    await openPreset(gm, await serve(), '2d6 and a stat');
    await useTool(gm, 'Change the game');

    await use(button(editor, 'More for Wits'));
    await use(editor.getByRole('menuitem', { name: 'Move up' }));
    await expect(box(editor, 'Name of field 2')).toHaveValue('Wits');
    await expect(button(editor, 'More for Wits')).toBeFocused();
    await use(button(editor, /settings of Harm/));
    await snap(gm, `editor-field-${way}`);

    await use(button(editor, 'Rolls'));
    await use(button(editor, /settings of Act/));
    await box(item(editor, 'You do it'), 'When').fill('@move >= 7');
    await expect(item(editor, 'You do it, at a cost')).toContainText('This can never happen');
    await use(item(editor, 'It goes wrong').locator('summary'));
    await snap(gm, `editor-never-${way}`);
    const formula = box(editor, 'Dice for @move');
    await formula.fill('2d6 + @ch');
    await expect(formula).toHaveAccessibleDescription(/Nothing here is called @ch/);

    await gm.reload();
    await useTool(gm, 'Change the game');
    await expect(button(editor, 'Show 1 mistake')).toBeVisible();
    await use(button(editor, 'Save'));
    await expect(formula).toBeFocused();
    await gm.keyboard.press('End');
    await snap(gm, `editor-mistake-${way}`);
    await use(way === 'keyboard' ? formula : button(editor, '@charm'));
    await expect(formula).toHaveValue('2d6 + @charm');
    if (way === 'touch') await use(button(editor, 'Try it'));
    await use(button(editor, 'Test roll'));
    await snap(gm, `editor-trial-${way}`);
    await use(button(editor, 'Help'));
    await expect(gm.getByText('A game in five minutes')).toBeVisible();
    await snap(gm, `editor-help-${way}`);
    await gm.keyboard.press('Escape');

    const table = await asGm(gm);
    const [{ game }] = await table.all('definition');
    await table.do({ type: 'custom.define', game: { ...game, name: 'Theirs' } });
    await expect(editor.getByRole('alert')).toContainText('changed at the table');
    await use(button(editor, 'Game'));
    await openFile(gm, file({ ...game, fields: [null] }));
    await expect(editor).toContainText('In field 1');
    await box(editor, 'The rules page').fill(`${'語'.repeat(999)}\n`.repeat(170));
    await use(button(editor, 'Save'));
    await expect(editor).toContainText('can be at most 500 KB');
    await use(button(editor, 'Undo'));
    await choose(editor, 'Start again from a preset', 'Just dice');
    await use(button(editor, 'Undo'));
    await closeDialog(gm);

    await useTool(gm, 'Change the game');
    await save(editor);
    expect((await table.all('definition'))[0]?.game).toMatchObject({
      name: '2d6 and a stat',
      rolls: [{ throws: [{ formula: '2d6 + @charm' }] }, {}],
    });
  });
