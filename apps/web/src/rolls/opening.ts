import type { Character, Game } from '@offcuff/rules';
import { recall, remember } from '../browser/shelf';
import type { Table } from '../table/table.svelte';

export function rememberChoice(characterId: string, choice: unknown): void {
  remember(`choice:${characterId}`, choice);
}

/** What the composer opens with: this character's last choice, as far as it still stands. */
export function openingChoice<G extends Game>(
  { game }: Pick<Table<G>, 'game'>,
  character: Character<G['sheet']>,
  terms: G['terms'],
): G['choice'] {
  return game.composer.choice(
    character,
    terms,
    recall<G['choice'] | undefined>(`choice:${character.id}`, undefined),
  );
}

export function composeRoll<G extends Game>(
  table: Pick<Table<G>, 'game' | 'desk'>,
  character: Character<G['sheet']>,
  terms: G['terms'],
): void {
  table.desk.compose({ characterId: character.id, terms, choice: openingChoice(table, character, terms) });
}
