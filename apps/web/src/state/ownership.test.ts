import type { Viewer } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { owns, plays } from './ownership';

const gm: Viewer = { role: 'gm', seatId: 'gm' };
const player: Viewer = { role: 'player', seatId: 'ana' };
const spectator: Viewer = { role: 'spectator', seatId: null };
const foe = { ownerId: null };

test('a spectator neither owns nor plays a foe', () => {
  expect(owns(spectator, foe)).toBe(false);
  expect(plays(spectator, foe)).toBe(false);
});

test('a player plays only their own', () => {
  expect(plays(player, { ownerId: 'ana' })).toBe(true);
  expect(plays(player, { ownerId: 'ben' })).toBe(false);
  expect(plays(player, foe)).toBe(false);
});

test('a GM plays the foes, and a character kept from their time as a player', () => {
  expect(plays(gm, foe)).toBe(true);
  expect(plays(gm, { ownerId: 'gm' })).toBe(true);
  expect(plays(gm, { ownerId: 'ana' })).toBe(false);
});
