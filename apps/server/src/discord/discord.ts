import { Refused, listed, refuse, type Actor } from '@offcuff/rules';
import {
  DISCORD_TOPICS,
  discordNote,
  discordText,
  discordUsername,
  tableInfo,
  type DiscordStatus,
  type DiscordTopic,
} from '@offcuff/table';
import { dequal } from 'dequal';
import { repeat } from '../clock';
import type { DiscordStore } from '../store/discord';
import type { Caller } from '../tables/gateway';
import type { Services } from '../tables/services';
import type { Tables } from '../tables/tables';
import { readWebhookAddress } from './address';
import { Delivery, LEASE } from './delivery';
import { momentOf, noticeKeys } from './drafts';
import { Trouble, Webhook, type Sender } from './webhook';

const LOOK_EVERY = 2_000;
/** While no table has a webhook, this is how soon one that another process has saved is noticed. */
const LOOK_WHEN_UNUSED = 60_000;
const TABLES_AT_ONCE = 20;
/** A request that is cut off may still be carried out, and would then be made twice. So closing waits a little. */
const CLOSING_GRACE = 3_000;

const TOPIC_WORDS: Record<DiscordTopic, string> = {
  rolls: 'public rolls',
  chat: 'public chat',
  turns: 'whose turn it is',
  nextGame: 'the time of the next game',
  recap: 'each recap',
};

function inWords(topics: DiscordTopic[]): string {
  return topics.length > 0 ? listed(topics.map((topic) => TOPIC_WORDS[topic])) : 'nothing for now';
}

function requireGm({ table, pass }: Caller): Actor {
  const actor = table.requireActor(pass);
  return actor.role === 'gm'
    ? actor
    : refuse('Only the GM can see or change what goes to Discord.', 'forbidden');
}

/** Sends each table's public news to its webhook. It follows the database, so no command waits for it or calls it. */
export class Discord {
  private readonly store: DiscordStore;
  private readonly running = new Map<string, Promise<void>>();
  private readonly closing = new AbortController();
  private readonly closed = new AbortController();
  private readonly stopLooking: () => void;
  private starting: Promise<void> | undefined;
  private unusedUntil = 0;

  constructor(
    private readonly tables: Tables,
    private readonly sender: Sender | undefined,
    private readonly services: Pick<Services, 'store' | 'clock' | 'chance' | 'report'>,
  ) {
    this.store = services.store.discord;
    this.stopLooking = repeat(services.clock, LOOK_EVERY, () => void this.sendDue());
  }

  async status(caller: Caller): Promise<DiscordStatus> {
    await caller.table.fresh(() => requireGm(caller));
    const saved = await this.store.find(caller.pass.tableId);
    if (!saved) return { state: 'off', topics: [], trouble: null };
    return { state: saved.stopped ? 'stopped' : 'on', topics: saved.topics, trouble: saved.trouble };
  }

  /** A new address starts from now. The same one again, or none, keeps its place. */
  async configure(caller: Caller, chosen: DiscordTopic[], pasted?: string): Promise<DiscordStatus> {
    const { table, pass } = caller;
    const { tableId } = pass;
    const { seatId } = await table.fresh(() => requireGm(caller));
    const topics = DISCORD_TOPICS.filter((topic) => chosen.includes(topic));
    const address = pasted === undefined ? undefined : readWebhookAddress(pasted);
    if (address) await this.greet(address, tableInfo(table.state).tableName, topics);

    const saved = await this.store.find(tableId);
    const now = new Date(this.services.clock.now());
    const isNew = address !== undefined && address !== saved?.address;
    if (!isNew && !saved) refuse('Paste a webhook’s address first.', 'invalid');
    // The players are told before anything of theirs is sent.
    if (isNew || !dequal(topics, saved?.topics))
      await this.log(caller, `set the table to send ${inWords(topics)} to Discord.`);
    if (isNew) {
      const moment = await table.fresh(() => momentOf(table));
      const start = { cursor: moment.seq, notices: noticeKeys(moment), dueAt: now };
      await this.store.replace({ tableId, address, seatId, topics, ...start });
    } else {
      await this.store.choose(tableId, { topics, ...(address && { seatId }) });
      if (address) await this.store.resume(tableId, now);
    }
    this.unusedUntil = 0;
    return this.status(caller);
  }

  async disconnect(caller: Caller): Promise<DiscordStatus> {
    if ((await this.status(caller)).state !== 'off') {
      await this.store.remove(caller.pass.tableId);
      await this.log(caller, 'disconnected the table from Discord.');
    }
    return this.status(caller);
  }

  /** Starts a delivery for each table that has something to send, and waits for all those under way. */
  async sendDue(): Promise<void> {
    this.starting ??= this.startDue()
      .catch(this.services.report)
      .finally(() => (this.starting = undefined));
    await this.starting;
    await Promise.all(this.running.values());
  }

  async close(): Promise<void> {
    this.stopLooking();
    this.closing.abort();
    const stopWaiting = this.services.clock.after(CLOSING_GRACE, () => this.closed.abort());
    await this.sendDue();
    stopWaiting();
    this.closed.abort();
  }

  private async startDue(): Promise<void> {
    const { clock, report } = this.services;
    if (!this.sender || this.closing.signal.aborted || clock.now() < this.unusedUntil) return;
    // Set before asking, so that a webhook saved during the query clears it.
    this.unusedUntil = clock.now() + LOOK_WHEN_UNUSED;
    if (!(await this.store.anyWorking())) return;
    this.unusedUntil = 0;
    for (const tableId of await this.store.due(new Date(clock.now()), TABLES_AT_ONCE - this.running.size)) {
      if (this.running.has(tableId)) continue;
      const delivery = this.deliver(tableId).catch((error: unknown) => {
        // A table that has just been deleted refuses. Whatever failed, the lease lapses and it is tried again.
        if (!(error instanceof Refused)) report(error);
      });
      this.running.set(
        tableId,
        delivery.finally(() => this.running.delete(tableId)),
      );
    }
  }

  private async deliver(tableId: string): Promise<void> {
    const { clock, chance } = this.services;
    const lease = chance.secret();
    const saved = await this.store.claim(
      tableId,
      lease,
      new Date(clock.now()),
      new Date(clock.now() + LEASE),
    );
    const table = saved && (await this.tables.find(tableId));
    if (!table) return;
    const parts = {
      store: this.store,
      clock,
      webhook: this.webhookAt(saved.address),
      closing: this.closing.signal,
    };
    await new Delivery(table, { ...saved, lease }, parts).run();
  }

  /** Only a real message shows whether a webhook works, since a forum channel refuses nothing else. */
  private async greet(address: string, tableName: string, topics: DiscordTopic[]): Promise<void> {
    const greeting = `This channel now follows ${discordText(tableName)}, and gets ${inWords(topics)}.`;
    try {
      await this.webhookAt(address).send(greeting, discordUsername(tableName));
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      if (error.remedy === 'retry') refuse(`${error.message} Try again in a moment.`, 'unavailable');
      refuse(error.message, 'invalid');
    }
  }

  private webhookAt(address: string): Webhook {
    const sender = this.sender ?? refuse('This server cannot send to Discord.', 'unavailable');
    return new Webhook(address, sender, this.services.clock, this.closed.signal);
  }

  private log(caller: Caller, deed: string): Promise<void> {
    const { table } = caller;
    return table.change('discord.set', (context) => {
      const actor = requireGm(caller);
      const note = `${actor.name} ${deed}`;
      return { decision: discordNote(table.state, table.game, { note, actor }, context), answer: undefined };
    });
  }
}
