import { distance, isInBox, type Point } from '@offcuff/table';
import { freeCell, freeCells } from './grid';
import type { MapState } from './map-state.svelte';
import type { MapPiece } from './pieces';

export type TokenMove = Point & { tokenId: string };

export function movesOf(pieces: readonly MapPiece[], to: (piece: MapPiece) => Point): TokenMove[] {
  return pieces.map((piece) => ({ ...to(piece), tokenId: piece.token.id }));
}

/** The nearest cell that is on the map. */
export function restingPlace(mapState: MapState, at: Point, cells: number): Point {
  const snapped = mapState.lattice.snap(mapState.onMap(at), cells);
  return isInBox(snapped, mapState.bounds)
    ? snapped
    : freeCell(mapState.map.grid, snapped, mapState.bounds, [], cells);
}

/** Whether no wall, window or door that this person knows of lies between two places. */
export function isInSameRoom({ sight }: MapState, one: Point, other: Point): boolean {
  const { barriers } = sight.layout;
  const path = { from: barriers.standpoint(one), to: barriers.standpoint(other) };
  return distance(one, other) === 0 || !barriers.crosses(path, ({ kind }) => kind !== 'furniture');
}

export function carry(mapState: MapState, moves: readonly TokenMove[]): void {
  for (const move of moves) mapState.carried.set(move.tokenId, move);
}

/** With `around`, tokens may go round corners. Resolves to false if the move is refused. */
export async function putDown(mapState: MapState, moves: TokenMove[], around = false): Promise<boolean> {
  mapState.carried.clear();
  const isNew = (move: TokenMove): boolean =>
    distance(move, mapState.table.find('token', move.tokenId) ?? move) > 0;
  if (!moves.some(isNew)) return true;
  const { refusal } = await mapState.history.send({ type: 'token.move', moves, ...(around && { around }) });
  if (refusal) mapState.table.ui.problem = refusal.message;
  return !refusal;
}

export function nudge(mapState: MapState, by: Point): void {
  const moves = movesOf(mapState.movable, (piece) => mapState.lattice.step(mapState.placeOf(piece), by));
  const [first] = moves;
  if (!first || !moves.every((move) => isInBox(move, mapState.bounds))) return;
  void putDown(mapState, moves);
  if (!isInBox(first, mapState.camera.framing)) mapState.camera.lookAt(first);
}

export function resize(mapState: MapState, size: number): Promise<void> {
  const moves = movesOf(mapState.movable, ({ token }) => {
    // Holding the top left corner means that growing and shrinking again ends where it began.
    const shift = mapState.map.grid.kind === 'square' ? (Math.ceil(size) - Math.ceil(token.size)) / 2 : 0;
    const by = shift * mapState.map.grid.size;
    return restingPlace(mapState, { x: token.x + by, y: token.y + by }, size);
  });
  return mapState.history.edit({ type: 'token.resize', size, moves });
}

export function duplicate(mapState: MapState): Promise<void> {
  const moves: TokenMove[] = [];
  for (const { token } of mapState.movable) {
    const taken = [...mapState.pieces.map((piece) => piece.token), ...moves];
    const [at = { x: token.x, y: token.y }] = freeCells(mapState.map.grid, token, mapState.bounds, {
      taken,
      cells: token.size,
      fits: (cell) => isInSameRoom(mapState, token, cell),
    });
    moves.push({ ...at, tokenId: token.id });
  }
  return mapState.history.edit({ type: 'token.duplicate', moves });
}

export function remove(mapState: MapState): Promise<void> {
  for (const { member } of mapState.movable) if (member) mapState.stopOffering(member.side);
  return mapState.history.edit({
    type: 'token.remove',
    tokenIds: mapState.movable.map(({ token }) => token.id),
  });
}
