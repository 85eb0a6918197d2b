import { fairDice, hashOf } from '@offcuff/rules';
import type { Chance } from '../core/dice';

export interface ScriptedChance extends Chance {
  /** The faces still to come. */
  script: number[];
}

/** Dice that show what a test says. Once the script runs out they fail, or with a seed roll on repeatably. */
export function scriptedChance(seed?: number): ScriptedChance {
  let count = 0;
  const seeded = seed === undefined ? undefined : fairDice(String(seed), 'test');
  const script: number[] = [];
  return {
    script,
    id: () => `id${++count}x`,
    secret: () => hashOf(`secret ${++count}`).slice(0, 32),
    dice: {
      roll(sides) {
        const face = script.shift() ?? seeded?.roll(sides);
        if (face === undefined) throw new Error('More dice were rolled than the test scripted');
        return face;
      },
    },
  };
}
