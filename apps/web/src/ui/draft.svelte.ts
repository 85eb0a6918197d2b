import type { Attempt } from '@offcuff/rules';
import { forgetDraft, recallDraft, rememberDraft } from '../browser/drafts';
import { useTable } from '../state/context';

/**
 * What has been put into a form and not yet sent. It is kept in the browser for this table and seat, so it
 * outlives the form. Make one while a component starts, and bind the fields to `value`, which must be plain JSON.
 */
export class Draft<Value> {
  value: Value;
  private readonly blank: Value;
  private readonly key: string | undefined;
  private sending: string | undefined;

  /**
   * `name` tells this form from the seat's others, so it includes the id of whatever the form is about.
   * Without one, nothing outlives the form.
   */
  constructor(name: string | undefined, blank: Value) {
    const { seated, credentials, you } = useTable();
    this.key = seated && name !== undefined ? `${credentials.tableId}:${you.seatId}:${name}` : undefined;
    this.blank = $state.snapshot<unknown>(blank) as Value;
    this.value = $state(structuredClone(this.key ? recallDraft(this.key, this.blank) : this.blank));
    $effect(() => this.keep());
  }

  get changed(): boolean {
    return JSON.stringify(this.value) !== JSON.stringify(this.blank);
  }

  discard(): void {
    this.value = structuredClone(this.blank);
    this.keep();
  }

  /** Empties the form if the request succeeds, unless more has been typed meanwhile. */
  async send<Result>(request: () => Promise<Attempt<Result>>): Promise<Attempt<Result>> {
    const sent = JSON.stringify(this.value);
    // The outbox now holds the command. If the draft were kept too, a reload would offer text that was already sent.
    this.sending = sent;
    this.keep();
    const attempt = await request();
    this.sending = undefined;
    // Nothing is stored on success, because the form may have been closed, reopened and typed in since.
    if (attempt.refusal) this.keep();
    else if (JSON.stringify(this.value) === sent) this.value = structuredClone(this.blank);
    return attempt;
  }

  private keep(): void {
    const text = JSON.stringify(this.value);
    if (!this.key) return;
    if (text === this.sending || text === JSON.stringify(this.blank)) forgetDraft(this.key);
    else rememberDraft(this.key, this.blank, this.value);
  }
}
