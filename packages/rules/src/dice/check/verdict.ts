export type Fault =
  /** The secret is not one whose hash was published beforehand, or it was used before. */
  | 'secret'
  /** The nonce is not the one that this browser sent. */
  | 'nonce'
  /** The draws do not follow from the secret and the nonce, or some were passed over. */
  | 'draws'
  /** The card does not show the draws. */
  | 'faces'
  /** A formula's total does not follow from its dice. */
  | 'total'
  /** A roll that should have a proof has none. */
  | 'withheld'
  /** The dice or the proof were changed after this browser saw them. */
  | 'rewritten';

/** `partly`: the card also has dice that the proof does not cover. */
export type Check =
  /** `seatId` is whose secret and nonce were used. `ownNonce`: this very client chose the nonce. */
  | { verdict: 'checked'; seatId: string; ownNonce: boolean; partly: boolean }
  /** The faces follow from the proof, but this client was not there to hold the hash beforehand. */
  | { verdict: 'recomputed'; partly: boolean }
  | { verdict: 'mismatch'; fault: Fault }
  | { verdict: 'unchecked'; because: 'hidden' | 'typed' | 'no-proof' };
