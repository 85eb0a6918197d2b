import { expect, test } from 'vitest';
import { likelyChoice } from './likely-choice';

const edda = {
  skills: [
    { id: 'will', level: 1 },
    { id: 'might', level: 2 },
    { id: 'medicine', level: 1 },
  ],
  items: [{ id: 'hatchet', damage: 1, kit: false }],
};
const will = { skillId: 'will', aidIds: [] };

test('a first attack is made with the best fighting skill and weapon, and later ones as the last was', () => {
  expect(likelyChoice(edda, { kind: 'attack' }, undefined)).toEqual({
    skillId: 'might',
    aidIds: ['hatchet'],
  });
  expect(likelyChoice(edda, { kind: 'attack' }, will).skillId).toBe('will');
});

test('a treatment takes a healing skill, and a save the last one or none', () => {
  expect(likelyChoice(edda, { kind: 'treat' }, will).skillId).toBe('medicine');
  expect(likelyChoice(edda, { kind: 'save' }, will).skillId).toBe('will');
  expect(likelyChoice(edda, { kind: 'save' }, undefined).skillId).toBeNull();
});
