import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { errorCode, StartupError } from './errors';
import type { HttpApi } from './http/api';
import type { Settings } from './settings';

/** Returns the port. */
export async function listen(api: HttpApi, { host, port }: Settings): Promise<number> {
  // Given “localhost”, Fastify opens a second server for its other address, which socket.io is not on.
  const address = host === 'localhost' ? '127.0.0.1' : (host ?? '::');
  try {
    await api.listen({ port, host: address }).catch(async (error: unknown) => {
      const noIpv6 = host === undefined && ['EAFNOSUPPORT', 'EADDRNOTAVAIL'].includes(errorCode(error) ?? '');
      if (!noIpv6) throw error;
      return api.listen({ port, host: '0.0.0.0' });
    });
    return (api.server.address() as AddressInfo).port;
  } catch (error) {
    switch (errorCode(error)) {
      case 'EADDRINUSE':
        throw new StartupError(
          `Port ${port} is taken. Stop the program that uses it, or set PORT to another.`,
        );
      case 'EACCES':
        throw new StartupError(`You are not allowed to use port ${port}. Set PORT to one above 1023.`);
      case 'EADDRNOTAVAIL':
      case 'ENOTFOUND':
      case 'EAI_AGAIN':
        throw new StartupError(`${host} is not an address of this computer. Change HOST, or leave it unset.`);
      default:
        throw error;
    }
  }
}

const LOOPBACK = /^(localhost|127\..*|::1)$/;

function everywhere(host: string | undefined): host is undefined | '0.0.0.0' | '::' {
  return host === undefined || host === '0.0.0.0' || host === '::';
}

function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

export function localAddress(host: string | undefined, port: number): string {
  return urlOf(everywhere(host) ? 'localhost' : host, port);
}

/** Where other devices on this network can reach the server, a home router's range first. */
export function lanAddresses(host: string | undefined, port: number): string[] {
  if (!everywhere(host)) return LOOPBACK.test(host) ? [] : [urlOf(host, port)];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address)
    .sort((left, right) => Number(right.startsWith('192.168.')) - Number(left.startsWith('192.168.')))
    .map((address) => urlOf(address, port));
}
