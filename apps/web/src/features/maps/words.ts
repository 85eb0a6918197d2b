import type { Point, SceneMap } from '@offcuff/table';
import type { Table } from '../../state/table.svelte';
import type { TokenAppearance } from './pieces';

/** What a token shows, as words. */
export function conditionOf({ game }: Table, { vitals, down, hidden, toAct }: TokenAppearance): string {
  return [
    vitals && `${vitals.left} of ${vitals.of} ${vitals.what}`,
    down && game.down,
    hidden && 'Hidden',
    toAct && 'To act',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Counted from the map's top left corner. */
export function whereabouts({ grid: { kind, size } }: SceneMap, { x, y }: Point): string {
  const interlocked = (size * Math.sqrt(3)) / 2;
  const count = (at: number, step: number): number => Math.floor(at / step + 1e-6) + 1;
  return `column ${count(x, kind === 'flat-hex' ? interlocked : size)}, row ${count(y, kind === 'pointy-hex' ? interlocked : size)}`;
}
