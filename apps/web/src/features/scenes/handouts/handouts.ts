import type { SeenOf } from '@offcuff/table';
import type { Table } from '../../../state/table.svelte';

export type Handout = SeenOf<'card' | 'handout'>;

/** The handouts that this person can read, from any scene. For the GM, those that have been handed out. */
export function handoutsOf(table: Table): Handout[] {
  const { isGm, record } = table;
  const cards = table
    .all('card')
    .filter(
      ({ kind, hidden, keptBy, sceneId, pinned }) =>
        kind === 'handout' &&
        !hidden &&
        (!isGm || pinned === true || keptBy !== undefined || sceneId === record.shownSceneId),
    );
  return [...cards, ...table.all('handout')];
}

/** A card on the stage, or what is kept of a handout once its scene has gone by. */
export function readable(table: Table, cardId: string | undefined): Handout | undefined {
  return table.find('card', cardId) ?? table.find('handout', cardId);
}
