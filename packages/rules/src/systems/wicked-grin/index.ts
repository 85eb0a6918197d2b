import * as z from 'zod';
import type { GameSystem } from '../../game/system';
import { planProblems, planSchema } from './creation';
import type { WickedGrin } from './game';
import { info } from './info';
import { rolls } from './roll';
import { sheetSchema } from './sheet';

export const wickedGrin: GameSystem<WickedGrin> = {
  info,
  options: {},
  characters: {
    sheet: sheetSchema,
    plan: planSchema,
    build: (play, { traits }) => ({
      traits: traits.map((trait) => ({ id: play.newId(), ...trait, dice: trait.rating })),
    }),
    problems: planProblems,
    facts: () => [],
    isDown: () => false,
  },
  board: { schema: z.object({}), initial: {}, project: (board) => board },
  rolls,
  commands: [],
  prompts: [],
  entries: [],
};
