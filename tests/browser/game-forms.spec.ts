import type { Locator, Page } from '@playwright/test';
import { PHONE, expect, test } from './support/fixtures';
import {
  button,
  choose,
  closeDialog,
  facesOn,
  join,
  lastRoll,
  log,
  openTable,
  prompt,
  sheet,
  show,
} from './support/moves';
import { snap } from './support/snap';
import { buildCharacter } from './support/wicked-grin';

const composer = (page: Page): Locator => page.getByRole('region', { name: /^Roll for/ });
const dialog = (page: Page): Locator => page.getByRole('dialog');
const field = (within: Page | Locator, label: string): Locator => within.getByLabel(label, { exact: true });
const pressed = (within: Locator): Locator => within.getByRole('button', { pressed: true });
const unfold = (within: Locator, text: RegExp) => within.locator('summary', { hasText: text }).click();

async function pickReadyMade(page: Page, name: string): Promise<void> {
  await show(page, 'Party');
  await button(page, 'Make a character').click();
  await button(page, 'Ready-made').click();
  await button(page, new RegExp(`^${name}`)).click();
}

async function addFoe(gm: Page, name: string): Promise<void> {
  await button(gm, 'Add a foe').click();
  await button(gm, new RegExp(`^${name}`)).click();
}

async function openSheet(page: Page, name: string): Promise<void> {
  await choose(sheet(page, name), new RegExp(`^Options for ${name}`), 'Open the sheet');
}

