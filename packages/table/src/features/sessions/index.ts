import { defineCommand, defineEntry, refuse } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { defineFeature } from '../../core/rulebook';
import { nextGameRecord, setNextGame } from './next-game';

export const sessionEntry = defineEntry({
  kind: 'session',
  schema: z.object({ started: z.boolean(), number: z.int() }),
  text: ({ started, number }) => `Game session ${number} ${started ? 'begins' : 'ends'}`,
});

/** The game session that the sender means, so that two GMs, or two tabs, do not each move the table on. */
const input = z.object({ number: z.int().min(1).optional() });

/** The journal writes the recap in the same commit, so that nothing can come between the two. */
const needs = (): { session: 'current' } => ({ session: 'current' });

function end(play: TablePlay): void {
  play.editTable({ sessionOpen: false });
  play.log(sessionEntry, { started: false, number: play.session });
  play.game.system.sessionEnded?.(play);
}

const endSession = defineCommand({
  type: 'session.end',
  summary: 'End the game session.',
  who: 'gm',
  undo: 'action',
  input,
  needs,
  run(play: TablePlay, { number = play.session }) {
    if (number > play.session) refuse(`Game session ${number} has not begun.`);
    if (number < play.session || !play.table.sessionOpen) refuse('This game session has already ended.');
    end(play);
  },
});

const startSession = defineCommand({
  type: 'session.start',
  summary: 'Start the next game session, ending this one if it is still open.',
  who: 'gm',
  undo: 'action',
  input,
  needs,
  run(play: TablePlay, { number = play.session + 1 }) {
    if (number <= play.session) refuse(`Game session ${number} has already begun.`);
    if (number > play.session + 1) refuse(`The next game session is number ${play.session + 1}.`);
    if (play.table.sessionOpen) end(play);
    play.editTable({ session: number, sessionOpen: true });
    play.log(sessionEntry, { started: true, number });
    play.game.system.sessionStarted?.(play);
  },
});

export const sessions = defineFeature({
  records: [nextGameRecord],
  entries: [sessionEntry],
  commands: [endSession, startSession, setNextGame],
});
