import type { Character, Game } from '@offcuff/rules';
import { recall, remember } from '../browser/shelf';
import type { Composition } from '../systems/view';
import type { Table } from '../table/table.svelte';

/** What served for an attack says nothing about a rescue, so each kind of roll has its own memory. */
function keyOf(characterId: string, terms: unknown): string {
  const { kind = '' } = terms as { kind?: string };
  return `choice:${characterId}:${kind}`;
}

export function rememberChoice({ characterId, terms, choice }: Composition): void {
  remember(keyOf(characterId, terms), choice);
}

/** What the composer opens with: this character's last choice for such a roll, as far as it still stands. */
export function openingChoice<G extends Game>(
  { game }: Pick<Table<G>, 'game'>,
  character: Character<G['sheet']>,
  terms: G['terms'],
): G['choice'] {
  return game.composer.choice(
    character,
    terms,
    recall<G['choice'] | undefined>(keyOf(character.id, terms), undefined),
  );
}

export function composeRoll<G extends Game>(
  table: Pick<Table<G>, 'game' | 'desk'>,
  character: Character<G['sheet']>,
  terms: G['terms'],
): void {
  table.desk.compose({ characterId: character.id, terms, choice: openingChoice(table, character, terms) });
}
