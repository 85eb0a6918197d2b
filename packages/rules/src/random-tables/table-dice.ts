import * as z from 'zod';
import { sum } from '../arithmetic';
import { rollMany, type DiceSource } from '../dice/source';
import { LIMITS } from '../limits';
import { refuse } from '../refusal';
import { figure } from '../words';

export interface TableDice {
  /** A Fate die is a d3, with 2 taken off in `bonus`. */
  groups: { count: number; sides: number; fate?: true }[];
  bonus: number;
  /** Read side by side as tens and units, as d66 is, and not added up. */
  digits: boolean;
}

export const tableThrowSchema = z.object({
  thrown: z.array(z.object({ sides: z.int(), faces: z.array(z.int()), fate: z.literal(true).optional() })),
  total: z.int(),
});

export type TableThrow = z.infer<typeof tableThrowSchema>;

/** Reads `d20`, `2d6`, `d8+d12`, `d6+1`, `4dF` or `d66`. A die with 66 sides is `1d66`. */
export function parseTableDice(name: string): TableDice {
  if (/^d([468])\1{1,2}$/.test(name)) {
    return { groups: [{ count: name.length - 1, sides: Number(name[1]) }], bonus: 0, digits: true };
  }
  const [, dice, bonus = '0'] =
    /^((?:[1-9]\d?)?d(?:F|[1-9]\d{0,8})(?:\+(?:[1-9]\d?)?d(?:F|[1-9]\d{0,8})){0,9})([+-]\d{1,4})?$/.exec(
      name,
    ) ?? [];
  if (dice === undefined) refuse('Name the dice like d20, 2d6, d8+d12 or d66.', 'invalid');
  const groups = dice.split('+').map((group): TableDice['groups'][number] => {
    const [count, sides] = group.split('d');
    return {
      count: Number(count) || 1,
      ...(sides === 'F' ? { sides: 3, fate: true } : { sides: Number(sides) }),
    };
  });
  if (sum(groups.map(({ count }) => count)) > LIMITS.randomTable.dice)
    refuse(`A random table can roll at most ${LIMITS.randomTable.dice} dice.`, 'limit');
  if (groups.some(({ sides }) => sides > LIMITS.formula.sides))
    refuse(`A die can have at most ${figure(LIMITS.formula.sides)} sides.`, 'limit');
  const fateDice = sum(groups.map(({ count, fate }) => (fate ? count : 0)));
  return { groups, bonus: Number(bonus) - 2 * fateDice, digits: false };
}

export function throwTableDice({ groups, bonus, digits }: TableDice, source: DiceSource): TableThrow {
  const thrown = groups.map(({ count, ...die }) => ({ ...die, faces: rollMany(source, count, die.sides) }));
  const faces = thrown.flatMap((group) => group.faces);
  return { thrown, total: digits ? Number(faces.join('')) : sum(faces) + bonus };
}
