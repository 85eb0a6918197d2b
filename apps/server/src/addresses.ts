import { networkInterfaces } from 'node:os';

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
