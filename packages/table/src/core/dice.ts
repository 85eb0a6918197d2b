import { hashOf, type DiceSource, type Draw, type Proof } from '@offcuff/rules';
import * as z from 'zod';
import { defineRecord, pick } from './record';

/** Every source of randomness, passed in so that deciding stays pure. */
export interface Chance {
  id(): string;
  secret(): string;
  dice: DiceSource;
  /** Without it every roll comes from `dice`, and is unchecked. */
  fairDice?: (secret: string, nonce: string) => DiceSource;
  /** The same as `hashOf`, where the platform has a quicker way. */
  hash?: (text: string) => string;
}

/** What a client sends with a command, to take part in its dice. */
export interface Fair {
  hash: string;
  nonce: string;
}

export function diceId(seatId: string): string {
  return `dice:${seatId}`;
}

/** What a seat's next public dice will come from. Everyone is sent its hash beforehand. */
export const diceSecretRecord = defineRecord({
  type: 'dice',
  schema: z.object({ id: z.string(), type: z.literal('dice'), secret: z.string(), hash: z.string() }),
  project: (dice) => pick(dice, 'hash'),
  references: ({ id }) => ({ partOf: [id.slice(diceId('').length)] }),
  undo: false,
  credential: true,
});

export type DiceSecret = z.infer<typeof diceSecretRecord.schema>;

export function newDiceSecret(seatId: string, chance: Chance): DiceSecret {
  const secret = chance.secret();
  // A hash promises a proof, and browsers raise the alarm when that promise is broken.
  return {
    id: diceId(seatId),
    type: 'dice',
    secret,
    hash: chance.fairDice ? (chance.hash ?? hashOf)(secret) : '',
  };
}

/** One command's dice: checkable where they are public and the browser took part, plain otherwise. */
export class CommandDice {
  readonly hidden: DiceSource;
  readonly open: DiceSource;
  drewAny = false;
  private readonly draws: Draw[] = [];
  private published = 0;
  private seed: Pick<Proof, 'secret' | 'nonce'> | undefined;

  constructor(chance: Chance, next: DiceSecret | undefined, fair: Fair | undefined) {
    this.hidden = {
      roll: (sides): number => {
        this.drewAny = true;
        return chance.dice.roll(sides);
      },
    };
    if (!chance.fairDice || !next || fair?.hash !== next.hash) {
      this.open = this.hidden;
      return;
    }
    this.seed = { secret: next.secret, nonce: fair.nonce };
    const checkable = chance.fairDice(next.secret, fair.nonce);
    this.open = {
      roll: (sides): number => {
        this.drewAny = true;
        const face = checkable.roll(sides);
        this.draws.push([sides, face]);
        return face;
      },
    };
  }

  get spentSecret(): boolean {
    return this.draws.length > 0;
  }

  /** The proof of the checkable dice drawn since it was last asked for. */
  takeProof(): Proof | undefined {
    const from = this.published;
    if (!this.seed || from === this.draws.length) return undefined;
    this.published = this.draws.length;
    const { secret, nonce } = this.seed;
    const proof = { secret, nonce, draws: [...this.draws] };
    return from > 0 ? { ...proof, from } : proof;
  }
}
