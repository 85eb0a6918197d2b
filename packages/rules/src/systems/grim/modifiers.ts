import { sum } from '../../arithmetic';
import type { NamedNumber } from '../../dice/notation/values';
import type { Modifier } from '../../game/roll';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import { placeOf } from '../../turns/turns';
import type { GrimCharacter } from './game';
import { TREATING_SKILLS, WILL, type Stance } from './lists';
import { requireInEffect, requireSupplies, type Item, type Sheet } from './sheet';
import { skillsOf, statlineOf, type BoardAndOptions } from './statline';
import { isAction, type Choice, type Terms } from './terms';

/** The stance taken on the character's latest turn. */
export function stanceOf(characterId: string, { board }: BoardAndOptions): Stance | undefined {
  const used = placeOf(board, characterId)?.used ?? [];
  return board.stances.find(({ id }) => used.includes(`stance ${id}`));
}

export function hasTakenStance(characterId: string, { board }: BoardAndOptions): boolean {
  return placeOf(board, characterId)?.used.some((what) => what.startsWith('stance ')) ?? false;
}

export function armorOf(character: GrimCharacter, table: BoardAndOptions): number {
  return statlineOf(character, table).armor + (stanceOf(character.id, table)?.armor ?? 0);
}

/** Every skill of the table's is there, at 0 if the character lacks it. */
export function numbers(sheet: Sheet, table: BoardAndOptions): NamedNumber[] {
  const { resolve, armor, initiative } = statlineOf(sheet, table);
  const skills = table.board.skills
    .filter(({ retired }) => !retired)
    .map(({ id, name }) => ({ label: name, value: byId(sheet.skills, id)?.level ?? 0 }));
  const stats = {
    Resolve: resolve,
    Armor: armor,
    Initiative: initiative,
    Supplies: sheet.supplies,
    Gold: sheet.gold,
  };
  return [
    ...skills.sort((left, right) => right.value - left.value),
    ...Object.entries(stats).map(([label, value]) => ({ label, value })),
    ...(sheet.minor ? [{ label: 'Roll bonus', value: sheet.minor.bonus }] : []),
  ];
}

export function itemsUsed({ items }: Sheet, { aidIds }: Choice): Item[] {
  return items.filter(({ id }) => aidIds.includes(id));
}

export function ritualCost({ abilities }: Sheet, { aidIds }: Choice): number {
  return sum(abilities.filter(({ id }) => aidIds.includes(id)).map(({ cost }) => cost));
}

function skillModifier(
  character: GrimCharacter,
  { skillId }: Choice,
  { kind }: Terms,
  table: BoardAndOptions,
): Modifier[] {
  if (kind === 'initiative') {
    const { initiative } = statlineOf(character, table);
    return initiative === 0 ? [] : [{ source: 'Initiative', value: initiative }];
  }
  if (character.minor)
    return character.minor.bonus === 0 ? [] : [{ source: 'Roll bonus', value: character.minor.bonus }];
  const wanted = kind === 'resolve' ? WILL : skillId;
  if (wanted === null) return [];
  if (kind === 'treat' && !TREATING_SKILLS.includes(wanted))
    refuse('Trauma is treated with Passion or Medicine, or untrained.');
  if (!byId(table.board.skills, wanted)) refuse('This table has no such skill.', 'not-found');
  const skill = byId(skillsOf(character, table), wanted);
  return skill ? [{ source: skill.name, value: skill.level }] : [];
}

function aidModifier(character: GrimCharacter, id: string): Modifier {
  const item = byId(character.items, id);
  const trait = byId(character.traits, id);
  const aid =
    item ?? trait ?? byId(character.abilities, id) ?? refuse('That is no longer on the sheet.', 'not-found');
  if (trait) requireInEffect(trait);
  if (item?.kit && item.uses === 0) refuse(`Spend a Supply Point on ${item.name} before using it.`);
  return { source: aid.name, value: aid.bonus, ref: id };
}

/** Everything that adds to a roll, with its source. Refuses what the character cannot use. */
export function modifiersOf(
  character: GrimCharacter,
  choice: Choice,
  terms: Terms,
  table: BoardAndOptions,
): Modifier[] {
  requireSupplies(character, ritualCost(character, choice));
  const acting = isAction(terms);
  const stance =
    acting && table.board.turns?.currentId === character.id ? stanceOf(character.id, table) : undefined;
  const traumas = acting || table.options.penaltyOnEveryRoll ? character.traumas.length : 0;
  return [
    ...skillModifier(character, choice, terms, table),
    ...[...new Set(choice.aidIds)].map((id) => aidModifier(character, id)),
    ...(stance?.bonus ? [{ source: stance.name, value: stance.bonus }] : []),
    ...(traumas > 0 ? [{ source: 'Trauma', value: -traumas }] : []),
  ];
}
