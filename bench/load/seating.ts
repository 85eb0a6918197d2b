import { randomUUID } from 'node:crypto';
import type { OpenedTable } from '@offcuff/table';
import { Guest, NEW_TABLE, request } from '../../tests/support/guest';
import type { Clients, Party, Seating } from './contender';
import { Wire } from './wire';

/** A WebSocket frame of this size has a header of four bytes. */
const FRAME_HEADER = 4;

const FREE_ROLL = '"type":"dice.roll","formula":"4d6"';

/** A table's game, and what each seat rolls there. */
export interface Playing {
  table: object;
  /** Gets a seat ready, and returns its command. */
  prepare(guest: Guest): Promise<object>;
}

function rollBody(hash: string, fields = FREE_ROLL): string {
  const [id, nonce] = [randomUUID(), randomUUID()].map((random) => random.replaceAll('-', ''));
  return `{"id":"${id}",${fields},"fair":{"hash":"${hash}","nonce":"${nonce}"}}`;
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
    roll: (seat, answered) => wires[seat]?.command(rollBody(''.padEnd(64, '0')), answered),
    close: () => wires.forEach((wire) => wire.close()),
  };
};

function hashIn(frame: string, seatId: string | null): string {
  const record = `"id":"dice:${seatId ?? ''}","type":"dice","hash":"`;
  const at = frame.indexOf(record);
  if (at < 0) throw new Error(`There is no next hash in ${frame}`);
  return frame.slice(at + record.length, frame.indexOf('"', at + record.length));
}

export async function seatAtOffcuff(
  url: string,
  { seated, spectators }: Party,
  delivered: (bytes: number) => void,
  playing?: Playing,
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
    [...guests, ...gallery].map(({ token }) => ({ token })),
  );

  // Each seat keeps the update that its roll got, which has the hash for its next one.
  const rolling = guests.map(() => false);
  const last: (Buffer | string)[] = wires.map(({ snapshot }) => snapshot);
  wires.forEach((wire, seat) => {
    wire.onupdate = (frame): void => {
      if (rolling[seat]) {
        if (!frame.includes('"proof"')) throw new Error(`A roll was not checked: ${String(frame)}`);
        last[seat] = frame.toString('latin1');
        rolling[seat] = false;
      }
      delivered(frame.length + FRAME_HEADER);
    };
  });
  return {
    gm,
    roll(seat, answered): void {
      rolling[seat] = true;
      const hash = hashIn(String(last[seat]), guests[seat]?.seatId ?? null);
      wires[seat]?.command(rollBody(hash, commands[seat]), answered);
    },
    close: () => wires.forEach((wire) => wire.close()),
  };
}
