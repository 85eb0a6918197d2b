import { gameWith, presetGame } from '../../packages/rules/src/systems/custom/testing/custom-table';
import { openDefined } from './support/custom-game';
import { PHONE, expect, test } from './support/fixtures';
import { button, closeDialog, facesOn, lastRoll, prompt, sheet, show, useTool } from './support/moves';
import { snap } from './support/snap';

test('a phone player builds a character, rolls, and gets no odds against a hidden difficulty', async ({
  scripted: { url, dice },
  person,
}) => {
  const [gm, ana] = [await person(), await person(PHONE)];
  await openDefined(url, presetGame('d20'), gm, ana);

  await button(ana, 'Make a character').click();
  const builder = ana.getByRole('dialog');
  await builder.getByLabel('Name', { exact: true }).fill('Osk');
  for (let point = 0; point < 3; point++) await button(builder, 'Speed: one more').tap();
  await expect(builder.getByRole('status')).toHaveText('1 left');
  await expect(builder).toContainText('Defence 13');
  await snap(ana, 'custom-builder');
  await button(ana, 'Join the party').click();

  await button(sheet(ana, 'Osk'), 'Speed 3').tap();
  await expect(ana.getByRole('group', { name: 'Odds' })).toContainText('You do it 60%');
  await snap(ana, 'custom-composer');
  dice(9);
  await button(ana, 'Roll 1d20 +3').tap();
  await expect(lastRoll(gm)).toContainText(/Difficulty 12.*= 12\s+You do it/s);

  await useTool(gm, 'Call for a roll');
  await gm.getByRole('spinbutton', { name: 'Difficulty' }).fill('37');
  await gm.getByLabel('Keep the difficulty hidden').check();
  await snap(gm, 'custom-call');
  await button(gm, 'Ask for the roll').click();
  await expect(prompt(ana)).toContainText('Difficulty: hidden.');
  await expect(prompt(ana).getByRole('group', { name: 'Odds' })).toHaveText('Odds hidden');
  await snap(ana, 'custom-called');
  dice(20);
  await button(prompt(ana), 'Roll 1d20').tap();
  await expect(lastRoll(gm)).toContainText('Difficulty 37');
  await show(ana, 'Log');
  await expect(lastRoll(ana)).toContainText('You fail');
  await expect(lastRoll(ana)).not.toContainText('Difficulty');
  await snap(gm, 'custom-table');
});

test('the stage sets a hit on a foe with hidden numbers against no score', async ({ serve, person }) => {
  const [gm, ana] = [await person(), await person()];
  await openDefined(await serve(), presetGame('d20'), gm, ana);
  await button(gm, 'Add a foe').click();
  await gm.getByLabel('Name', { exact: true }).fill('Ghoul');
  await gm.getByLabel('Numbers hidden').check();
  await button(gm, 'Add').click();
  await button(ana, 'Make a character').click();
  await ana.getByLabel('Name', { exact: true }).fill('Osk');
  await button(ana, 'Join the party').click();
  await button(sheet(ana, 'Osk'), 'Attack').click();
  await ana.getByText('Secret roll or real dice').first().click();
  await ana.getByLabel(/Type the faces/).fill('19');
  await button(ana, 'Roll 1d20').click();
  await expect(gm.locator('[data-stage-dice]')).toContainText(/A hit\s*19\s*Ghoul: Health/);
});

test('real Fate dice are typed in and corrected as they read, and forms outlast a change of the game', async ({
  serve,
  person,
}) => {
  const [gm, ana] = [await person(), await person()];
  const stat = { id: '__proto__', label: 'Nerve', type: 'number', min: 0, max: 4, start: 2 };
  const skills = { id: 'constructor', label: 'Skills', type: 'list', rated: true };
  const roll = {
    id: 'act',
    label: 'Act',
    ask: [{ id: 'toString', label: 'With', among: [stat.id, skills.id] }],
    throws: [{ id: 'sum', formula: '4dF + 1d12 + @toString' }],
    outcomes: [{ id: 'done', label: 'Done' }],
  };
  const luck = { id: 'luck', label: 'Luck', type: 'track', max: 3 };
  const seat = await openDefined(
    await serve(),
    gameWith({ fields: [stat, skills, luck], rolls: [roll] }),
    gm,
    ana,
  );
  await seat.do({ type: 'table.set', group: 'settings', key: 'typedDice', value: true });

  await button(ana, 'Make a character').click();
  await ana.getByLabel('Name', { exact: true }).fill('Osk');
  await button(ana, 'Nerve: one more').click();
  await button(ana, 'Add to Skills').click();
  await ana.keyboard.type('Climb');
  await ana.reload();
  await button(ana, 'Make a character').click();
  await button(ana, 'Join the party').click();
  await sheet(ana, 'Osk').getByRole('checkbox', { name: 'Luck 2' }).click();
  await expect(sheet(gm, 'Osk').getByRole('group', { name: 'Luck' })).toContainText('2/3');
  await button(ana, 'Edit: Osk’s sheet').click();
  await button(ana, 'Nerve: one more').click();
  await button(ana, 'Rating of Climb: one more').click();
  await closeDialog(ana);
  await expect(sheet(gm, 'Osk')).toContainText(/Nerve 4.*Climb 2/s);

  await button(sheet(ana, 'Osk'), 'Climb 2').click();
  await ana.getByText('Secret roll or real dice').first().click();
  await ana.getByLabel('Type the faces of 4dF, 1d12').fill('+ + 0 - 11');
  await button(ana, 'Roll 4dF + 1d12 +2').click();
  await expect(lastRoll(gm)).toContainText('= 14');
  await button(lastRoll(gm), 'Correct…').click();
  await expect(gm.getByRole('dialog').getByLabel('Faces')).toHaveValue('1 1 0 -1 11');
  await gm.getByRole('dialog').getByLabel('Faces').fill('-1 1 0 -1 12');
  await gm.getByLabel('Roll instead').selectOption('Nerve');
  await button(gm, 'Correct it').click();
  await expect(lastRoll(ana)).toContainText('= 15');
  expect(await facesOn(lastRoll(ana))).toEqual([-1, 1, 0, -1, 12]);

  await button(sheet(ana, 'Osk'), 'Climb 2').click();
  const changed = { ...roll, label: 'Dare', ask: [{ ...roll.ask[0], among: [stat.id] }] };
  await seat.do({
    type: 'custom.define',
    game: gameWith({ fields: [{ ...stat, label: 'Guts' }], rolls: [changed] }),
  });
  await expect(button(ana.getByRole('region', { name: 'Roll for Osk' }), 'Guts 4')).toHaveAttribute(
    'aria-pressed',
    'true',
  );
  await expect(ana.getByText('What was picked here is gone')).toBeVisible();
  await expect(lastRoll(ana)).toContainText(/Act.*Nerve/s);
  await button(ana, 'Roll 4dF + 1d12 +4').click();
  await expect(lastRoll(gm)).toContainText(/Dare.*Guts/s);
});
