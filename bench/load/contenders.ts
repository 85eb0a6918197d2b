import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Contender, Seating } from './contender';
import { seatAtBaseline, seatAtOffcuff } from './seating';

const peers = new URL('../peers/', import.meta.url);
const peer = (file: string): string => fileURLToPath(new URL(file, peers));
const clientIn = (file: string) => async (): Promise<Seating> =>
  ((await import(new URL(file, peers).href)) as { seat: Seating }).seat;

export const OFFCUFF: Contender = {
  name: 'Offcuff on PostgreSQL',
  script: fileURLToPath(new URL('../../bin/offcuff.js', import.meta.url)),
  onPostgres: true,
  seating: () => Promise.resolve(seatAtOffcuff),
};
export const EMBEDDED: Contender = { ...OFFCUFF, name: 'Offcuff, embedded', onPostgres: false };
export const FIRST_PROTOCOL: Contender = {
  ...OFFCUFF,
  name: 'Offcuff, to protocol 1',
  seating: () =>
    Promise.resolve((url, party, delivered) => seatAtOffcuff(url, party, delivered, undefined, 1)),
};
export const BASELINE: Contender = {
  name: 'Bare socket.io',
  script: peer('socket-io-server.js'),
  onPostgres: true,
  seating: () => Promise.resolve(seatAtBaseline),
};
export const COLYSEUS: Contender = {
  name: 'Colyseus',
  script: peer('colyseus-server.js'),
  onPostgres: false,
  seating: clientIn('colyseus-client.js'),
};
export const BOARDGAME: Contender = {
  name: 'boardgame.io',
  script: peer('boardgame-server.js'),
  onPostgres: true,
  prefilled: true,
  seating: clientIn('boardgame-client.js'),
};

export function installPeers(): void {
  if (existsSync(peer('node_modules'))) return;
  const { status } = spawnSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: peers, stdio: 'inherit' });
  if (status !== 0) throw new Error('The peers could not be installed.');
}
