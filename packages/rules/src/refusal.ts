export type RefusalCode =
  | 'invalid'
  | 'unauthorized'
  | 'forbidden'
  | 'not-found'
  | 'id-reused'
  | 'against-the-rules'
  | 'limit'
  | 'rate-limited'
  | 'unavailable'
  | 'internal';

/** A later action that rests on the one being undone or corrected. */
export interface Obstacle {
  seq: number;
  text: string;
}

/** Why something was not done, written for the person who asked. */
export interface Refusal {
  code: RefusalCode;
  message: string;
  /** What could be taken back too, by sending the command again with their `seq`s as `also`. */
  inTheWay?: Obstacle[];
}

export type Attempt<Value> = { value: Value; refusal?: never } | { refusal: Refusal; value?: never };

/** Thrown so that a rule can stop anywhere. `attempt` turns it back into a value. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export function refuse(message: string, code: RefusalCode = 'against-the-rules'): never {
  throw new Refused({ code, message });
}

export function attempt<Value>(work: () => Value): Attempt<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}
