import { PROPHET } from '@offcuff/rules/grim/motions';
import { expect, test } from 'vitest';
import { renamedTrait } from './renamed-trait';

test('a Prophet retyped as another trait loses its visions and their text', () => {
  expect(renamedTrait(PROPHET, 'Lucky')).toMatchObject({ name: 'Lucky', prophet: false, effects: '' });
});

test('a slip in the name, once mended, loses nothing', () => {
  expect(renamedTrait(renamedTrait(PROPHET, 'Prophe'), 'Prophet')).toEqual(PROPHET);
});

test('effects that someone wrote outlast any name', () => {
  const lucky = renamedTrait({ ...PROPHET, effects: 'Finds coins' }, 'Lucky');
  expect([lucky.effects, renamedTrait(lucky, 'prophet').effects]).toEqual(['Finds coins', 'Finds coins']);
});

test('visions that were given under another name outlast a change to it', () => {
  expect(renamedTrait({ ...PROPHET, name: 'Seer' }, 'Oracle')).toEqual({ ...PROPHET, name: 'Oracle' });
});
