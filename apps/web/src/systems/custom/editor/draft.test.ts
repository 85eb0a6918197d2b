import { compile } from '@offcuff/rules/custom/compile';
import type { Definition } from '@offcuff/rules/custom/definition';
import { PRESETS } from '@offcuff/rules/custom/presets';
import { readGame } from '@offcuff/rules/custom/read';
import { expect, test } from 'vitest';
import { asNewGame, blanksIn, draftOf, tidied, toStore, withPart, type GameDraft } from './draft';
import {
  FIELD_TYPES,
  withFieldLabel,
  withFieldType,
  withNewField,
  withNewStat,
  withTrackLength,
  withTrackStart,
  withoutField,
  type FieldType,
} from './field-edits';
import { newlyDown, valuesCut } from './losses';
import { nameFrom } from './names';
import { withNewAttack, withNewRoll, withOwnLabel } from './roll-edits';

function preset(id: string): Definition {
  return readGame(PRESETS.find((one) => one.id === id)?.game).definition;
}

function saved(stored: Definition, edit: (draft: GameDraft) => GameDraft): Definition {
  return readGame(toStore(edit(draftOf(stored)), stored)).definition;
}

function withNumber(draft: GameDraft, label: string): GameDraft {
  return withFieldLabel(withNewField(draft, 'number'), draft.fields.length, label);
}

const lastId = ({ fields }: Definition): string | undefined => fields.at(-1)?.id;
const GRIT = 1;

test.each(PRESETS)('$id is saved as it was opened, and whatever is added to it works', ({ game }) => {
  expect(toStore(draftOf(game), game)).toStrictEqual(JSON.parse(JSON.stringify(game)));
  const types = Object.keys(FIELD_TYPES) as FieldType[];
  const grown = saved(game, (draft) =>
    withNewAttack(withNewRoll(withNewStat(types.reduce(withNewField, draft)))),
  );
  expect(compile(grown).rules.rolls.get(grown.rolls.at(-1)?.id ?? '')?.hasTarget).toBe(true);
  expect(grown.down).toBeDefined();
});

test.each([
  ['Hit points', 'hit_points'],
  ['GM’s d6!', 'gms_d6'],
  ['6th sense', '_6th_sense'],
  ['Сила духа', 'сила_духа'],
  ['__proto__', 'proto'],
  ['🎲', '_'],
])('a field labelled %s is @%s, which a formula can use', (label, name) => {
  expect(nameFrom(label)).toBe(name);
  const game = saved(preset('just-dice'), (draft) => ({
    ...withNumber(draft, label),
    initiative: `1d6 + @${name}`,
  }));
  expect(lastId(game)).toBe(name);
});

test('a renamed field keeps its id, and formulas show its new name', () => {
  const game = saved(preset('d20'), (draft) => withFieldLabel(draft, 2, 'Quick feet'));
  expect(game).toMatchObject({ initiative: '1d20 + @speed' });
  expect(game.fields[2]).toMatchObject({ id: 'speed', label: 'Quick feet' });
  const draft = draftOf(game);
  expect(draft.initiative).toBe('1d20 + @quick_feet');
  expect(draft.fields[4]).toMatchObject({ formula: '10 + @quick_feet' });
  expect(withFieldLabel(draft, 4, 'Guard').rolls[1]?.outcomes[1]?.when).toBe('@total >= @target.guard');
});

test('a new field, question or throw can take the name that a renamed field is stored under', () => {
  const renamed = saved(preset('two-dice'), (draft) => withFieldLabel(draft, GRIT, 'Nerve'));
  const added = saved(renamed, (draft) => ({ ...withNumber(draft, 'Grit'), down: '@grit > @nerve' }));
  expect(added.down).toBe('@grit_2 > @grit');
  const asked = saved(renamed, (draft) =>
    withPart(
      withOwnLabel(draft, 0, 'ask', 1, 'Grit'),
      ['rolls', 0, 'throws', 0, 'formula'],
      '2d6 + @grit - @nerve',
    ),
  );
  expect(asked.rolls[0]?.throws[0]?.formula).toBe('2d6 + @grit_2 - @grit');
});

