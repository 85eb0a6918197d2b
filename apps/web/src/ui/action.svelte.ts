import type { Attempt } from '@offcuff/rules';
import { noteRequest } from './double-tap';

/** Tracks one control's request: whether it is under way, and why it was last refused. */
export class Action {
  busy = $state(false);
  problem = $state('');

  /** `about` returns the control's inputs as plain JSON. When they change, the last refusal is cleared. */
  constructor(about?: () => unknown) {
    if (!about) return;
    const situation = $derived(JSON.stringify([about()]));
    $effect(() => {
      if (situation) this.problem = '';
    });
  }

  /** Resolves to nothing if it was refused, or if the last one is still under way. */
  async run<Value>(request: () => Promise<Attempt<Value>>): Promise<Value | undefined> {
    noteRequest();
    if (this.busy) return undefined;
    this.busy = true;
    this.problem = '';
    const { value, refusal } = await request();
    this.busy = false;
    this.problem = refusal?.message ?? '';
    return value;
  }
}

/**
 * What a control has asked its owner to change to. It shows until the owner has answered, and then the owner's
 * value shows again, so a refused change does not look saved.
 */
export class PendingValue<Value> {
  private waiting = $state.raw<{ value: Value }>();

  or(settled: Value): Value {
    return this.waiting ? this.waiting.value : settled;
  }

  async change(value: Value, ask: (value: Value) => unknown): Promise<void> {
    const waiting = { value };
    this.waiting = waiting;
    await ask(value);
    if (this.waiting === waiting) this.waiting = undefined;
  }
}
