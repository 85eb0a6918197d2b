import { defineCommand, phraseField, wholeField } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { countField, defineRecord, pick, plainIdField, storedNameField, timeField } from '../../core/record';

export const nextGameRecord = defineRecord({
  type: 'next-game',
  schema: z.object({
    id: z.literal('next-game'),
    type: z.literal('next-game'),
    at: timeField,
    hours: z.int().min(1).max(24),
    place: storedNameField,
    /** How a calendar knows the event, and which copy of it is the newest. */
    eventId: plainIdField,
    revision: countField,
  }),
  project: (game, { role }) => ({
    ...pick(game, 'at', 'hours', 'eventId', 'revision'),
    // It may be somebody's home, or a link into a call.
    place: role === 'spectator' ? '' : game.place,
  }),
});

const TIME_RULE = 'A time is milliseconds since 1970, in the years 2000 to 2199.';
const startField = z
  .int(TIME_RULE)
  .min(Date.UTC(2000, 0), TIME_RULE)
  .max(Date.UTC(2200, 0) - 1, TIME_RULE);

export const setNextGame = defineCommand({
  type: 'table.schedule',
  summary: 'Say when and where the next game is. `at` is milliseconds since 1970, or null to call it off.',
  who: 'gm',
  input: z.object({
    at: startField.nullable(),
    hours: wholeField('Its length in hours', 1, 24).default(3),
    place: phraseField('A place').default(''),
  }),
  run(play: TablePlay, { at, hours, place }) {
    const before = play.records.find(nextGameRecord, 'next-game');
    if (at === null) play.records.remove('next-game');
    else {
      // Moving a game that is still to come changes its event in a calendar, instead of adding another.
      const eventId = before && before.at > play.context.now ? before.eventId : play.newId();
      play.records.put(nextGameRecord, {
        id: 'next-game',
        type: 'next-game',
        at,
        hours,
        place,
        eventId,
        revision: play.seq,
      });
    }
    if (at !== null || before)
      play.note(
        `${play.actor.name} ${at === null ? 'called off' : 'set the time and place of'} the next game.`,
        { readers: 'seated' },
      );
  },
});