test('a throw that hides a field is not renamed with it, and a renamed throw is still counted', () => {
  const roll = {
    id: 'act',
    label: 'Act',
    throws: [{ id: 'grit', formula: '2d6 + @grit' }],
    outcomes: [
      { id: 'yes', label: 'Yes', when: '@grit > @target.grit and faces(grit, 6) = 1' },
      { id: 'no', label: 'No' },
    ],
  };
  const draft = withFieldLabel(draftOf({ ...preset('two-dice'), rolls: [roll] }), GRIT, 'Nerve');
  expect(withOwnLabel(draft, 0, 'throws', 0, 'Dice').rolls[0]).toMatchObject({
    throws: [{ id: 'dice', formula: '2d6 + @nerve' }],
    outcomes: [{ when: '@dice > @target.nerve and faces(dice, 6) = 1' }, {}],
  });
});

test('only a field of the same name gets a removed one’s values, however many saves later', () => {
  const renamed = saved(preset('two-dice'), (draft) => withFieldLabel(draft, GRIT, 'Nerve'));
  const without = saved(renamed, (draft) => withoutField(draft, GRIT));
  const later = saved(without, withNewRoll);
  expect(lastId(saved(later, (draft) => withNumber(draft, 'Grit')))).toBe('grit_2');
  const back = saved(later, (draft) => withNumber(draft, 'nerve'));
  expect([lastId(back), back.removed]).toEqual(['grit', undefined]);
  expect(lastId(saved(preset('two-dice'), (draft) => withNumber(withoutField(draft, GRIT), 'Grit')))).toBe(
    'grit',
  );
  expect(saved(renamed, () => asNewGame(draftOf(preset('two-dice')))).fields[GRIT]?.id).toBe('grit_2');
});

test('a new stat joins the others, and leaves their lists when it is no longer a number', () => {
  const draft = withNewStat(draftOf(preset('two-dice')));
  expect(draft.rolls[0]?.ask?.[0]?.among).toEqual(['grit', 'wits', 'charm', 'stat_2']);
  expect(draft.budget?.fields).toContain('stat_2');
  const text = withFieldType(draft, 4, 'text');
  expect(text.budget?.fields).not.toContain('stat_2');
  expect(compile(tidied(text)).faults).toEqual([]);
});

test('being down follows a track’s length, and an attack takes from a track that starts full', () => {
  expect(withTrackLength(draftOf(preset('two-dice')), 4, '3 + @grit').down).toBe('@harm >= 3 + @grit');
  expect(withNewAttack(draftOf(preset('d20'))).rolls[2]?.outcomes.map(({ effects }) => effects)).toEqual([
    [{ field: 'health', add: '-1', on: 'target' }],
    undefined,
  ]);
});

test('a track that is made to start full runs out, and attacks take from it', () => {
  const rising = withNewAttack(draftOf(preset('just-dice')));
  const falling = withTrackStart(rising, 0, true);
  expect(falling.down).toBe('@harm = 0');
  expect(falling.rolls[0]?.outcomes[0]?.effects).toEqual([{ field: 'harm', add: '-1', on: 'target' }]);
  expect(withTrackStart(falling, 0, false)).toEqual(rising);
  expect(withTrackStart({ ...rising, down: undefined }, 0, true).rolls).toEqual(rising.rolls);
});

test('a game with a roll no longer says that it has no rules, and keeps any other line', () => {
  const empty = draftOf(preset('just-dice'));
  expect(withNewRoll(empty).description).toBeUndefined();
  expect(withNewRoll({ ...empty, description: 'Ours.' }).description).toBe('Ours.');
});

test('a blank name is a mistake at its place', () => {
  const draft = withPart(draftOf(preset('two-dice')), ['rolls', 1, 'outcomes', 2, 'label'], ' ');
  expect(blanksIn(draft).map(({ path }) => path)).toEqual([['rolls', 1, 'outcomes', 2, 'label']]);
});

test('values that new bounds would cut are named, and others are not', () => {
  const game = saved(preset('two-dice'), (draft) =>
    withTrackLength(withPart(draft, ['fields', GRIT, 'max'], 2), 4, '3'),
  );
  const characters = [
    { name: 'Osk', values: { grit: 3, harm: 4, gone: 9 } },
    { name: 'Brida', values: { grit: 2, harm: 0 } },
  ];
  expect(valuesCut(game, characters)).toEqual([
    'Osk’s Grit goes from 3 to 2.',
    'Osk’s Harm goes from 4 to 3.',
  ]);
});

test('whoever a change would put down is named, unless they already are', () => {
  const before = preset('two-dice');
  const game = saved(before, (draft) => ({ ...draft, down: '@harm >= 2' }));
  const characters = [0, 2, 4].map((harm) => ({ name: `Harm ${harm}`, values: { harm } }));
  expect(newlyDown(before, game, characters)).toEqual(['Harm 2 goes out of the fight.']);
});
