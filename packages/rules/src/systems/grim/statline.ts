import { sum } from '../../arithmetic';
import { LIMITS } from '../../limits';
import { byId } from '../../lists';
import type { Board } from './board';
import type { Skill } from './lists';
import type { Options } from './options';
import { BASE, type Sheet } from './sheet';

const RESOLVE_PER_SLOT = 4;

/** What a sheet's numbers depend on. A command and a browser both have it. */
export interface BoardAndOptions {
  readonly board: Board;
  readonly options: Options;
}

export interface Statline {
  maxResolve: number;
  resolve: number;
  traumaSlots: number;
  itemSlots: number;
  armor: number;
  initiative: number;
  /** The Supply Points that a resupply restores the character to. */
  supplies: number;
  /** Starting gold, and a month's pay. */
  wage: number;
}

export function skillsOf(
  sheet: Pick<Sheet, 'skills'>,
  { board }: BoardAndOptions,
): (Skill & { level: number })[] {
  return board.skills.flatMap((skill) => {
    const level = byId(sheet.skills, skill.id)?.level ?? 0;
    return level > 0 && !skill.retired ? { ...skill, level } : [];
  });
}

export function statlineOf(sheet: Sheet, table: BoardAndOptions): Statline {
  const { base, items, strain } = sheet;
  const skills = skillsOf(sheet, table);
  const fromSkills = (stat: 'resolve' | 'slots' | 'initiative' | 'supplies'): number =>
    sum(skills.map((skill) => skill[stat] * skill.level));
  const maxResolve = Math.max(1, base.resolve + fromSkills('resolve'));
  const extraSlots = Math.floor(Math.max(0, maxResolve - BASE.resolve) / RESOLVE_PER_SLOT);
  return {
    maxResolve,
    resolve: Math.max(0, maxResolve - strain),
    traumaSlots: Math.min(LIMITS.listItems, base.traumaSlots + extraSlots),
    itemSlots: Math.max(0, base.slots + fromSkills('slots') + sum(items.map(({ capacity }) => capacity))),
    // Two copies of the same item give their Armor only once.
    armor: base.armor + sum([...new Map(items.map(({ stock, id, armor }) => [stock ?? id, armor])).values()]),
    initiative: base.initiative + fromSkills('initiative'),
    supplies: Math.max(0, table.options.supplies + fromSkills('supplies')),
    wage: sum(skills.filter(({ group }) => group === 'Trades').map(({ level }) => level)),
  };
}
