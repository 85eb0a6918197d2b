import * as z from 'zod';
import { idField, listField } from '../../fields';
import type { Game } from '../../game/game';
import type { BoardRules } from '../../game/system';
import { currentTurn, projectTurns, turnsSchema } from '../../turns/turns';
import { gearSchema, skillSchema, stanceSchema } from './lists';
import { ballotSchema } from './motions';
import { GEAR, SKILLS, STANCES } from './starting-lists';

const boardSchema = z.object({
  turns: turnsSchema.nullable(),
  /** The dice in the Fate Pool. */
  fate: z.int(),
  /** A rest has begun, and waits for the Resolve checks of a full pool. */
  settling: z.boolean().default(false),
  /** A rest that went undisturbed, with the traumas that have had their one try in it. */
  camp: z.object({ tried: z.array(z.object({ id: idField() })) }).nullable(),
  ballot: ballotSchema.nullable(),
  /** The last game session in which a vote on a trait passed. */
  votedIn: z.int(),
  skills: listField('skills', skillSchema),
  stances: listField('stances', stanceSchema),
  gear: listField('items', gearSchema),
});

export type Board = z.infer<typeof boardSchema>;

export const board = {
  schema: boardSchema,
  initial: {
    turns: null,
    fate: 0,
    settling: false,
    camp: null,
    ballot: null,
    votedIn: 0,
    skills: SKILLS,
    stances: STANCES,
    gear: GEAR,
  },
  project: (shared, _viewer, character): Board => ({
    ...shared,
    turns: projectTurns(shared.turns, character),
  }),
  asPrep: ({ skills, stances, gear }): Partial<Board> => ({ skills, stances, gear }),
  turn: currentTurn,
} satisfies BoardRules<Game & { board: Board }>;
