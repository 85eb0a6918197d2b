import {
  cellFault,
  itemsIn,
  ratedIn,
  wholeIn,
  wholeOr,
  type FoeColumns,
  type FoeRow,
} from '../../foe-rows/columns';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import { isSameName, signed } from '../../words';
import type { Plan } from './creation';
import type { Grim } from './game';
import { BASE } from './sheet';
import type { BoardAndOptions } from './statline';

function minorIn(row: FoeRow): Plan['minor'] {
  return {
    bonus: wholeOr(0, row.cells('bonus'), -20, 20),
    armor: wholeOr(BASE.armor, row.cells('armor'), 0, 99),
    resolve: wholeOr(BASE.resolve, row.cells('resolve'), 1, 999),
  };
}

function abilityIn(row: FoeRow): Plan['ability'] {
  const [ability, another] = ratedIn(row.cells('ability'));
  if (another)
    cellFault(another.cell, 'is a second ability. A foe starts with one, so put the rest in its notes.');
  return {
    name: ability?.name ?? '',
    bonus: ability ? wholeIn(ability.cell, 0, 20, ability.rating ?? 0) : 0,
  };
}

/** A foe with skills has a full sheet, and any other is a minor character. */
export function foeColumns({ board }: BoardAndOptions): FoeColumns<Grim> {
  function plan(row: FoeRow): Plan {
    const skills = ratedIn(row.cells('skills')).flatMap(({ cell, name, rating = 1 }) => {
      const { id } =
        board.skills.find((skill) => isSameName(skill.name, name)) ??
        cellFault(cell, 'is not a skill at this table.');
      return rating === 0 ? [] : { id, level: wholeIn(cell, 1, 20, rating) };
    });
    if (new Set(skills.map(({ id }) => id)).size < skills.length)
      refuse('A skill is there twice.', 'invalid');
    const isMinor = ['bonus', 'armor', 'resolve'].some((key) => row.cells(key).length > 0);
    if (isMinor && skills.length > 0)
      refuse('Give it either skills, or a roll bonus, Armor and Resolve.', 'invalid');
    if (!isMinor && skills.length === 0)
      refuse('It needs a roll bonus, Armor or Resolve, or else skills.', 'invalid');
    const gear = itemsIn(row.cells('gear')).map(
      (cell) =>
        board.gear.find(({ name }) => isSameName(name, cell.text))?.id ??
        cellFault(cell, 'is not in this table’s list of items.'),
    );
    return { skills, gear, ability: abilityIn(row), minor: isMinor ? minorIn(row) : null };
  }

  return {
    fields: [
      {
        key: 'bonus',
        label: 'Roll bonus',
        headings: ['bonus', 'attack', 'attack bonus', 'to hit', 'modifier'],
        example: '+2',
      },
      { key: 'armor', label: 'Armor', headings: ['armour', 'ac', 'defence', 'defense'], example: '7' },
      { key: 'resolve', label: 'Resolve', headings: ['hp', 'hit points', 'health'], example: '6' },
      { key: 'ability', label: 'Ability', headings: ['abilities', 'special'] },
      { key: 'skills', label: 'Skills', headings: board.skills.map(({ name }) => name), repeats: true },
      { key: 'gear', label: 'Items', headings: ['gear', 'equipment', 'weapons'], repeats: true },
    ],
    plan,
    gist: ({ minor, skills, gear, ability }) =>
      [
        minor && `${signed(minor.bonus)}, Armor ${minor.armor}, Resolve ${minor.resolve}`,
        ...skills.map(({ id, level }) => `${byId(board.skills, id)?.name} ${signed(level)}`),
        ability.name && `${ability.name} ${signed(ability.bonus)}`,
        ...gear.map((id) => byId(board.gear, id)?.name),
      ]
        .filter(Boolean)
        .join(', '),
  };
}
