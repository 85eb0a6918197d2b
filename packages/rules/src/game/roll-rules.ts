import type * as z from 'zod';
import type { DiceSource } from '../dice/source';
import type { Character } from './character';
import type { Game } from './game';
import type { Outcome } from './outcome';
import type { Play } from './play';
import type { Consequence, SideName } from './roll';
import type { Confrontation, RollCall, RollRequest } from './roll-request';
import type { Upgrade } from './upgrade';

export type RollDice = Record<SideName, DiceSource>;

/** A game's half of rolling. The table adds calls, approval, secrecy, real dice and corrections. */
export interface RollRules<G extends Game = Game> {
  choice: z.ZodType<G['choice']>;
  terms: z.ZodType<G['terms']>;
  roll: z.ZodType<G['roll']>;
  /** Each turns a roll of one stored version into the next. */
  upgrades?: readonly Upgrade[];
  /** What a character rolls when the GM answers for it. */
  usualChoice(play: Play<G>, character: Character<G['sheet']>, terms: G['terms']): G['choice'];
  /** A few words for what is asked, such as "a challenge". Must not give away hidden terms. */
  describe(terms: G['terms']): string;
  /** Terms with the difficulty taken out. */
  coverTerms(terms: G['terms']): G['terms'];
  /** Puts into the terms of a roll that will wait for someone whatever `describe` and `coverTerms` need of its choice. */
  completeCall?(play: Play<G>, call: RollCall<G>): Pick<RollCall<G>, 'choice' | 'terms'>;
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
  judge(roll: G['roll'], dice: RollDice, play: Play<G>): G['roll'];
  /** Whether `settle` would do anything, which a blind roll leaves for the GM to apply. */
  matters(roll: G['roll']): boolean;
  /** Applies what follows from how it fell. */
  settle(play: Play<G>, roll: G['roll']): Consequence[];
  /** Given a roll with a side or its difficulty concealed, takes out whatever would give that away. */
  cover(roll: G['roll']): G['roll'];
  text(roll: G['roll']): string;
  /** Set where outcomes have ids. Its entry then has this as its `outcome`. */
  outcomeId?(roll: G['roll']): string;
  /** How a roll went, for a recap, unless it is routine. It may be a covered one. A `striking` result counts for more. */
  highlight?(roll: G['roll']): { outcome: Outcome; striking: boolean } | undefined;
}