test('GRIM’s forms send what they show, and offer what is allowed', async ({
  scripted: { url, dice },
  person,
}) => {
  test.slow();
  const gm = await person();
  const links = await openTable(gm, url, 'GRIM');
  const ana = await join(await person(PHONE), links.player, 'Ana');
  const maren = sheet(ana, 'Maren Holt');

  await test.step('a ready-made character asks for a skill in place of a dropped one', async () => {
    await choose(gm, 'More for the GM', 'Edit skills');
    await button(gm, 'Drop History').click();
    await expect(button(gm, 'Bring back History')).toBeVisible();
    await closeDialog(gm);
    await pickReadyMade(ana, 'Maren');
    await expect(dialog(ana)).toContainText('Pick 1 more');
    await button(ana, /^Wits/).click();
    await button(ana, 'Join the party').click();
    await expect(maren).toContainText('Initiative +1');
    await pickReadyMade(gm, 'Osk');
    await button(gm, 'Join the party').click();
  });

  await test.step('Save and another skill keep the DC and advantage, and a success offers no push', async () => {
    await button(maren, 'Will +2').click();
    await field(composer(ana), 'DC').fill('9');
    for (const chip of ['Advantage', 'Resolve check', 'Save']) await button(composer(ana), chip).click();
    await button(maren, 'Nature +1').dispatchEvent('click');
    await expect(pressed(composer(ana))).toHaveText(['Save', 'Advantage', 'Nature +1']);
    dice(6, 6, 1);
    await button(ana, 'Roll 3d6 +1').click();
    await expect(lastRoll(gm)).toContainText('A save, DC 9, with advantage');
    await expect(composer(ana)).toBeHidden();
    await expect(button(ana, 'Push')).toHaveCount(0);
  });

  await test.step('faces typed for one push are not used for the next', async () => {
    await button(maren, 'No skill').click();
    await unfold(composer(ana), /real dice/);
    await composer(ana).getByLabel('Rolled real dice?').fill('1 1');
    await button(ana, 'Roll 2d6').click();
    await field(maren, 'The faces of the push').fill('1 2');
    await button(maren, 'Push').click();
    await expect(maren).toContainText('Exhausted');
    await button(maren, 'No skill').click();
    dice(1, 1);
    await button(ana, 'Roll 2d6').click();
    dice(6, 6);
    await button(maren, 'Push').click();
    await expect(maren).toContainText('Resolve 3/13');
  });

  await test.step('a push warns of what it can do, and goes when time passes', async () => {
    await button(maren, 'No skill').click();
    dice(1, 1);
    await button(ana, 'Roll 2d6').click();
    await expect(maren).toContainText('This push can leave a trauma.');
    await openSheet(gm, 'Maren Holt');
    for (const scar of ['Limp', 'Cough', 'Shakes']) {
      await field(gm, 'A new trauma').fill(scar);
      await button(gm, 'Add: A new trauma').click();
      await expect(maren).toContainText(`${scar} (physical)`);
    }
    await closeDialog(gm);
    await expect(maren).toContainText('This push can kill Maren Holt.');
    await snap(ana, 'forms-deadly-push-phone');
    await button(gm, 'Rest').click();
    await expect(button(ana, 'Push')).toHaveCount(0);
  });

  await test.step('the GM treats a trauma for a player’s healer, and a failure names the patient', async () => {
    await button(gm, 'Undisturbed').click();
    await openSheet(gm, 'Osk the Leech');
    await field(gm, 'A new trauma').fill('Burn');
    await button(gm, 'Add: A new trauma').click();
    await expect(sheet(gm, 'Osk the Leech')).toContainText('Burn');
    await closeDialog(gm);
    await snap(gm, 'forms-camp');
    await choose(gm.getByRole('region', { name: 'Rest', exact: true }), 'Treat it as…', 'Maren Holt');
    dice(1, 1);
    await button(composer(gm), /^Roll 2d6/).click();
    await expect(lastRoll(gm)).toContainText('A treatment for Osk the Leech');
  });

  await test.step('a Resolve check cannot be declined, and a second attack takes the GM', async () => {
    await addFoe(gm, 'Ash Wolf');
    await button(gm, 'Start a fight').click();
    await gm.getByLabel('Call a Resolve check').check();
    dice(6, 6, 3, 3, 1, 1);
    await button(gm, 'Begin').click();
    await expect(prompt(ana)).toContainText('a Resolve check');
    await expect(button(ana, 'Decline')).toHaveCount(0);
    dice(6, 6);
    await button(prompt(ana), /^Roll 2d6/).click();
    await button(prompt(gm), 'Cancel').click();

    await show(ana, 'Stage');
    await button(ana, 'Attack Ash Wolf').click();
    dice(1, 1);
    await button(composer(ana), /^Roll 2d6/).click();
    await expect(ana.getByText('Action taken')).toBeVisible();
    await expect(button(ana, /^Attack/)).toHaveCount(0);
    await snap(gm, 'forms-second-attack');
    await button(gm, 'Allow another attack on Ash Wolf').click();
    dice(1, 2);
    await button(prompt(ana), /^Roll 2d6/).click();
    await expect(lastRoll(gm)).toContainText('a second action');
  });

  await test.step('the tracker says when everyone is away', async () => {
    await choose(gm, 'In the order: Ash Wolf', 'Take out');
    await choose(gm, 'In the order: Osk the Leech', 'Take out');
    await choose(sheet(gm, 'Maren Holt'), /^Options for Maren/, 'Mark as away');
    await expect(gm.getByText('Nobody can act')).toBeVisible();
    await expect(ana.getByText('Nobody in sight is acting')).toBeVisible();
    await gm.keyboard.press('Shift');
    await button(gm, 'End it').press('Enter');
    await expect(gm.getByRole('group', { name: 'The scene', exact: true })).toBeFocused();
    await choose(sheet(gm, 'Maren Holt'), /^Options for Maren/, 'Mark as here');
  });

  await test.step('a vote shows its bonus to the voters and the GM, and a renamed Prophet has no visions', async () => {
    await button(ana, 'Call a vote').click();
    await button(ana, 'Prophet').click();
    await field(ana, 'Trait').fill('Lucky');
    await expect(field(ana, 'Its effects')).toHaveValue('');
    await field(ana, 'Its effects').fill('Finds coins');
    await field(ana, 'Roll bonus when it applies').fill('5');
    for (const name of ['Osk the Leech', 'Maren Holt']) await button(dialog(ana), name).click();
    await ana.keyboard.press('Escape');
    await button(ana, 'Call a vote').click();
    await snap(ana, 'forms-nominate-phone');
    await button(ana, 'Put it to the players').click();
    const terms = 'A personal quality, +5 to rolls where it applies. Finds coins.';
    await expect(prompt(ana)).toContainText(terms);
    await snap(ana, 'forms-vote-phone');
    await button(prompt(ana), 'Yes').click();
    await expect(prompt(gm)).toContainText(terms);
  });
});

