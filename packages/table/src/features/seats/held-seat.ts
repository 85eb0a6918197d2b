import * as z from 'zod';
import type { TableState } from '../../core/records';
import { tableInfo } from './invitation';
import { readToken, seatOf } from './tokens';

/** What a browser keeps of a seat, to open it and to list it on the home page. */
export const heldSeatSchema = z.object({
  tableId: z.string(),
  seatId: z.string(),
  token: z.string(),
  tableName: z.string(),
  system: z.string(),
  gameName: z.string().optional().describe('Set for a game that the GM has defined.'),
  name: z.string(),
  gm: z.boolean(),
});

export type HeldSeat = z.infer<typeof heldSeatSchema>;

export function heldSeat(state: TableState, token: string): HeldSeat | undefined {
  const pass = readToken(token);
  const actor = pass && seatOf(state, pass);
  if (!actor) return undefined;
  const { tableId, tableName, system, gameName } = tableInfo(state);
  return {
    tableId,
    seatId: actor.seatId,
    token,
    tableName,
    system,
    ...(gameName !== undefined && { gameName }),
    name: actor.name,
    gm: actor.role === 'gm',
  };
}
