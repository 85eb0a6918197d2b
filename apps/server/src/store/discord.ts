import type { DiscordTopic, StoredEntry } from '@offcuff/table';
import type { Database } from './database/open';
import type * as Row from './generated/client';
import { entryOf } from './rows';

export type SavedWebhook = Omit<Row.DiscordWebhook, 'topics'> & { topics: DiscordTopic[] };
export type NewWebhook = Pick<
  SavedWebhook,
  'tableId' | 'address' | 'seatId' | 'topics' | 'cursor' | 'notices' | 'dueAt'
>;
export type Progress = Partial<Omit<SavedWebhook, 'tableId' | 'address' | 'seatId' | 'topics'>>;

export interface Post {
  subjects: string[];
  /** One that Discord refused has no id. */
  messages: { id: string | null; hash: string }[];
}

/** A commit without its changes, which can be large. */
export interface CommitOutline {
  seq: number;
  at: Date;
  type: string;
  amended: string[] | null;
}

/** Each table's webhook, and what has been sent to it. */
export class DiscordStore {
  private readonly prisma: Database['prisma'];
  private readonly pool: Database['pool'];

  constructor({ prisma, pool }: Database) {
    this.prisma = prisma;
    this.pool = pool;
  }

  async find(tableId: string): Promise<SavedWebhook | undefined> {
    const row = await this.prisma.discordWebhook.findUnique({ where: { tableId } });
    return (row as SavedWebhook | null) ?? undefined;
  }

  /** Forgets any earlier webhook, and what was sent to it. */
  async replace(webhook: NewWebhook): Promise<void> {
    await this.remove(webhook.tableId);
    await this.prisma.discordWebhook.createMany({ data: [webhook], skipDuplicates: true });
  }

  async remove(tableId: string): Promise<void> {
    await this.prisma.discordWebhook.deleteMany({ where: { tableId } });
    await this.prisma.discordPost.deleteMany({ where: { tableId } });
  }

  async choose(tableId: string, choice: { topics: DiscordTopic[]; seatId?: string }): Promise<void> {
    await this.prisma.discordWebhook.updateMany({ where: { tableId }, data: choice });
  }

  /** Carries on from the cursor, without waiting out any trouble. */
  async resume(tableId: string, now: Date): Promise<void> {
    await this.prisma.discordWebhook.updateMany({
      where: { tableId, lease: null },
      data: { dueAt: now, failures: 0, trouble: null, stopped: false },
    });
  }

  async anyWorking(): Promise<boolean> {
    return (await this.prisma.discordWebhook.findFirst({ where: { stopped: false } })) !== null;
  }

  /** The tables that have commits past their cursor and may be sent now, those that have waited longest first. */
  async due(now: Date, limit: number): Promise<string[]> {
    const { rows } = await this.pool.query<{ id: string }>(
      `SELECT id FROM discord_webhooks JOIN tables ON id = table_id
       WHERE ready AND NOT stopped AND due_at <= $1 AND cursor < (SELECT max(seq) FROM commits WHERE table_id = id)
       ORDER BY due_at LIMIT $2`,
      [now, limit],
    );
    return rows.map(({ id }) => id);
  }

  /** Nothing, if another process was first. */
  async claim(tableId: string, lease: string, now: Date, until: Date): Promise<SavedWebhook | undefined> {
    const [row] = await this.prisma.discordWebhook.updateManyAndReturn({
      where: { tableId, stopped: false, dueAt: { lte: now } },
      data: { lease, dueAt: until },
    });
    return row as SavedWebhook | undefined;
  }

  /** False, with nothing written, if the lease has passed to another or the webhook or its table is gone. */
  async advance(tableId: string, lease: string, progress: Progress): Promise<boolean> {
    const { count } = await this.prisma.discordWebhook.updateMany({
      where: { tableId, lease, table: { ready: true } },
      data: progress,
    });
    return count > 0;
  }

  async commitsBetween(tableId: string, after: number, through: number): Promise<CommitOutline[]> {
    const { rows } = await this.pool.query<CommitOutline>(
      `SELECT seq, at, body ->> 'type' AS type, body -> 'amended' AS amended FROM commits
       WHERE table_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq`,
      [tableId, after, through],
    );
    return rows;
  }

  /** The entries that some commits wrote, as they now stand, oldest first. */
  async entriesAt(tableId: string, seqs: number[]): Promise<StoredEntry[]> {
    const rows = await this.prisma.entry.findMany({
      where: { tableId, seq: { in: seqs } },
      orderBy: [{ seq: 'asc' }, { n: 'asc' }],
    });
    return rows.map(entryOf);
  }

  async postsAbout(tableId: string, subjects: string[]): Promise<Post[]> {
    const rows = await this.prisma.discordPost.findMany({
      where: { tableId, subjects: { hasSome: subjects } },
    });
    return rows as unknown as Post[];
  }

  /** Writes nothing if the table no longer sends to that address. */
  async savePost({ tableId, address }: SavedWebhook, { subjects, messages }: Post): Promise<void> {
    await this.pool.query(
      `INSERT INTO discord_posts (table_id, id, subjects, messages)
       SELECT table_id, $3, $4, $5 FROM discord_webhooks WHERE table_id = $1 AND address = $2
       ON CONFLICT (table_id, id) DO UPDATE SET messages = excluded.messages`,
      [tableId, address, subjects[0], subjects, JSON.stringify(messages)],
    );
  }
}
