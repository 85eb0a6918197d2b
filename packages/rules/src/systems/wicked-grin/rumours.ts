import * as z from 'zod';
import { sum } from '../../arithmetic';
import { rollMany } from '../../dice/source';
import { idField, listField, nameField, textField } from '../../fields';
import { defineCommand } from '../../game/command';
import { definePrompt } from '../../game/prompt';
import { LIMITS } from '../../limits';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import { listed } from '../../words';
import type { GrinPlay } from './game';
import { temperamentEntry, temperamentOf } from './temperament';

const gossipSchema = z.object({ moods: z.array(z.object({ name: z.string(), total: z.int() })) });

export type Gossip = z.infer<typeof gossipSchema>;

export const rumourPrompt = definePrompt({
  kind: 'wicked-grin.rumour',
  schema: gossipSchema,
  answer: z.object({ text: textField('A rumour', LIMITS.message).trim() }),
  title: () => 'What would explain such odd behaviour?',
  waiting: () => null,
  fallback: () => ({ text: '' }),
  run(play: GrinPlay, { moods }, { text }) {
    const about = listed(moods.map(({ name }) => name));
    const plain = `${listed(moods.map(({ name, total }) => `${name} is oddly ${temperamentOf(total).name.toLowerCase()}`))} lately.`;
    play.editBoard(({ rumours }) =>
      rumours.push({ id: play.newId(), about, text: text || plain, revealed: false }),
    );
    play.note(`A rumour about ${about} is ready to be revealed.`, { readers: 'gm' });
  },
});

export const startRumour = defineCommand({
  type: 'wicked-grin.rumour.start',
  summary: 'Roll a secret temperament for each name, and ask the GM what explains it.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    names: listField('names', nameField()).min(1, 'Name someone for the rumour to be about.'),
  }),
  run(play: GrinPlay, { names }) {
    if (play.board.rumours.length >= LIMITS.listItems)
      refuse(`A table keeps at most ${LIMITS.listItems} rumours. Forget one first.`, 'limit');
    const moods = names.map((name) => {
      const faces = rollMany(play.dice('gm'), 2);
      play.log(temperamentEntry, { who: { characterId: null, name }, faces }, { readers: 'gm' });
      return { name, total: sum(faces) };
    });
    play.ask(rumourPrompt, { gm: true }, { moods });
  },
});

export const tellRumour = defineCommand({
  type: 'wicked-grin.rumour.tell',
  summary: 'Reveal a rumour to the table, or forget it.',
  who: 'gm',
  undo: 'action',
  input: z.object({ rumourId: idField(), forget: z.boolean().default(false) }),
  run(play: GrinPlay, { rumourId, forget }) {
    const rumour =
      byId(play.board.rumours, rumourId) ?? refuse('That rumour has been forgotten.', 'not-found');
    play.editBoard((board) => {
      board.rumours = board.rumours.flatMap((one) =>
        one.id !== rumourId ? one : forget ? [] : { ...one, revealed: true },
      );
    });
    if (forget) play.note(`The rumour about ${rumour.about} is forgotten.`, { readers: 'gm' });
    else play.note(`Rumour has it: ${rumour.text}`, { beat: 'turn' });
  },
});
