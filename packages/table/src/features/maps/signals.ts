import { controls, idField, type Actor, type Viewer } from '@offcuff/rules';
import * as z from 'zod';
import type { Lookup } from '../../core/record';
import { recordsOf, type TableState } from '../../core/records';
import { characterRecord } from '../characters/record';
import { seesScene } from '../scenes/records';
import { boxSchema, pointSchema } from './fields';
import { mapId, mapRecord } from './map';
import { SceneSight } from './sight/scene-sight';
import { seesToken, tokenRecord, type Token } from './token-record';
import { movesField } from './tokens';

const inScene = { sceneId: idField() };

export const signalSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('drag'), ...inScene, moves: movesField }),
  z.object({ kind: z.literal('ping'), ...inScene, at: pointSchema }),
  z.object({ kind: z.literal('ruler'), ...inScene, ends: z.tuple([pointSchema, pointSchema]).nullable() }),
  z.object({ kind: z.literal('view'), ...inScene, box: boxSchema }),
  // `still` is how many milliseconds ago the view last moved, by which a TV chooses between two GMs' screens.
  z.object({ kind: z.literal('follow'), ...inScene, box: boxSchema, still: z.number().min(0) }),
]);

/** Something that happens on a map for a moment, and is never stored. */
export type Signal = z.infer<typeof signalSchema>;
export type HeardSignal = Signal & { seatId: string };

function mayDrag(sender: Actor, { characterId }: Token, records: Lookup): boolean {
  const character = records.find(characterRecord, characterId ?? '');
  return character ? controls(sender, character) : sender.role === 'gm';
}

/** As much of a signal as its sender may send and a viewer may see. */
export function projectSignal(
  state: TableState,
  sender: Actor,
  signal: Signal,
  viewer: Viewer,
): HeardSignal | null {
  const records = recordsOf(state);
  const { sceneId } = signal;
  if (
    !records.find(mapRecord, mapId(sceneId)) ||
    ![sender, viewer].every((one) => seesScene(sceneId, one, records))
  )
    return null;
  const { seatId } = sender;
  if (signal.kind === 'view' && sender.role !== 'gm') return null;
  if (signal.kind === 'follow' && (sender.role !== 'gm' || viewer.role !== 'spectator')) return null;
  if (signal.kind !== 'drag') return { ...signal, seatId };

  let sight: SceneSight | undefined;
  const moves = signal.moves.filter(({ tokenId, x, y }) => {
    const token = records.find(tokenRecord, tokenId);
    if (token?.sceneId !== sceneId || !mayDrag(sender, token, records)) return false;
    const lifted = { ...token, x, y };
    return (
      seesToken(token, viewer, records) &&
      seesToken(lifted, viewer, records, (watcher, map) =>
        (sight ??= new SceneSight(records, map)).shows(sight.visionOf(watcher), lifted),
      )
    );
  });
  return moves.length > 0 ? { ...signal, moves, seatId } : null;
}
