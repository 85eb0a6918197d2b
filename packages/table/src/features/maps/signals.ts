import { controls, idField, type Actor, type Viewer } from '@offcuff/rules';
import * as z from 'zod';
import type { Look } from '../../core/record';
import type { TableState } from '../../core/table';
import { boxSchema, pointSchema } from './fields';
import { isInSight } from './visibility';
import { mapId, type Token } from './records';
import { movesField } from './tokens';

const onMap = { sceneId: idField() };

export const signalSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('drag'), ...onMap, moves: movesField }),
  z.object({ kind: z.literal('ping'), ...onMap, at: pointSchema }),
  z.object({ kind: z.literal('ruler'), ...onMap, ends: z.tuple([pointSchema, pointSchema]).nullable() }),
  z.object({ kind: z.literal('view'), ...onMap, box: boxSchema }),
]);

/** Something that happens on a map for a moment, and is never stored. */
export type Signal = z.infer<typeof signalSchema>;
export type HeardSignal = Signal & { seatId: string };

function mayDrag(sender: Actor, { characterId }: Token, look: Look): boolean {
  const character = look(characterId ?? '');
  return character?.type === 'character' ? controls(sender, character) : sender.role === 'gm';
}

/** As much of a signal as its sender may send and a viewer may see. */
export function projectSignal(
  { records }: TableState,
  sender: Actor,
  signal: Signal,
  viewer: Viewer,
): HeardSignal | null {
  const look: Look = (id) => records.get(id);
  const map = look(mapId(signal.sceneId));
  if (map?.type !== 'map' || !isInSight(map, sender, look) || !isInSight(map, viewer, look)) return null;
  const { seatId } = sender;
  if (signal.kind === 'view' && sender.role !== 'gm') return null;
  if (signal.kind !== 'drag') return { ...signal, seatId };

  const moves = signal.moves.filter(({ tokenId, x, y }) => {
    const token = look(tokenId);
    if (token?.type !== 'token' || token.sceneId !== signal.sceneId || !mayDrag(sender, token, look))
      return false;
    return isInSight(token, viewer, look) && isInSight({ ...token, x, y }, viewer, look);
  });
  return moves.length > 0 ? { ...signal, moves, seatId } : null;
}
