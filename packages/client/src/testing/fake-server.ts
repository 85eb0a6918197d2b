import type { Attempt, EntryHeader } from '@offcuff/rules';
import type { Acknowledgement, Envelope, LogPage, Snapshot } from '@offcuff/table';
import { vi } from 'vitest';
import { ManualClock } from '../../../../tests/support/manual-clock';
import type { OpenTransport } from '../transport';
import { memoryStorage, defaultPlatform } from '../platform';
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

/** A client whose server is the test. Two that share storage are two tabs, or one before and after a reload. */
export function openTab(storage = memoryStorage(), seatKey = 'table:ana') {
  const clock = new ManualClock();
  const posts: { command: Envelope; acknowledge: (answer: Acknowledgement) => void }[] = [];
  const [resync, close] = [vi.fn(), vi.fn()];
  const fetchPage = vi.fn<(before: string) => Promise<Attempt<LogPage>>>();
  let server!: Parameters<OpenTransport>[0];
  const client = new TableClient({
    seatKey,
    fetchPage,
    platform: { ...defaultPlatform(storage), now: clock.now, after: clock.after },
    openTransport(listener) {
      server = listener;
      return {
        resync,
        signal: vi.fn(),
        close,
        command: (command, acknowledge) => posts.push({ command: command as Envelope, acknowledge }),
      };
    },
  });
  return {
    client,
    server,
    storage,
    clock,
    posts,
    resync,
    close,
    fetchPage,
    say: (text: string) => client.send({ type: 'chat.say', text }),
    roll: (formula: string) => client.send({ type: 'dice.roll', formula }),
    sent: () => posts.map(({ command }) => command),
    answer: (answer: Acknowledgement) => posts.at(-1)?.acknowledge(answer),
  };
}
