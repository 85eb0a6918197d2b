import type { Attempt } from '@offcuff/rules';

/** One control's request: whether it is under way, and why it was last refused. */
export class Action {
  busy = $state(false);
  problem = $state('');

  /** Resolves to nothing if it was refused, or if the last one is still under way. */
  async run<Value>(request: () => Promise<Attempt<Value>>): Promise<Value | undefined> {
    if (this.busy) return undefined;
    this.busy = true;
    this.problem = '';
    const { value, refusal } = await request();
    this.busy = false;
    this.problem = refusal?.message ?? '';
    return value;
  }
}
