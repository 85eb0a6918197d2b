import type { Credentials } from '@offcuff/client';
import type { Attempt } from '@offcuff/rules';
import { keysId, type IssuedLink, type OpenLinks } from '@offcuff/table';
import { api } from '../../browser/server';
import type { Table } from '../../state/table.svelte';
import { noteRequest } from '../../ui/double-tap';

/** The last link that this page made to each seat. The server keeps only a hash, so it cannot show one again. */
const made = new WeakMap<Table, Map<string, Promise<Attempt<IssuedLink>>>>();

export function openLinks(table: Table, seatId: string): OpenLinks['links'] {
  return table.find('links', keysId(seatId))?.links ?? [];
}

/** The link that this page has already made to a seat, if it is still open, or else a new one. */
export function linkToSeat(table: Table, seatId: string): Promise<Attempt<IssuedLink>> {
  noteRequest();
  const bySeat = made.get(table) ?? new Map<string, Promise<Attempt<IssuedLink>>>();
  const link = reuseOrMake(table, seatId, bySeat.get(seatId));
  made.set(table, bySeat.set(seatId, link));
  return link;
}

async function reuseOrMake(
  table: Table,
  seatId: string,
  last: Promise<Attempt<IssuedLink>> | undefined,
): Promise<Attempt<IssuedLink>> {
  const earlier = (await last)?.value;
  if (earlier && openLinks(table, seatId).some(({ id }) => id === earlier.id)) return { value: earlier };
  return api.seatLink(table.credentials, seatId);
}

export interface LinkAddress {
  base: string;
  who: 'anyone' | 'this network' | 'this computer';
}

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;
const THIS_NETWORK = /^(10\.[\d.]+|192\.168\.[\d.]+|172\.(1[6-9]|2\d|3[01])\.[\d.]+|.*\.(local|lan)|[^.]+)$/;

function linkAddressOf(base: string): LinkAddress {
  const { hostname } = new URL(base);
  if (THIS_COMPUTER.test(hostname)) return { base, who: 'this computer' };
  return { base, who: THIS_NETWORK.test(hostname) ? 'this network' : 'anyone' };
}

/** The addresses worth putting in a link, best first. A link to localhost is no use to a friend. */
export async function linkAddresses(credentials: Credentials): Promise<[LinkAddress, ...LinkAddress[]]> {
  const here = linkAddressOf(api.url);
  const { value: addresses } = await api.addresses(credentials);
  if (addresses?.publicUrl) return [linkAddressOf(addresses.publicUrl)];
  const [first, ...others] = here.who === 'this computer' ? (addresses?.lan ?? []) : [];
  return first ? [linkAddressOf(first), ...others.map(linkAddressOf), here] : [here];
}
