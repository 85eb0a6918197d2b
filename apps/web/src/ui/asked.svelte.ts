/**
 * What a control has asked its owner to change to. It shows until the owner has answered, and then the owner's
 * value shows again, so a refused change does not look saved.
 */
export class Asked<Value> {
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
