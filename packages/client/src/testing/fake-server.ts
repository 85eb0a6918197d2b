import type { Attempt, EntryHeader } from '@offcuff/rules';
import type { Acknowledgement, Envelope, LogPage, Snapshot } from '@offcuff/table';
import { vi } from 'vitest';
import { ManualClock } from '../../../../tests/support/manual-clock';
import type { Dial } from '../line';
import { memoryShelf, ordinarySurroundings } from '../surroundings';
import { TableClient } from '../table-client';

export function entry(id: string, text = id): EntryHeader {
  return { id, seq: Number.parseInt(id), kind: 'note', text, at: 0, session: 1 };
}

export function snapshot(fields: Partial<Snapshot> = {}, hash = 'first hash'): Snapshot {
  return {
    seq: 5,
    you: { role: 'player', seatId: 'ana' },
    records: [{ id: 'dice:ana', type: 'dice', hash }],
    entries: [],
    before: null,
    ...fields,
  };
}

/** A client whose server is the test. Two that share a shelf are two tabs, or one before and after a reload. */
export function openTab(shelf = memoryShelf(), seatKey = 'table:ana') {
  const clock = new ManualClock();
  const posts: { command: Envelope; acknowledge: (answer: Acknowledgement) => void }[] = [];
  const [resync, hangUp] = [vi.fn(), vi.fn()];
  const fetchPage = vi.fn<(before: string) => Promise<Attempt<LogPage>>>();
  let server!: Parameters<Dial>[0];
  const client = new TableClient({
    seatKey,
    fetchPage,
    surroundings: { ...ordinarySurroundings(shelf), now: clock.now, after: clock.after },
    dial(listener) {
      server = listener;
      return {
        resync,
        signal: vi.fn(),
        hangUp,
        command: (command, acknowledge) => posts.push({ command: command as Envelope, acknowledge }),
      };
    },
  });
  return {
    client,
    server,
    shelf,
    clock,
    posts,
    resync,
    hangUp,
    fetchPage,
    say: (text: string) => client.send({ type: 'chat.say', text }),
    sent: () => posts.map(({ command }) => command),
    answer: (answer: Acknowledgement) => posts.at(-1)?.acknowledge(answer),
  };
}
