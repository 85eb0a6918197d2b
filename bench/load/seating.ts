import { randomUUID } from 'node:crypto';
import type { OpenedTable } from '@offcuff/table';
import { Guest, NEW_TABLE, request } from '../../tests/support/guest';
import type { Clients, Party, Seating } from './contender';
import { Wire } from './wire';

/** A WebSocket frame of this size has a header of four bytes. */
const FRAME_HEADER = 4;

const HASH_LENGTH = 64;

const FREE_ROLL = '"type":"dice.roll","formula":"4d6"';

/** A table's game, and what each seat rolls there. */
export interface Playing {
  table: object;
  /** Gets a seat ready, and returns its command. */
  prepare(guest: Guest): Promise<object>;
}

function randomText(): string {
  return randomUUID().replaceAll('-', '');
}

function rollBody(hash: string, nonce: string, fields = FREE_ROLL): string {
  return `{"id":"${randomText()}",${fields},"fair":{"hash":"${hash}","nonce":"${nonce}"}}`;
}

async function connectAll(url: string, auths: object[]): Promise<Wire[]> {
  const wires: Wire[] = [];
  for (const auth of auths) wires.push(await Wire.open(url, auth));
  return wires;
}

export const seatAtBaseline: Seating = async (url, { seated, spectators }, delivered) => {
  const table = randomUUID();
  const wires = await connectAll(
    url,
    Array.from({ length: seated + spectators }, (_, index) => ({ table, name: `Player ${index}` })),
  );
  for (const wire of wires) wire.onupdate = (frame): void => delivered(frame.length + FRAME_HEADER);
  return {
    roll: (seat, answered) =>
      wires[seat]?.command(rollBody(''.padEnd(HASH_LENGTH, '0'), randomText()), answered),
    close: () => wires.forEach((wire) => wire.close()),
  };
};

/** A seat's next hash, from a snapshot or from an update in either protocol. */
function hashIn(frame: string, seatId: string | null): string {
  for (const before of [`["${seatId ?? ''}","`, `"id":"dice:${seatId ?? ''}","type":"dice","hash":"`]) {
    const start = frame.lastIndexOf(before) + before.length;
    if (start >= before.length && frame[start + HASH_LENGTH] === '"')
      return frame.slice(start, start + HASH_LENGTH);
  }
  throw new Error(`There is no next hash in ${frame}`);
}

export async function seatAtOffcuff(
  url: string,
  { seated, spectators }: Party,
  delivered: (bytes: number) => void,
  playing?: Playing,
  protocol: 1 | 2 = 2,
): Promise<Clients & { gm: Guest }> {
  const { body: opened } = await request<OpenedTable>(url, 'api/tables', { ...NEW_TABLE, ...playing?.table });
  const gm = new Guest(url, opened);
  const guests = [gm];
  while (guests.length < seated)
    guests.push(await Guest.join(url, opened.invites.player, `Player ${guests.length}`));
  const commands: string[] = [];
  if (playing)
    for (const guest of guests) commands.push(JSON.stringify(await playing.prepare(guest)).slice(1, -1));
  const gallery = Array<Guest>(spectators).fill(await Guest.join(url, opened.invites.spectator));
  const wires = await connectAll(
    url,
    [...guests, ...gallery].map(({ token }) => ({ token, protocol })),
  );

  // Each seat keeps the update that its roll got, which has the hash for its next one.
  const nonces = guests.map((): string | undefined => undefined);
  const last: (Buffer | string)[] = wires.map(({ snapshot }) => snapshot);
  wires.forEach((wire, seat) => {
    wire.onupdate = (frame): void => {
      const nonce = nonces[seat];
      if (nonce !== undefined) {
        if (!frame.includes(nonce)) throw new Error(`A roll was not checked: ${String(frame)}`);
        last[seat] = frame.toString('latin1');
        nonces[seat] = undefined;
      }
      delivered(frame.length + FRAME_HEADER);
    };
  });
  return {
    gm,
    roll(seat, answered): void {
      const nonce = (nonces[seat] = randomText());
      const hash = hashIn(String(last[seat]), guests[seat]?.seatId ?? null);
      wires[seat]?.command(rollBody(hash, nonce, commands[seat]), answered);
    },
    close: () => wires.forEach((wire) => wire.close()),
  };
}