test('typed faces outlast a reload and serve once, and a phone shows one push at a time', async ({
  scripted: { url, dice },
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, url, 'GRIM');
  const ana = await join(await person(PHONE), links.player, 'Ana');
  const maren = sheet(ana, 'Maren Holt');
  const faces = ana.getByLabel('Type the 2 faces');
  const pushFaces = field(maren, 'The faces of the push');
  const popup = ana.getByRole('region', { name: 'Newest roll' });
  await pickReadyMade(ana, 'Maren');
  await button(ana, 'Join the party').click();

  await test.step('a roll that a reload closes leaves no faces for the next', async () => {
    await button(maren, 'No skill').click();
    await unfold(composer(ana), /real dice/);
    await faces.fill('6 6');
    await ana.reload();
    await button(maren, 'No skill').click();
    await expect(faces).toHaveValue('');
  });

  await test.step('the newest roll offers a push only where the sheet is out of sight', async () => {
    await unfold(composer(ana), /real dice/);
    await faces.fill('1 1');
    await button(ana, 'Roll 2d6').click();
    await expect(popup).toBeVisible();
    expect(await button(ana, 'Push').count()).toBe(1);
    // A real tap would put the popup away.
    await button(ana.getByRole('navigation'), /Stage/).dispatchEvent('click');
    await expect(button(popup, 'Push')).toBeVisible();
    await show(ana, 'Party');
  });

  await test.step('a push keeps its faces, and the next push has none', async () => {
    await pushFaces.fill('5 6');
    await ana.reload();
    await expect(pushFaces).toHaveValue('5 6');
    await button(maren, 'Push').click();
    await expect(maren).toContainText('Exhausted');
    expect(await facesOn(lastRoll(gm))).toEqual([5, 6]);
    await button(maren, 'No skill').click();
    await unfold(composer(ana), /real dice/);
    await faces.fill('1 1');
    await button(ana, 'Roll 2d6').click();
    await expect(pushFaces).toHaveValue('');
    await pushFaces.fill('6 6');
    await button(maren, 'Push').click();
    await expect(maren).toContainText('Resolve 3/13');
    await button(maren, 'No skill').click();
    dice(1, 1);
    await button(ana, 'Roll 2d6').click();
    dice(2, 2);
    await button(maren, 'Push').click();
    await expect(maren).toContainText('Resolve 1/13');
  });

  await test.step('a prompt keeps its faces in sight, and has none once its roll is undone', async () => {
    await addFoe(gm, 'Ash Wolf');
    await button(gm, 'Start a fight').click();
    await gm.getByLabel('Call a Resolve check').check();
    dice(1, 1, 6, 6);
    await button(gm, 'Begin').click();
    await unfold(prompt(ana), /Real dice/);
    await faces.fill('6 4');
    await ana.reload();
    await expect(faces).toBeVisible();
    await expect(faces).toHaveValue('6 4');
    await button(prompt(ana), /^Roll 2d6/).click();
    await expect.poll(() => facesOn(lastRoll(gm))).toEqual([6, 4]);
    await expect(lastRoll(gm)).toContainText('Real dice, typed in');
    await button(lastRoll(gm), /^Undo/).click();
    await expect(prompt(ana)).toContainText('a Resolve check');
    await ana.reload();
    await expect(faces).toHaveValue('');
  });

  await test.step('a trauma’s prompt has the only push', async () => {
    dice(1, 1);
    await button(prompt(ana), /^Roll 2d6/).click();
    await expect(button(prompt(ana), 'Push')).toBeVisible();
    expect(await button(ana, 'Push').count()).toBe(1);
  });
});

