import { distance, isInBox, type Point } from '@offcuff/table';
import { freeCell } from './grid';
import type { Mat } from './map-state.svelte';
import type { Piece } from './pieces';

export type Move = Point & { tokenId: string };

export function movesOf(pieces: readonly Piece[], to: (piece: Piece) => Point): Move[] {
  return pieces.map((piece) => ({ ...to(piece), tokenId: piece.token.id }));
}

/** The nearest cell that is on the map. */
export function restingPlace(mat: Mat, at: Point, cells: number): Point {
  const snapped = mat.lattice.snap(mat.onSheet(at), cells);
  return isInBox(snapped, mat.sheet) ? snapped : freeCell(mat.map.grid, snapped, mat.sheet, [], cells);
}

export function freePlace(mat: Mat, near = mat.camera.centre, cells = 1, also: readonly Point[] = []): Point {
  return freeCell(mat.map.grid, near, mat.sheet, [...mat.pieces.map(({ token }) => token), ...also], cells);
}

export function carry(mat: Mat, moves: readonly Move[]): void {
  for (const move of moves) mat.carried.set(move.tokenId, move);
}

/** The tokens show at their new places at once, and go back if that is refused. */
export async function putDown(mat: Mat, moves: Move[]): Promise<void> {
  carry(mat, moves);
  const isNew = (move: Move): boolean => distance(move, mat.table.find('token', move.tokenId) ?? move) > 0;
  if (moves.some(isNew) || mat.table.unsent > 0) await mat.history.edit({ type: 'token.move', moves });
  for (const move of moves) if (mat.carried.get(move.tokenId) === move) mat.carried.delete(move.tokenId);
}

export function nudge(mat: Mat, by: Point): void {
  const moves = movesOf(mat.movable, (piece) => mat.lattice.step(mat.placeOf(piece), by));
  const [first] = moves;
  if (!first || !moves.every((move) => isInBox(move, mat.sheet))) return;
  void putDown(mat, moves);
  if (!isInBox(first, mat.camera.framing)) mat.camera.lookAt(first);
}

export function resize(mat: Mat, size: number): Promise<void> {
  const moves = movesOf(mat.movable, ({ token }) => {
    // Holding the top left corner means that growing and shrinking again ends where it began.
    const shift = mat.map.grid.kind === 'square' ? (Math.ceil(size) - Math.ceil(token.size)) / 2 : 0;
    const by = shift * mat.map.grid.size;
    return restingPlace(mat, { x: token.x + by, y: token.y + by }, size);
  });
  return mat.history.edit({ type: 'token.resize', size, moves });
}

export function duplicate(mat: Mat): Promise<void> {
  const moves: Move[] = [];
  for (const { token } of mat.movable)
    moves.push({ ...freePlace(mat, token, token.size, moves), tokenId: token.id });
  return mat.history.edit({ type: 'token.duplicate', moves });
}

export function remove(mat: Mat): Promise<void> {
  return mat.history.edit({ type: 'token.remove', tokenIds: mat.movable.map(({ token }) => token.id) });
}

export function place(mat: Mat, characterId: string, at = freePlace(mat)): Promise<void> {
  return mat.history.edit({ type: 'token.place', sceneId: mat.sceneId, characterId, ...at });
}
