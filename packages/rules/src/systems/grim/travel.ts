import { listField, read } from '../../fields';
import type { Travel } from '../../game/system';
import { LIMITS } from '../../limits';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import type { Grim } from './game';
import { skillSchema } from './lists';

/** Each table has its own skills, so a character takes theirs along. */
export const travel: Travel<Grim> = {
  pack: (sheet, board) => board.skills.filter(({ id }) => byId(sheet.skills, id)?.level),
  unpack(play, sheet, luggage) {
    const brought = read(listField('skills', skillSchema).default([]), luggage);
    sheet.lastRoll = null;
    sheet.expellable = false;
    sheet.skills = sheet.skills.filter(({ level }) => level > 0);
    for (const held of sheet.skills) {
      const skill =
        byId(brought, held.id) ??
        refuse('That character file is damaged: a skill is not described.', 'invalid');
      const { skills } = play.board;
      const known =
        byId(skills, held.id) ??
        skills.find(({ id, name }) => name === skill.name && !byId(sheet.skills, id));
      held.id = known?.id ?? held.id;
      if (known) continue;
      if (skills.length >= LIMITS.listItems)
        refuse(`This table has no room for the skill ${skill.name}.`, 'limit');
      // An unknown skill is added as retired, and the GM decides whether to bring it into use.
      play.editBoard((board) => board.skills.push({ ...skill, retired: true }));
      play.note(
        `${skill.name} is not a skill at this table. It is kept, out of use, in the list of skills.`,
        { readers: 'seated' },
      );
    }
  },
};