test('Quick & Dirty’s forms claim nothing unasked, and keep what was set', async ({
  scripted: { url, dice },
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, url, 'Quick & Dirty');
  const ana = await join(await person(PHONE), links.player, 'Ana');
  const wren = sheet(ana, 'Wren Adeyemi');

  await test.step('the GM sees weaknesses before allowing a character, and edits them after', async () => {
    await pickReadyMade(ana, 'Wren');
    await button(ana, 'Trait 2 is an item').click();
    await button(ana, 'Join the party').click();
    await expect(prompt(gm)).toContainText('Will not leave anyone behind');
    await button(gm, 'Allow').click();
    await openSheet(gm, 'Wren Adeyemi');
    await field(gm, 'A new weakness').fill('Vain');
    await button(gm, 'Add: A new weakness').click();
    await button(gm, 'Remove Will not leave anyone behind').click();
    await expect(wren).toContainText('But: Vain');
    for (const trait of ['Calm Voice', 'Runs Far']) await button(gm, `Damage to ${trait}: one more`).click();
    await snap(gm, 'forms-weaknesses');
    await closeDialog(gm);
  });

  await test.step('another thing to heal keeps the target and the class penalty', async () => {
    await button(wren, 'First Aid +2').click();
    await button(ana, 'Heal or repair').click();
    await unfold(composer(ana), /harder/);
    await button(ana, 'Very difficult: 10').click();
    await ana.getByLabel('Outside the class').check();
    await button(ana, /^Heal Wren.*Runs Far/).click();
    dice(1, 2);
    await button(ana, 'Roll 2d6, need 10').click();
    await expect(lastRoll(gm)).toContainText('Outside the class');
  });

  await test.step('a called roll opens with no traits, whatever the last one had', async () => {
    await button(wren, 'First Aid +2').click();
    dice(1, 2);
    await button(ana, 'Roll 2d6 +2, need 8').click();
    await button(gm, 'Call for a roll').click();
    await button(gm, 'Ask for the roll').click();
    await expect(button(prompt(ana), 'Roll 2d6, need 8')).toBeVisible();
    await button(prompt(ana), 'Decline').click();
  });

  await test.step('a foe’s real dice are typed in, and an attack’s traits last as long as the fight', async () => {
    await addFoe(gm, 'Guard Dog');
    await show(ana, 'Stage');
    for (const first of [true, false]) {
      await button(gm, 'Start a combat').click();
      dice(1, 1, 6, 6);
      await button(gm, 'Begin').click();
      await button(prompt(ana), 'Roll 2d6').click();
      await button(ana, 'Attack Guard Dog').click();
      await expect(pressed(composer(ana))).toHaveText(['Attack', 'Guard Dog']);
      if (!first) break;
      await button(composer(ana), 'First Aid +2').click();
      await unfold(composer(ana), /real dice/);
      await composer(ana).getByLabel('Rolled real dice?').fill('1 2');
      await field(ana, 'And the 2 faces for Guard Dog').fill('6 5');
      await snap(ana, 'forms-foe-faces-phone');
      await button(ana, 'Roll 2d6 +2').click();
      await expect(lastRoll(gm)).toContainText('= 12');
      await button(gm.getByRole('region', { name: 'Turn order' }), 'End turn').click();
      await button(ana, 'Attack Guard Dog').click();
      await expect(button(ana, 'Roll 2d6 +2')).toBeVisible();
      await button(ana, 'Do not roll').click();
      await button(gm, 'End it').click();
    }
  });
});

