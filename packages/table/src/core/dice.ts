import { hashOf, type DiceSource, type Draw, type Proof } from '@offcuff/rules';
import { diceId, type DiceSecret } from './table';
import type { Chance } from './context';

export interface Fair {
  hash: string;
  nonce: string;
}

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
export class DiceCup {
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
    return { ...this.seed, draws: [...this.draws], ...(from > 0 && { from }) };
  }
}
