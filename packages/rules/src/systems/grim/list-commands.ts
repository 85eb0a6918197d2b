import * as z from 'zod';
import { idField, wholeField } from '../../fields';
import { aboutSheet } from '../../game/about-sheet';
import { defineCommand } from '../../game/command';
import { LIMITS } from '../../limits';
import { byId, requireRoomIn, withoutId } from '../../lists';
import { refuse } from '../../refusal';
import { signed } from '../../words';
import type { GrimPlay } from './game';
import { USE_SUPPLIES, gearSchema, skillSchema, stanceSchema } from './lists';

const LISTS = { skills: 'skill', stances: 'stance', gear: 'item' } as const;
/** The id is left out when a new item is being added to a list. */
const unsaved = { id: true } as const;

function save<Item extends { id: string; name: string }>(
  play: GrimPlay,
  list: Item[],
  item: Omit<Item, 'id'> & { id?: string | undefined },
): void {
  const index = list.findIndex(({ id }) => id === item.id);
  if (index < 0 && item.id !== undefined) refuse('That is no longer on the list.', 'not-found');
  const twin = list.find(({ id, name }) => id !== item.id && name.toLowerCase() === item.name.toLowerCase());
  if (twin) refuse(`The list already has ${twin.name}. Edit that one, or pick another name.`);
  if (index < 0 && list.length >= LIMITS.listItems)
    refuse(`A list can hold at most ${LIMITS.listItems}.`, 'limit');
  list[index < 0 ? list.length : index] = { ...item, id: item.id ?? play.newId() } as Item;
}

export const saveToList = defineCommand({
  type: 'grim.list.save',
  summary: 'Add or change one of the table’s skills, stances or items. Statlines follow at once.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    skill: skillSchema.partial(unsaved).optional(),
    stance: stanceSchema.partial(unsaved).optional(),
    gear: gearSchema.partial(unsaved).optional(),
  }),
  run(play: GrimPlay, { skill, stance, gear }) {
    const saved = [skill, stance, gear].flatMap((item) => item?.name ?? []);
    if (saved.length === 0) refuse('Give a skill, a stance or an item to save.', 'invalid');
    play.editBoard((board) => {
      if (skill) save(play, board.skills, skill);
      if (stance) save(play, board.stances, stance);
      if (gear) save(play, board.gear, gear);
    });
    play.note(`${play.actor.name} updated the table’s lists: ${saved.join(', ')}.`, { readers: 'seated' });
  },
});

export const dropFromList = defineCommand({
  type: 'grim.list.drop',
  summary: 'Take a skill, stance or item off the table’s list. Sheets keep what they have.',
  who: 'gm',
  undo: 'action',
  input: z.object({ list: z.enum(['skills', 'stances', 'gear']), itemId: idField() }),
  run(play: GrimPlay, { list, itemId }) {
    const { name } =
      byId<{ id: string; name: string }>(play.board[list], itemId) ??
      refuse('That is no longer on the list.', 'not-found');
    if (list === 'stances' && itemId === USE_SUPPLIES)
      refuse('Supplies need their stance. You can rename it.');
    play.editBoard((board) => {
      if (list === 'skills') Object.assign(byId(board.skills, itemId) ?? {}, { retired: true });
      else if (list === 'stances') board.stances = withoutId(board.stances, itemId);
      else board.gear = withoutId(board.gear, itemId);
    });
    play.note(`${play.actor.name} dropped the ${LISTS[list]} ${name}.`, { readers: 'seated' });
  },
});

export const setSkill = defineCommand({
  type: 'grim.skill.set',
  summary: 'Set a character’s level in a skill.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    characterId: idField(),
    skillId: idField(),
    level: wholeField('A skill’s level', 0, 20),
  }),
  run(play: GrimPlay, { characterId, skillId, level }) {
    const character = play.character(characterId);
    const { name } = byId(play.board.skills, skillId) ?? refuse('This table has no such skill.', 'not-found');
    if (character.minor) refuse('A minor character has one roll bonus, and no skills.');
    if (level > 0) requireRoomIn(withoutId(character.skills, skillId), 'skills');
    play.edit(
      characterId,
      (sheet) =>
        (sheet.skills = [
          ...withoutId(sheet.skills, skillId),
          ...(level > 0 ? [{ id: skillId, level }] : []),
        ]),
    );
    play.note(`${character.name}’s ${name} is now ${signed(level)}.`, {
      ...aboutSheet(character, 'seated'),
      overrule: character.side === 'party',
    });
  },
});
