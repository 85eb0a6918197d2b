import { clamp } from '@offcuff/rules';
import { boxAround, isInBox, type Point } from '@offcuff/table';
import { cornersOf } from '../marks';
import type { Mat } from '../map-state.svelte';
import type { Piece } from '../pieces';
import { retarget } from '../targeting';
import { carry, movesOf, putDown, restingPlace, type Move } from '../token-edits';
import { rounded, type Drag, type Press, type Tool } from './tool';

function dragTokens(mat: Mat, grabbed: Piece, { at: from, free }: Press): Drag {
  if (!mat.selectedIds.has(grabbed.token.id)) mat.select([grabbed]);
  const { sceneId, signaller, movable } = mat;
  const homes = new Map(movable.map((piece) => [piece, mat.placeOf(piece)]));
  const group = boxAround([...homes.values()], mat.map.grid.size / 4);
  let pointer = from;

  const shifted = (piece: Piece): Point => {
    const { x, y } = homes.get(piece) ?? piece.token;
    // A group stops at the edge in formation.
    const across = clamp(pointer.x - from.x, -group.x, mat.map.width - group.x - group.width);
    const down = clamp(pointer.y - from.y, -group.y, mat.map.height - group.y - group.height);
    return rounded({ x: x + across, y: y + down });
  };
  const finish = (moves: Move[]): void => {
    signaller.send({ kind: 'drag', sceneId, moves });
    void putDown(mat, moves);
  };
  return {
    move(to): void {
      pointer = to;
      const moves = movesOf(movable, shifted);
      carry(mat, moves);
      signaller.hold({ kind: 'drag', sceneId, moves });
    },
    end: () =>
      finish(
        movesOf(movable, (piece) =>
          free ? shifted(piece) : restingPlace(mat, shifted(piece), piece.token.size),
        ),
      ),
    cancel(): void {
      signaller.send({ kind: 'drag', sceneId, moves: movesOf(movable, ({ token: { x, y } }) => ({ x, y })) });
      for (const { token } of movable) mat.carried.delete(token.id);
    },
  };
}

function dragBox(mat: Mat, { at: from, adding }: Press): Drag {
  const kept = adding ? mat.selection : [];
  const finish = (): void => (mat.kit.sketch = undefined);
  return {
    move(to): void {
      const box = boxAround([from, to]);
      mat.kit.sketch = { outline: cornersOf(from, to) };
      mat.select([...kept, ...mat.pieces.filter(({ token, own }) => own && isInBox(token, box))]);
    },
    end: finish,
    cancel: finish,
  };
}

export const move: Tool = {
  hint: '',
  tap(mat, { at, adding }) {
    const piece = mat.pieceAt(at);
    if (piece && adding) mat.toggle(piece);
    else mat.select(piece ? [piece] : []);
    if (piece) retarget(mat.table, piece);
  },
  drag(mat, press) {
    const piece = mat.pieceAt(press.at);
    if (piece?.own) return dragTokens(mat, piece, press);
    return press.adding ? dragBox(mat, press) : undefined;
  },
};

/** What Shift does in the move tool, for those with no Shift key. */
export const select: Tool = {
  hint: 'Tap tokens, or drag a box around them. Then drag one to move them all.',
  tap: (mat, press) => move.tap?.(mat, { ...press, adding: true }),
  drag: (mat, press) => move.drag?.(mat, { ...press, adding: true }),
};
