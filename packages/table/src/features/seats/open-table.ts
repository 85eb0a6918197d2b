import { initialOptions, nameField, type Actor } from '@offcuff/rules';
import * as z from 'zod';
import type { Decision } from '../../core/commit';
import { readDefinition } from '../../core/definition';
import type { Context, TablePlay } from '../../core/play';
import type { TableState } from '../../core/records';
import type { Rulebook } from '../../core/rulebook';
import { SETTINGS } from '../../core/settings';
import { tableRecord } from '../../core/table';
import { boardRecord } from '../board/index';
import { addSeat } from './admit';
import { invitesRecord } from './credentials';
import { codeFor } from './tokens';

export const newTableSchema = z.object({
  name: nameField('A table’s name'),
  system: z.string('Say which game the table is for.').max(100),
  gmName: nameField('Your name'),
  game: z.unknown().optional().describe('For a game that each table defines: its `<system>.definition`.'),
});

export const openedTableSchema = z.object({
  tableId: z.string(),
  seatId: z.string(),
  token: z.string(),
  invites: z.object({ player: z.string(), spectator: z.string() }),
});

export type NewTable = z.infer<typeof newTableSchema>;
export type OpenedTable = z.infer<typeof openedTableSchema>;

export function addInvites({ state, records, context: { chance } }: TablePlay): OpenedTable['invites'] {
  const invites = {
    player: codeFor(state.id, chance.secret()),
    spectator: codeFor(state.id, chance.secret()),
  };
  records.put(invitesRecord, { id: 'invites', type: 'invites', ...invites, signingKey: chance.secret() });
  return invites;
}

export function openTable(
  empty: TableState,
  game: Rulebook,
  { name, gmName, game: definition }: NewTable,
  context: Context,
): { decision: Decision; answer: OpenedTable } {
  const { chance } = context;
  const { info, options, board } = game.system;
  const gm: Actor = { seatId: chance.id(), name: gmName, role: 'gm', color: 0 };
  const play = game.play(empty, gm, context);

  play.records.put(tableRecord, {
    id: 'table',
    type: 'table',
    name,
    system: info.id,
    founderId: gm.seatId,
    locked: false,
    session: 1,
    sessionOpen: true,
    shownSceneId: null,
    settings: initialOptions(SETTINGS),
    options: initialOptions(options),
  });
  if (game.system.readDefinition) play.define(readDefinition(game.system, definition));
  const invites = addInvites(play);
  play.records.put(boardRecord, { id: 'board', type: 'board', board: board.initial });
  const token = addSeat(play);
  play.note(`${gmName} opened the table.`);
  return { decision: play.decision(), answer: { tableId: empty.id, seatId: gm.seatId, token, invites } };
}