test('Wicked Grin’s forms outlast Escape and a reload, and a hoard outlasts Cancel', async ({
  scripted: { url, dice },
  person,
}) => {
  const gm = await person();
  const links = await openTable(gm, url);
  const ana = await join(await person(PHONE), links.player, 'Ana');

  await test.step('a half-made character is kept, with its pronouns, and a mended error goes', async () => {
    await button(ana, 'Make a character').click();
    await field(ana, 'Pronouns').fill('she/her');
    await unfold(dialog(ana), /Paste a stat line/);
    await field(ana, 'Stat line').fill('Mara: Brawn (4), Wits (4), Lucky Shots [3]');
    await button(ana, 'Fill in the form from it').click();
    await ana.keyboard.press('Escape');
    await ana.reload();
    await button(ana, 'Make a character').click();
    await expect(field(ana, 'Pronouns')).toHaveValue('she/her');
    await expect(field(ana, 'Trait 2')).toHaveValue('Wits');
    await snap(ana, 'forms-resumed-phone');
    await unfold(dialog(ana), /Extras/);
    await button(ana, 'Dice on a quest: one more').click();
    await button(ana, 'Join the party').click();
    await expect(dialog(ana).getByRole('alert')).toContainText('Questing dice need a quest');
    await field(ana, 'Your quest').fill('Find the bell');
    await expect(dialog(ana).getByRole('alert')).toBeHidden();
    await button(ana, 'Join the party').click();
    await expect(sheet(ana, 'Mara')).toBeVisible();
  });

  await test.step('a lucky shot chosen in a prompt is still chosen after a reload', async () => {
    await button(gm, 'Call for a roll').click();
    await button(gm, 'Ask for the roll').click();
    await unfold(prompt(ana), /Extras/);
    await button(ana, 'Lucky shots: one more').click();
    await ana.reload();
    await expect(prompt(ana).getByRole('spinbutton', { name: 'Lucky shots' })).toHaveValue('1');
    dice(1, 1, 1, 1, 1);
    await button(ana, 'Roll 5 dice').click();
  });

  await test.step('a foe that is half typed is kept, and its real dice can be typed in', async () => {
    await buildCharacter(gm, 'Pell', ['Juggler', 'Thief', 'Cook', 'Liar']);
    await button(gm, 'Add a foe').click();
    await field(gm, 'Stat line').fill('Ogre (3');
    await gm.keyboard.press('Escape');
    await button(gm, 'Add a foe').click();
    await field(gm, 'Stat line').press('End');
    await field(gm, 'Stat line').pressSequentially(')\n');
    await button(gm, 'Start a conflict').click();
    await button(gm.getByRole('group', { name: 'One side' }), 'Pell').click();
    await button(gm, 'Begin').click();
    await button(sheet(ana, 'Mara'), /^Brawn/).click();
    await unfold(composer(ana), /real dice/);
    await field(ana, 'And the 3 faces for Ogre').fill('1 2 3');
    dice(4, 4, 4, 4);
    await button(ana, 'Roll 4 dice').click();
  });

  await test.step('treasure that is put aside is handed out later, to whoever fought', async () => {
    await button(gm, 'Clear it away').click();
    dice(1, 1, 6);
    await button(log(gm), 'Find its treasure').click();
    await button(prompt(gm), 'Cancel').click();
    await expect(button(gm, 'Hand out Ogre’s treasure')).toBeVisible();
    await snap(gm, 'forms-hoard');
    await button(gm, 'Hand out Ogre’s treasure').click();
    await expect(field(gm, 'Coin for Pell')).toHaveValue('0');
    await field(gm, 'Item 1').fill('Iron tooth');
    await button(gm, 'Hand it out').click();
    await expect(log(gm)).toContainText('Mara gets 30 coin and Iron tooth.');
  });
});
