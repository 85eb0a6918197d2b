import { defineCommand, defineEntry, idField, nameField, wholeField } from '@offcuff/rules';
import { defineFeature, defineRecord, pick, type TablePlay } from '@offcuff/table';
import * as z from 'zod';

const details = z.object({
  outlaw: nameField(),
  reward: wholeField('A reward', 1, 1_000),
  /** Only the GM knows. */
  hideout: nameField('A hideout'),
});

export const posterRecord = defineRecord({
  type: 'poster',
  schema: details.extend({ id: idField(), type: z.literal('poster') }),
  project: (poster, { role }) =>
    role === 'gm' ? pick(poster, 'outlaw', 'reward', 'hideout') : pick(poster, 'outlaw', 'reward'),
});

export const posterEntry = defineEntry({
  kind: 'poster',
  schema: details.pick({ outlaw: true, reward: true }),
  text: ({ outlaw, reward }) => `Wanted: ${outlaw}, for ${reward} coin.`,
});

const putUpPoster = defineCommand({
  type: 'poster.putUp',
  summary: 'Put up a poster that offers a reward for an outlaw.',
  who: 'gm',
  undo: 'action',
  input: details,
  run(play: TablePlay, { outlaw, reward, hideout }) {
    play.records.put(posterRecord, { id: play.newId(), type: 'poster', outlaw, reward, hideout });
    play.log(posterEntry, { outlaw, reward });
  },
});

/** The smallest feature that proves docs/adding-a-feature.md. */
export const posters = defineFeature({
  records: [posterRecord],
  entries: [posterEntry],
  commands: [putUpPoster],
});
