import type { Character, Game, Visibility } from '@offcuff/rules';
import { recall, remember } from '../../browser/storage';
import type { Table } from '../../state/table.svelte';
import type { Composition } from '../../state/ui-state.svelte';
import { type ComposerView } from '../../systems/view';

/** What the roll form adds to any game's choice and terms. */
export interface RollDetails {
  intent: string;
  termsHidden: boolean;
  visibility: Visibility;
  faces: number[] | undefined;
  opposingFaces: number[] | undefined;
}

/** The last choice is remembered for each kind of roll, because a good choice for an attack may not suit a rescue. */
function keyOf(characterId: string, terms: unknown): string {
  const { kind = '' } = terms as { kind?: string };
  return `choice:${characterId}:${kind}`;
}

type FightView<G extends Game> = Pick<Table<G>, 'game' | 'board'>;

interface Remembered<Choice> {
  fightId?: string;
  choice?: Choice;
}

export function rememberChoice(
  { characterId, terms, choice }: Composition,
  fightId: string | undefined,
): void {
  if (fightId !== undefined)
    remember(keyOf(characterId, terms), { fightId, choice } satisfies Remembered<unknown>);
}

/** Returns this character's last choice for this kind of roll in this fight, as far as it is still valid. */
export function openingChoice<G extends Game>(
  table: FightView<G>,
  character: Character<G['sheet']>,
  terms: G['terms'],
): G['choice'] {
  const { composer } = table.game;
  const { fightId, choice } = recall<Remembered<G['choice']>>(keyOf(character.id, terms), {});
  const sameFight = fightId !== undefined && fightId === composer.fightId?.(table.board, character.id);
  return composer.choice(character, terms, sameFight ? choice : undefined);
}

export function composeRoll<G extends Game>(
  table: FightView<G> & Pick<Table<G>, 'ui'>,
  character: Character<G['sheet']>,
  terms: G['terms'],
): void {
  table.ui.compose({ characterId: character.id, terms, choice: openingChoice(table, character, terms) });
}

/** New terms, with whatever they share with the earlier ones left as it was set. */
export function keepTerms<Terms>(
  { kept = [] }: Pick<ComposerView, 'kept'>,
  terms: Terms,
  earlier: unknown,
): Terms {
  const fresh = terms as object;
  const shared = Object.entries(earlier ?? {}).filter(([key]) => kept.includes(key) && key in fresh);
  return { ...terms, ...Object.fromEntries(shared) };
}
