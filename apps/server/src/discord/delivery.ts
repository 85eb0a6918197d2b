import { hashOf } from '@offcuff/rules';
import { discordMessages, discordNote, discordUsername, isGmSeat, recordsOf } from '@offcuff/table';
import type { Clock } from '../clock';
import type { DiscordStore, Progress, SavedWebhook } from '../store/discord';
import type { LiveTable } from '../tables/live-table';
import { Drafter, momentOf, type Draft } from './drafts';
import { Trouble, type Webhook } from './webhook';

/** It is renewed before each request, and is far longer than one may take. */
export const LEASE = 60_000;
const RETRY = { first: 5_000, longest: 600_000 };
/** Trouble that may pass by itself is logged for the GM only once it has failed this many runs in a row. */
const FAILURES_TO_TELL = 4;

/** The run must end here, through nobody's fault. The next one takes up what is left. */
class Interrupted extends Error {}

interface Parts {
  store: DiscordStore;
  clock: Clock;
  webhook: Webhook;
  closing: AbortSignal;
}

/** One run under a lease: it makes the channel match the next stretch of a table's log, and moves the cursor. */
export class Delivery {
  private username: string | undefined;
  /** What became of the last request. It is undefined until one has been made. */
  private trouble: Trouble | null | undefined;

  constructor(
    private readonly table: LiveTable,
    private readonly saved: SavedWebhook & { lease: string },
    private readonly parts: Parts,
  ) {}

  async run(): Promise<void> {
    const { store, clock } = this.parts;
    const moment = await this.table.fresh(() => momentOf(this.table));
    // Asked after the moment is taken, so that nothing from after a GM's leaving can reach their channel.
    const { seatId } = this.saved;
    if (seatId !== null && !isGmSeat(recordsOf(this.table.state), seatId)) {
      this.trouble = new Trouble('Whoever connected the webhook is no longer a GM at this table.', 'stop');
      return this.finish({});
    }
    const drafter = new Drafter(store, this.table, moment, this.saved);
    this.username = discordUsername(moment.record.name);
    try {
      for (const draft of await drafter.drafts(clock.now())) await this.deliver(draft);
    } catch (error) {
      if (!(error instanceof Trouble || error instanceof Interrupted)) throw error;
      return this.finish({});
    }
    return this.finish(drafter.progress);
  }

  /** Saves after every request, so that a crash can repeat one message at most. */
  private async deliver({ subjects, messages, text }: Draft): Promise<void> {
    const { store, webhook } = this.parts;
    const contents = discordMessages(text);
    const save = async (): Promise<void> => {
      if (subjects.length > 0) await store.savePost(this.saved, { subjects, messages });
    };
    for (const [index, content] of contents.entries()) {
      const hash = hashOf(content);
      if (messages[index]?.hash === hash) continue;
      let id = messages[index]?.id ?? null;
      await this.request(async () => {
        if (id === null) id = await webhook.send(content, this.username);
        else await webhook.edit(id, content);
      });
      messages[index] = { id, hash };
      await save();
    }
    while (messages.length > contents.length) {
      const id = messages.pop()?.id;
      if (id) await this.request(() => webhook.delete(id));
      await save();
    }
  }

  private async request(make: () => Promise<void>): Promise<void> {
    const { clock, webhook, closing } = this.parts;
    if (closing.aborted || clock.now() < webhook.notBefore) throw new Interrupted();
    if (!(await this.advance({ dueAt: new Date(clock.now() + LEASE) }))) throw new Interrupted();
    try {
      await make();
      this.trouble ??= null;
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.trouble = error;
      if (error.remedy !== 'skip') throw error;
    }
  }

  private async finish(progress: Progress): Promise<void> {
    const { trouble, saved } = this;
    const { clock, webhook } = this.parts;
    const failures = trouble?.remedy === 'retry' ? saved.failures + 1 : 0;
    const rest = failures && Math.min(RETRY.first * 2 ** (failures - 1), RETRY.longest);
    const held = await this.advance({
      ...progress,
      ...(trouble !== undefined && { failures, trouble: trouble?.message ?? null }),
      stopped: trouble?.remedy === 'stop',
      lease: null,
      dueAt: new Date(Math.max(clock.now() + rest, webhook.notBefore)),
    });
    if (!held || !trouble) return;
    if (trouble.remedy === 'stop')
      await this.tell(
        `${trouble.message} Nothing more is sent until you paste a webhook under Menu → Discord.`,
      );
    else if (failures === FAILURES_TO_TELL) await this.tell(`${trouble.message} Offcuff keeps trying.`);
    else if (trouble.remedy === 'skip' && trouble.message !== saved.trouble) await this.tell(trouble.message);
  }

  private advance(progress: Progress): Promise<boolean> {
    return this.parts.store.advance(this.saved.tableId, this.saved.lease, progress);
  }

  private tell(note: string): Promise<void> {
    const { table } = this;
    return table.change('discord.trouble', (context) => ({
      decision: discordNote(table.state, table.game, { note }, context),
      answer: undefined,
    }));
  }
}
