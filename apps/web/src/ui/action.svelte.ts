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
