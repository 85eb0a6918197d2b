import type * as z from 'zod';
import { sum } from '../arithmetic';
import type { DiceSource } from '../dice/source';
import type { Character } from './character';
import type { Visibility } from './entry';
import type { Mention } from './mention';
import type { Game, Play } from './play';

export interface Modifier {
  source: string;
  value: number;
  /** What it adds, if not the game's usual thing. */
  unit?: string;
  /** What on the sheet it came from. */
  ref?: string;
  /** The GM corrected the roll so that this does not count. */
  ignored?: true | undefined;
}

export interface Side {
  who: Mention;
  faces: number[];
  modifiers: Modifier[];
  /** Its faces and modifiers are kept from the reader. */
  concealed?: true;
  /** Though concealed, it is known to throw no dice. */
  diceless?: true;
}

/** What every game's roll has, which is what lets one form correct them all. */
export interface Roll {
  own: Side;
  /** Whoever rolled against it. */
  opposing: Side | null;
  /** The number it was measured against. Null if there is none, or it is hidden from the reader. */
  difficulty: number | null;
}

/** Something that followed from a roll, such as "Brawn 4 → 2". */
export interface Consequence {
  who: Mention;
  text: string;
  /** Stands in for `text` when the numbers are secret. Without it, the line is left out. */
  vague?: string;
}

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

export type SideName = 'own' | 'opposing';
export type RollDice = Record<SideName, DiceSource>;

/** A game's half of rolling. The table adds calls, approval, secrecy, real dice and corrections. */
export interface RollRules<G extends Game = Game> {
  choice: z.ZodType<G['choice']>;
  terms: z.ZodType<G['terms']>;
  /** What a character rolls when the GM answers for it. */
  usualChoice(play: Play<G>, character: Character<G['sheet']>, terms: G['terms']): G['choice'];
  /** A few words for what is asked, such as "a challenge". Must not give away hidden terms. */
  describe(terms: G['terms']): string;
  /** Terms with the difficulty taken out. */
  coverTerms(terms: G['terms']): G['terms'];
  /** Whether a player who is called on for this roll needs the GM to let them off. */
  compulsory?(terms: G['terms']): boolean;
  /** Refuses a roll that cannot be made, and changes nothing. */
  check(play: Play<G>, request: RollRequest<G>): void;
  /** The character on the other side, if there is one. */
  opponent?(play: Play<G>, request: RollRequest<G>): Character<G['sheet']> | undefined;
  confrontation?(play: Play<G>, request: RollRequest<G>): Confrontation<G> | undefined;
  /** Throws the dice, and changes nothing. */
  throw(play: Play<G>, request: RollRequest<G>, dice: RollDice): G['roll'];
  /** Spends what the roll uses up, however it fell. What a correction has struck out costs nothing. */
  pay?(play: Play<G>, request: RollRequest<G>, roll: G['roll']): void;
  /** The request as it would have been with another trait or skill on one side, for a correction. */
  withTrait?(play: Play<G>, request: RollRequest<G>, side: SideName, traitId: string): RollRequest<G>;
  /** The roll with its outcome worked out afresh, after a correction. */
  judge(roll: G['roll'], dice: RollDice): G['roll'];
  /** Whether `settle` would do anything, which a blind roll leaves for the GM to apply. */
  matters(roll: G['roll']): boolean;
  /** Applies what follows from how it fell. */
  settle(play: Play<G>, roll: G['roll']): Consequence[];
  /** Given a roll with a side or its difficulty concealed, takes out whatever would give that away. */
  cover(roll: G['roll']): G['roll'];
  text(roll: G['roll']): string;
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

export function modifierTotal(modifiers: readonly Modifier[]): number {
  return sum(modifiers.map(({ value, ignored }) => (ignored ? 0 : value)));
}

/** Whether something that a side claimed still counts, after any correction. */
export function counts({ modifiers }: Side, ref: string): boolean {
  return modifiers.some((modifier) => modifier.ref === ref && !modifier.ignored);
}

export function sidesOf<One extends Side>({ own, opposing }: { own: One; opposing: One | null }): One[] {
  return opposing ? [own, opposing] : [own];
}
