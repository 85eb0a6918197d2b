import { LIMITS, attempt, defineCommand, read, refuse } from '@offcuff/rules';
import { foeCount, readFoes } from '@offcuff/rules/read-foes';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { arrivalFields, copyFoe, inScene, noteArrival } from './foes';
import { buildCharacter } from './record';

export const importFoes = defineCommand({
  type: 'foe.import',
  summary: 'Make a foe from each row of a spreadsheet’s `text`, in play or in the bestiary.',
  who: 'gm',
  undo: 'action',
  input: z
    .object({
      text: z.string(),
      heading: z.boolean().optional(),
      columns: z.array(z.string().max(LIMITS.name).nullable()).max(LIMITS.foeRows.columns).optional(),
      skipProblems: z.boolean().default(false),
      to: z.enum(['play', 'bestiary']).default('play'),
      ...arrivalFields,
    })
    .omit({ count: true }),
  run(play: TablePlay, { text, heading, columns, skipProblems, to, sceneId, ...secrecy }) {
    const { characters } = play.game.system;
    const game = characters.foeColumns?.(play) ?? refuse('This game’s foes cannot be read from rows.');
    const reading = readFoes(text, game, { heading, columns });
    if (foeCount(reading, to) > LIMITS.foeRows.foes)
      refuse(`At most ${LIMITS.foeRows.foes} foes can be brought in at once.`, 'limit');

    const problems: string[] = [];
    const [first, ...others] = reading.rows.flatMap(({ line, foe, problem = '' }) => {
      const { value: made = [], refusal } = attempt(() => {
        const { name, count, plan, ...notes } = foe ?? refuse(problem);
        const built = buildCharacter(play, { name, pronouns: '', plan: read(characters.plan, plan) }, 'foe');
        play.records.remove(built.id);
        return Array.from({ length: to === 'play' ? count : 1 }, () => ({ ...built, ...notes, ...secrecy }));
      });
      if (refusal) problems.push(`Line ${line}: ${refusal.message}`);
      return made.map((model) =>
        copyFoe(play, inScene(play, model, sceneId), to === 'play' ? 'active' : 'shelved'),
      );
    });
    if (!first || (problems.length > 0 && !skipProblems)) refuse(problems.slice(0, 5).join(' '), 'invalid');
    noteArrival(play, first, others);
    if (problems.length > 0)
      play.note(`Some rows were left out. ${problems.join(' ')}`, { readers: 'gm', aside: true });
  },
});
