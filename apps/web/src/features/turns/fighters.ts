import { isPresent, type Character, type Game } from '@offcuff/rules';
import type { Table } from '../../state/table.svelte';

export function ableToFight<G extends Game>({
  characters,
  game,
}: Pick<Table<G>, 'characters' | 'game'>): Character<G['sheet']>[] {
  return characters.filter((one) => isPresent(one) && !game.isDown(one));
}

export function fighterChoices(fighters: readonly Character[]): [id: string, label: string][] {
  return fighters.map(({ id, name, hidden }) => [id, hidden ? `${name} (hidden)` : name]);
}
