import { byId, type Character, type Figure } from '@offcuff/rules';
import { keepTerms, openingChoice } from '../rolls/composition';
import type { Table } from '../../state/table.svelte';
import type { MapPiece } from './pieces';

/** Lists this person's characters who could roll against a token: whoever has the turn, or else all on the other side. */
export function attackersOf(table: Table, { member, appearance }: MapPiece): Character[] {
  if (!member || appearance.down || member.status !== 'active') return [];
  const able = table.playable.filter(
    (one) =>
      one.id !== member.id &&
      !table.isDown(one) &&
      table.game.tokens.aim(table, one.id, member.id) !== undefined &&
      (!table.isGm || (one.side !== member.side && table.plays(one))),
  );
  const toAct = table.game.tokens.toAct(table);
  const up = able.filter(({ id }) => toAct.includes(id));
  return up.length > 0 ? up : able;
}

/** Lists the opponents that one of this person's own tokens could roll against. */
export function targetsOf(
  table: Table,
  attackerId: string,
  pieces: readonly MapPiece[],
): (Character | Figure)[] {
  const { side } = table.castMember(attackerId) ?? {};
  return pieces.flatMap((piece) =>
    piece.member?.side !== side && byId(attackersOf(table, piece), attackerId) ? (piece.member ?? []) : [],
  );
}

/** Opens the composer against a target, keeping whatever has been chosen in it so far. */
export function aimAt(table: Table, attacker: Character, targetId: string): void {
  const { ui } = table;
  const aim = table.game.tokens.aim(table, attacker.id, targetId);
  if (!aim) return;
  const { terms, problem } = aim;
  ui.problem = problem ?? '';
  if (problem) return;
  const open = ui.composing?.characterId === attacker.id ? ui.composing : undefined;
  ui.compose({
    characterId: attacker.id,
    terms: keepTerms(table.game.composer, terms, open?.terms),
    choice: open?.choice ?? openingChoice(table, attacker, terms),
  });
}

/** While a roll is being put together, picking a token makes it the target. */
export function retarget(table: Table, piece: MapPiece): void {
  const attacker = table.character(table.ui.composing?.characterId);
  if (attacker && piece.member && piece.member.side !== attacker.side)
    aimAt(table, attacker, piece.member.id);
}
