import type { IncomingMessage, Server } from 'node:http';
import type { Api } from './api';

/**
 * Lets a proxy pass PUBLIC_URL's path on or strip it, as it likes. Pages use only relative addresses,
 * so dropping the path here, ahead of both Fastify and socket.io, is all it takes.
 */
export function dropBasePath(server: Server, base: string): void {
  if (base === '/') return;
  const drop = (request: IncomingMessage): void => {
    if (request.url?.startsWith(base)) request.url = request.url.slice(base.length - 1);
  };
  server.prependListener('request', drop).prependListener('upgrade', drop);
}

/** Without its last slash, the page's relative addresses would miss the path. */
export function redirectToBasePath(api: Api, base: string): void {
  if (base !== '/')
    api.get(base.slice(0, -1), { schema: { hide: true } }, (_request, reply) => reply.redirect(base));
}
