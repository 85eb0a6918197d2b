import type { Credentials } from '@offcuff/client';
import { api } from '../../browser/server';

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
