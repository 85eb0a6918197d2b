import { counted, type Character, type Figure } from '@offcuff/rules';
import type { Point, SceneMap, Token } from '@offcuff/table';
import type { Table } from '../../state/table.svelte';
import { withoutLinks } from '../links/plain-text';
import type { Vitals } from '../../systems/view';
import { isHiddenByGm } from '../characters/secrecy';
import { latticeOf } from './grid';

/** This describes how a token is drawn. It is plain data, so that two appearances can be compared. */
export interface TokenAppearance {
  name: string;
  /** A marker has no side. */
  side: Character['side'] | null;
  /** A character's portrait, or a marker's picture. */
  portrait: string | null;
  conditions: string[];
  /** It has notes, which only the GM is sent. */
  noted: boolean;
  cells: number;
  /** The name of a CSS variable. */
  color: string;
  vitals: Vitals | undefined;
  down: boolean;
  /** The GM has hidden it. */
  hidden: boolean;
  /** It is a foe that nobody has seen yet. */
  unseen: boolean;
  toAct: boolean;
}

/** A token, with what its character's sheet says just now. */
export interface MapPiece {
  token: Token;
  member: Character | Figure | undefined;
  appearance: TokenAppearance;
  /** This person can move it. */
  own: boolean;
}

function colorOf(table: Table, member: MapPiece['member']): string {
  if (!member) return '--muted';
  if (member.side === 'foe') return '--foe';
  return `--seat-${table.find('seat', table.character(member.id)?.ownerId)?.color ?? 0}`;
}

/** Large tokens come first, so that small ones lie on top, and props lie under everyone. */
export function piecesOn(table: Table, sceneId: string): MapPiece[] {
  const toAct = table.game.tokens.toAct(table);
  return table
    .inScene('token', sceneId)
    .sort(
      (left, right) =>
        Number(left.picture === null) - Number(right.picture === null) ||
        right.size - left.size ||
        left.since - right.since ||
        left.id.localeCompare(right.id),
    )
    .map((token) => {
      const member = table.castMember(token.characterId);
      const sheet = member?.type === 'character' ? member : undefined;
      const appearance: TokenAppearance = {
        name: member?.name ?? withoutLinks(token.label),
        side: member?.side ?? null,
        portrait: member?.portrait ?? token.picture,
        conditions: member?.conditions.map(({ name }) => name) ?? [],
        noted: token.gmNotes !== '',
        cells: token.size,
        color: colorOf(table, member),
        vitals: sheet && table.game.tokens.vitals(table, sheet),
        down: member !== undefined && table.isDown(member),
        hidden: sheet ? isHiddenByGm(sheet) : token.hidden,
        unseen: sheet?.unseen !== undefined,
        toAct: toAct.includes(member?.id ?? ''),
      };
      return { token, member, appearance, own: sheet ? table.controls(sheet) : table.isGm };
    });
}

/** What a token shows, as words. */
export function conditionOf(
  { game }: Table,
  { vitals, down, conditions, hidden, unseen, toAct }: TokenAppearance,
): string {
  return [
    vitals && `${vitals.taken ?? vitals.left} of ${vitals.of} ${vitals.what}`,
    down && game.down,
    ...conditions,
    hidden ? 'Hidden' : unseen && 'Not seen yet',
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

const UNITS = {
  square: ['square', 'squares'],
  'pointy-hex': ['hex', 'hexes'],
  'flat-hex': ['hex', 'hexes'],
  none: ['pace', 'paces'],
} as const;

export function lengthOf({ grid }: SceneMap, [from, to]: [Point, Point]): string {
  const [one, many] = UNITS[grid.kind];
  return counted(latticeOf(grid).cellsBetween(from, to), one, many);
}
