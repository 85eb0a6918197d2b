import type { Sent } from '@offcuff/client';
import type { Obstacle } from '@offcuff/rules';
import { Action } from '../../ui/action.svelte';

/** An undo or a correction, which may be refused with an offer to take back later actions too. */
export class Revising {
  inTheWay = $state.raw<Obstacle[]>();
  private readonly action = new Action();

  constructor(inTheWay?: Obstacle[]) {
    this.inTheWay = inTheWay;
  }

  get problem(): string {
    return this.inTheWay ? '' : this.action.problem;
  }

  /** Sends the request, agreeing to undo the later actions that are listed. Resolves to whether it succeeded. */
  async send(request: (also: number[]) => Promise<Sent>): Promise<boolean> {
    const done = await this.action.run(async () => {
      const sent = await request(this.inTheWay?.map(({ seq }) => seq) ?? []);
      this.inTheWay = sent.refusal?.inTheWay;
      return sent;
    });
    return done !== undefined;
  }
}
