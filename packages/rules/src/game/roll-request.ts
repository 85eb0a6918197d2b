import type { Visibility } from './entry';
import type { Game } from './game';
import type { Modifier } from './roll';

export interface RollRequest<G extends Game = Game> {
  characterId: string;
  /** What the roller brings: traits, skills, extras. */
  choice: G['choice'];
  /** What the roll is up against. */
  terms: G['terms'];
  termsHidden: boolean;
  visibility: Visibility;
  /** "Trying to …" */
  intent: string;
  /** The GM or the rules asked for it, so it need not wait for the character's turn. */
  called?: boolean | undefined;
  /** Read off real dice. */
  faces?: number[] | undefined;
  opposingFaces?: number[] | undefined;
  /** What the opponent brings, if they had to be asked. */
  defence?: G['choice'];
}

/** What is put to an opponent who must declare before the dice are thrown. */
export interface Confrontation<G extends Game = Game> {
  characterId: string;
  /** The roll from their side. */
  terms: G['terms'];
  /** What they know of the roller's choice. */
  declared: Modifier[];
}

export interface RollCall<G extends Game = Game> extends Omit<
  RollRequest<G>,
  'choice' | 'faces' | 'opposingFaces' | 'defence'
> {
  /** What the composer opens with. */
  choice: G['choice'] | null;
}

/** A roll that the rules call for, in the open unless the character is hidden. */
export function routineCall<Terms>(
  characterId: string,
  terms: Terms,
): Omit<RollCall, 'terms' | 'choice'> & { terms: Terms; choice: null } {
  return {
    characterId,
    terms,
    choice: null,
    termsHidden: false,
    visibility: 'public',
    intent: '',
    called: true,
  };
}
