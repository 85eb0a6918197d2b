import { randomBytes, randomInt } from 'node:crypto';
import { fairDice } from '@offcuff/rules';
import type { Chance } from '@offcuff/table';

const ID_ALPHABET = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
const ID_LENGTH = 12;

export const systemChance: Chance = {
  id: () =>
    Array.from({ length: ID_LENGTH }, () => ID_ALPHABET.charAt(randomInt(ID_ALPHABET.length))).join(''),
  secret: () => randomBytes(16).toString('hex'),
  dice: { roll: (sides) => randomInt(sides) + 1 },
  fairDice,
};
