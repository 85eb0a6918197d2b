import type { Server } from 'node:http';
import type { Duplex } from 'node:stream';

/**
 * Node lets go of a connection that asks to upgrade, yet will not close the server until it ends, and a
 * sleeping phone never says goodbye. Returns a way to end them all.
 */
export function trackUpgrades(server: Server): () => void {
  const open = new Set<Duplex>();
  server.on('upgrade', (_request, socket) => {
    open.add(socket);
    socket.on('close', () => open.delete(socket));
  });
  return () => {
    for (const socket of open) socket.destroy();
  };
}
