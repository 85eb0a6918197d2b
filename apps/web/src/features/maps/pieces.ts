import type { Character, Figure } from '@offcuff/rules';
import type { Point, SceneMap, Token } from '@offcuff/table';
import type { Table } from '../../state/table.svelte';
import type { Vitals } from '../../systems/view';

/** This describes how a token is drawn. It is plain data, so that two appearances can be compared. */
export interface TokenAppearance {
  name: string;
  portrait: string | null;
  /** The name of a CSS variable. */
  color: string;
  vitals: Vitals | undefined;
  down: boolean;
  hidden: boolean;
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

/** Large tokens come first, so that small ones lie on top. */
export function piecesOn(table: Table, sceneId: string): MapPiece[] {
  const toAct = table.game.tokens.toAct(table);
  return table
    .inScene('token', sceneId)
    .sort(
      (left, right) => right.size - left.size || left.since - right.since || left.id.localeCompare(right.id),
    )
    .map((token) => {
      const member = table.castMember(token.characterId);
      const sheet = member?.type === 'character' ? member : undefined;
      const appearance: TokenAppearance = {
        name: member?.name ?? token.label,
        portrait: member?.portrait ?? null,
        color: colorOf(table, member),
        vitals: sheet && table.game.tokens.vitals(table, sheet),
        down: member !== undefined && table.isDown(member),
        hidden: sheet?.hidden ?? token.hidden,
        toAct: toAct.includes(member?.id ?? ''),
      };
      return { token, member, appearance, own: sheet ? table.controls(sheet) : table.isGm };
    });
}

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
