import type { Credentials } from '@offcuff/client';
import { api } from '../../browser/server';

export interface Reach {
  base: string;
  who: 'anyone' | 'this network' | 'this computer';
}

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;
const THIS_NETWORK = /^(10\.[\d.]+|192\.168\.[\d.]+|172\.(1[6-9]|2\d|3[01])\.[\d.]+|.*\.(local|lan)|[^.]+)$/;

function reachOf(base: string): Reach {
  const { hostname } = new URL(base);
  if (THIS_COMPUTER.test(hostname)) return { base, who: 'this computer' };
  return { base, who: THIS_NETWORK.test(hostname) ? 'this network' : 'anyone' };
}

/** The addresses worth putting in a link, best first. A link to localhost is no use to a friend. */
export async function reaches(credentials: Credentials): Promise<[Reach, ...Reach[]]> {
  const here = reachOf(api.url);
  const { value: addresses } = await api.addresses(credentials);
  if (addresses?.publicUrl) return [reachOf(addresses.publicUrl)];
  const [first, ...others] = here.who === 'this computer' ? (addresses?.lan ?? []) : [];
  return first ? [reachOf(first), ...others.map(reachOf), here] : [here];
}
