import type { Roll, Side } from '@offcuff/rules';
import type { Table } from '../../state/table.svelte';

/** Whether a roll is a foe's against someone in the party, for whom its success is bad news. */
export function isOnParty(table: Pick<Table, 'castMember'>, { own, opposing }: Roll): boolean {
  const inParty = (side: Side | null): boolean => table.castMember(side?.who.characterId)?.side === 'party';
  return inParty(opposing) && !inParty(own);
}

export function againstWhom(table: Pick<Table, 'castMember'>, characterId: string): string {
  return `Against ${table.castMember(characterId)?.name ?? 'something unseen'}.`;
}
