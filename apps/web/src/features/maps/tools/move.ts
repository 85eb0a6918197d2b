import { clamp } from '@offcuff/rules';
import { boxAround, cornersOf, isInBox, rounded, type Point } from '@offcuff/table';
import type { MapState } from '../map-state.svelte';
import type { MapPiece } from '../pieces';
import { placeAt, placingAt } from '../placing';
import { doorAt, tapDoor } from '../sight/doors';
import { retarget } from '../targeting';
import { carry, movesOf, putDown, restingPlace, type TokenMove } from '../token-edits';
import type { Drag } from './tool-state.svelte';
import { type Press, type Tool } from './tool';

function dragTokens(mapState: MapState, grabbed: MapPiece, { at: from, free }: Press): Drag {
  if (!mapState.selectedIds.has(grabbed.token.id)) mapState.select([grabbed]);
  const { sceneId, signaller, movable } = mapState;
  const homes = new Map(movable.map((piece) => [piece, mapState.placeOf(piece)]));
  const group = boxAround([...homes.values()], mapState.map.grid.size / 4);
  let pointer = from;

  const shifted = (piece: MapPiece): Point => {
    const { x, y } = homes.get(piece) ?? piece.token;
    // A group of tokens stops at the map's edge as a whole, so that it keeps its formation.
    const across = clamp(pointer.x - from.x, -group.x, mapState.map.width - group.x - group.width);
    const down = clamp(pointer.y - from.y, -group.y, mapState.map.height - group.y - group.height);
    return rounded({ x: x + across, y: y + down });
  };
  const showAtHome = (): void =>
    signaller.send({
      kind: 'drag',
      sceneId,
      moves: movesOf(movable, ({ token }) => {
        const { x, y } = mapState.table.find('token', token.id) ?? token;
        return { x, y };
      }),
    });
  const finish = (moves: TokenMove[]): void => {
    signaller.send({ kind: 'drag', sceneId, moves });
    void putDown(mapState, moves, true).then((moved) => moved || showAtHome());
  };
  return {
    move(to): void {
      pointer = to;
      const moves = movesOf(movable, shifted);
      carry(mapState, moves);
      signaller.hold({ kind: 'drag', sceneId, moves });
    },
    end: () =>
      finish(
        movesOf(movable, (piece) =>
          free ? shifted(piece) : restingPlace(mapState, shifted(piece), piece.token.size),
        ),
      ),
    cancel(): void {
      showAtHome();
      mapState.carried.clear();
    },
  };
}

function dragBox(mapState: MapState, { at: from, adding }: Press): Drag {
  const kept = adding ? mapState.selection : [];
  const finish = (): void => (mapState.toolState.sketch = undefined);
  return {
    move(to): void {
      const box = boxAround([from, to]);
      mapState.toolState.sketch = { outline: cornersOf(from, to) };
      mapState.select([...kept, ...mapState.pieces.filter(({ token, own }) => own && isInBox(token, box))]);
    },
    end: finish,
    cancel: finish,
  };
}

export const move: Tool = {
  hint: '',
  tap(mapState, { at, adding, long = false }) {
    const door = mapState.toolState.placing ? undefined : doorAt(mapState, at);
    if (door) {
      tapDoor(mapState, door, adding || long);
      return;
    }
    const placing = placingAt(mapState, at);
    if (placing) {
      void placeAt(mapState, placing, at);
      return;
    }
    const piece = mapState.pieceAt(at);
    if (piece && adding) mapState.toggle(piece);
    else mapState.select(piece ? [piece] : []);
    if (piece) retarget(mapState.table, piece);
  },
  drag(mapState, press) {
    const piece = mapState.pieceAt(press.at);
    if (piece?.own) return dragTokens(mapState, piece, press);
    return press.adding ? dragBox(mapState, press) : undefined;
  },
};

/** This tool does what Shift does in the move tool, for devices with no keyboard. */
export const select: Tool = {
  hint: 'Tap tokens, or drag a box around them. Then drag one to move them all.',
  tap: (mapState, press) => move.tap?.(mapState, { ...press, adding: true }),
  drag: (mapState, press) => move.drag?.(mapState, { ...press, adding: true }),
};
