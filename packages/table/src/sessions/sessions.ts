import { defineCommand, refuse, type EntryKind } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../decide/table-play';

export const sessionEntry: EntryKind<{ started: boolean; number: number }, 'session'> = {
  kind: 'session',
  text: ({ started, number }) => `Game session ${number} ${started ? 'begins' : 'ends'}`,
};

function end(play: TablePlay): void {
  play.records.put({ ...play.table, sessionOpen: false });
  play.log(sessionEntry, { started: false, number: play.session });
  play.game.system.sessionEnded?.(play);
}

export const endSession = defineCommand({
  type: 'session.end',
  summary: 'End the game session.',
  who: 'gm',
  undo: 'action',
  input: z.object({}),
  run(play: TablePlay) {
    if (!play.table.sessionOpen) refuse('This game session has already ended.');
    end(play);
  },
});

export const startSession = defineCommand({
  type: 'session.start',
  summary: 'Start the next game session, ending this one if it is still open.',
  who: 'gm',
  undo: 'action',
  input: z.object({}),
  run(play: TablePlay) {
    if (play.table.sessionOpen) end(play);
    play.records.put({ ...play.table, session: play.session + 1, sessionOpen: true });
    play.log(sessionEntry, { started: true, number: play.session });
    play.game.system.sessionStarted?.(play);
  },
});
