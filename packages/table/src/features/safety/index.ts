import {
  defineCommand,
  idField,
  listField,
  nameField,
  refuse,
  requireRoomIn,
  withoutId,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { defineRecord, pick, storedNameField } from '../../core/record';
import { defineFeature } from '../../core/rulebook';

/** Nothing in it, or in the commits that change it, says who asked. */
const safetyRecord = defineRecord({
  type: 'safety',
  schema: z.object({
    id: z.literal('safety'),
    type: z.literal('safety'),
    paused: z.boolean(),
    topics: listField(
      'lines and veils',
      z.object({ id: idField(), kind: z.enum(['line', 'veil']), text: storedNameField }),
    ),
  }),
  project: (safety, { role }) => ({
    ...pick(safety, 'paused'),
    topics: role === 'spectator' ? [] : safety.topics,
  }),
});

function safetyOf({ records }: TablePlay): z.infer<typeof safetyRecord.schema> {
  return records.find(safetyRecord, 'safety') ?? { id: 'safety', type: 'safety', paused: false, topics: [] };
}

const pause = defineCommand({
  type: 'safety.pause',
  summary:
    'Pause the game, or with `paused` false carry on. Nothing says who did, to anyone or in the stored data.',
  who: 'seated',
  anonymous: true,
  input: z.object({ paused: z.boolean().default(true) }),
  run(play: TablePlay, { paused }) {
    const safety = safetyOf(play);
    if (safety.paused === paused) return;
    play.records.put(safetyRecord, { ...safety, paused });
    play.note(paused ? 'Someone paused the game.' : 'The game carries on.');
  },
});

const addTopic = defineCommand({
  type: 'safety.add',
  summary: 'Add a line (keep it out) or a veil (keep it off screen). Nothing says who did.',
  who: 'seated',
  anonymous: true,
  input: z.object({ kind: z.enum(['line', 'veil']), text: nameField('A topic') }),
  run(play: TablePlay, { kind, text }) {
    const safety = safetyOf(play);
    requireRoomIn(safety.topics, 'lines and veils');
    play.records.put(safetyRecord, {
      ...safety,
      topics: [...safety.topics, { id: play.newId(), kind, text }],
    });
    play.note(`A ${kind} was added to the lines and veils.`, { readers: 'seated' });
  },
});

const removeTopic = defineCommand({
  type: 'safety.remove',
  summary: 'Take a line or veil off the list.',
  who: 'gm',
  undo: 'action',
  input: z.object({ topicId: idField() }),
  run(play: TablePlay, { topicId }) {
    const safety = safetyOf(play);
    const { kind } =
      safety.topics.find(({ id }) => id === topicId) ?? refuse('That is no longer on the list.', 'not-found');
    play.records.put(safetyRecord, { ...safety, topics: withoutId(safety.topics, topicId) });
    play.note(`${play.actor.name} took a ${kind} off the lines and veils.`, { readers: 'seated' });
  },
});

export const safety = defineFeature({
  records: [safetyRecord],
  commands: [pause, addTopic, removeTopic],
  beforeDice(play) {
    if (safetyOf(play).paused) refuse('The game is paused, so no dice are rolled. You can still chat.');
  },
});
