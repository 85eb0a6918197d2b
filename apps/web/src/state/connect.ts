import { connect, type Credentials, type TableClient } from '@offcuff/client';
import type { Attempt } from '@offcuff/rules';
import { explainOutages } from '../browser/outage';
import type { TableRoute } from '../browser/routes';
import { api } from '../browser/server';
import { storage } from '../browser/storage';
import { reloadIfUpgraded } from '../browser/upgrade';
import { forgetToken, savedSeats, saveSeat, syncSeats } from '../features/seats/saved-seats';
import { gameListing } from '../systems';
import { takeSocketAhead } from './socket-ahead';
import type { Table } from './table.svelte';

const NOT_SEATED =
  'This browser has no seat at that table. Open the player link that your GM sent, and press “I was here before”.';

async function credentialsFor(route: TableRoute): Promise<Attempt<Credentials & { seatId: string | null }>> {
  if (route.page !== 'table') return api.join({ invite: route.code });
  const isSaved = savedSeats().some(
    ({ tableId, seatId }) => tableId === route.tableId && seatId === route.seatId,
  );
  const synced = isSaved ? undefined : await syncSeats();
  const seats = savedSeats().filter(({ tableId }) => tableId === route.tableId);
  const seat = seats.find(({ seatId }) => seatId === route.seatId) ?? seats[0];
  if (!seat) return { refusal: synced?.refusal ?? { code: 'unauthorized', message: NOT_SEATED } };
  // Each visit renews the cookie, and puts this seat first in it.
  saveSeat(seat);
  void syncSeats();
  // The game's screens are fetched while the socket opens. A failure is told when they are needed.
  void gameListing(seat.system)
    ?.load()
    .catch(() => undefined);
  return { value: seat };
}

export function firstAnswer(client: TableClient): Promise<void> {
  return new Promise((resolve) => {
    const stop = client.on('change', () => {
      if (!client.replica && !client.dismissal) return;
      stop();
      resolve();
    });
  });
}

/** Connects, and resolves once there is a table to show. Until then, `delayed` hears why. Aborting `leaving` hangs up. */
export async function connectToTable(
  route: TableRoute,
  leaving: AbortSignal,
  delayed: (reason: string) => void,
): Promise<Attempt<Table>> {
  const { value: credentials, refusal } = await credentialsFor(route);
  if (refusal) return { refusal };
  leaving.throwIfAborted();
  const client = connect(api, credentials, storage, [], takeSocketAhead());
  leaving.addEventListener('abort', () => client.close());
  client.on('change', () => {
    const dead = client.dismissal?.code === 'unauthorized' || client.dismissal?.code === 'not-found';
    if (dead && credentials.seatId) forgetToken(credentials.token);
  });
  let before = client.status;
  client.on('change', () => {
    // Upgrading the server restarts it, so a newer build is looked for after each reconnection.
    if (before === 'offline' && client.status === 'live') void reloadIfUpgraded();
    before = client.status;
  });
  let tell = delayed;
  explainOutages(client, (reason) => tell(reason));
  await firstAnswer(client);
  if (client.dismissal) return { refusal: client.dismissal };

  const record = client.replica?.records.get('table');
  const listing = record?.type === 'table' ? gameListing(record.system) : undefined;
  if (!listing)
    return { refusal: { code: 'not-found', message: 'This page does not know that table’s game.' } };
  const [{ Table }, game] = await Promise.all([import('./table.svelte'), listing.load()]);
  const table = new Table(client, credentials, listing, game);
  tell = (reason): void => table.ui.stillTrying(reason);
  return { value: table };
}
