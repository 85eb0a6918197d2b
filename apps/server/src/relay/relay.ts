import { signalSchema } from '@offcuff/table';
import * as z from 'zod';

const senderSchema = z.object({
  seatId: z.string(),
  name: z.string(),
  role: z.enum(['gm', 'player']),
  color: z.int(),
});

/** What one process tells the others about a table. None of it is a record or an entry: those are read from the database. */
export const newsSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('head'), seq: z.int() }),
  z.object({
    kind: z.literal('presence'),
    seats: z.array(z.string()),
    spectators: z.int(),
    /** The sender has just begun to listen, and wants everyone else's. */
    asking: z.boolean(),
  }),
  z.object({ kind: z.literal('signal'), seq: z.int(), sender: senderSchema, signal: signalSchema }),
]);

export type News = z.infer<typeof newsSchema>;

export interface RelayListener {
  hear(news: News, processId: string): void;
  /** Called at each subscription, including after a reconnect. Earlier news may have been missed. */
  subscribed(): void;
}

/** Carries news between processes. It may lose any of it. */
export interface Relay {
  publish(tableId: string, news: News): void;
  /** Returns a way to stop. A table has one listener in a process. */
  listen(tableId: string, listener: RelayListener): () => void;
}
