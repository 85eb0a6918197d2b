import type { IncomingMessage, Server } from 'node:http';
import { LIMITS, attempt, read, Refused } from '@offcuff/rules';
import { requireStorable, type Rulebook } from '@offcuff/table';
import Fastify, { LogController } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import * as z from 'zod';
import type { Archives } from '../archive/archives';
import { archiveRoutes } from '../archive/routes';
import type { Discord } from '../discord/discord';
import { discordRoutes } from '../discord/routes';
import { loggable } from '../errors';
import type { Host } from '../host/host';
import { hostRoutes } from '../host/routes';
import type { Images } from '../images/images';
import { imageRoutes } from '../images/routes';
import { seatCookieRoute } from '../seats/cookie';
import type { HeldSeats } from '../seats/held-seats';
import type { Returns } from '../seats/returns';
import { returnRoutes, transferRoutes } from '../seats/routes';
import type { RateLimit } from '../rate-limits';
import type { Settings } from '../settings';
import { isOurProxy } from '../sharing/tunnel';
import { soundRoutes } from '../sound/routes';
import type { Notes } from '../journal/notes/notes';
import { noteRoutes } from '../journal/notes/routes';
import type { Pages } from '../journal/pages';
import { pageRoutes } from '../journal/routes';
import type { Sounds } from '../sound/sounds';
import type { HostStore } from '../store/host';
import type { Store } from '../store/store';
import type { Gateway } from '../tables/gateway';
import { uploadRoutes } from '../uploads/routes';
import type { Uploads } from '../uploads/uploads';
import type { HttpApi } from './api';
import { limitDefinitions } from './definition-limit';
import { definitionRoute } from './definition-route';
import { luckRoutes, oddsRoute } from './dice-routes';
import { calendarRoute, characterRoute } from './downloads';
import { answerFailures, refuseMalformed, refuseUnparsed } from './errors';
import { joinRoutes } from './join-routes';
import { logRoutes, readMarkRoutes } from './log-routes';
import { describeApi } from './openapi';
import { securityHeaders, servePages } from './pages';
import { tableRoutes } from './table-routes';

export function createApi(settings: Settings): HttpApi {
  const api = Fastify({
    logger: { level: settings.logLevel, serializers: { err: (error) => loggable(error) } },
    logController: new LogController({ disableRequestLogging: true }),
    // One hop: anything further left in X-Forwarded-For is the client's own claim.
    trustProxy: (address, hop): boolean => hop === 0 && isOurProxy(address, settings.trustProxy),
    bodyLimit: LIMITS.commandBytes,
    // A game's field may have any name. Bodies are read by schemas, as those from sockets are, and never merged.
    onProtoPoisoning: 'ignore',
    onConstructorPoisoning: 'ignore',
    forceCloseConnections: true,
    return503OnClosing: false,
    clientErrorHandler: refuseUnparsed,
    frameworkErrors: (error, _request, reply) => void refuseMalformed(error, reply),
  }).withTypeProvider<ZodTypeProvider>();

  api.setValidatorCompiler<z.ZodType>(
    ({ schema }) =>
      (input: unknown): { error: Refused } | { value: unknown } => {
        const { value, refusal } = attempt(() => {
          requireStorable(input);
          return read(schema, input);
        });
        return refusal ? { error: new Refused(refusal) } : { value };
      },
  );
  // Response schemas describe the least that an answer holds. They must not strip the rest.
  api.setSerializerCompiler(
    () =>
      (answer): string =>
        JSON.stringify(answer),
  );
  if (settings.logLevel === 'info')
    api.addHook('onResponse', ({ log, method, routeOptions }, { statusCode, elapsedTime }, done) => {
      // Log the route's pattern and not its address, which may hold what someone searched for.
      log.info({
        method,
        route: routeOptions.url,
        status: statusCode,
        milliseconds: Math.round(elapsedTime),
      });
      done();
    });
  answerFailures(api);
  return api;
}

interface RouteServices {
  gateway: Gateway;
  returns: Returns;
  heldSeats: HeldSeats;
  archives: Archives;
  discord: Discord;
  images: Images;
  notes: Notes;
  pages: Pages;
  sounds: Sounds;
  uploads: Uploads;
  host: Host;
  store: Store & HostStore;
  games: Iterable<Rulebook>;
  definitionLimit: RateLimit;
}

export async function addRoutes(
  api: HttpApi,
  settings: Settings,
  {
    gateway,
    returns,
    heldSeats,
    archives,
    discord,
    images,
    notes,
    pages,
    sounds,
    uploads,
    host,
    store,
    games,
    definitionLimit,
  }: RouteServices,
): Promise<void> {
  await securityHeaders(api);
  limitDefinitions(api, definitionLimit);
  const rulebooks = [...games];
  await describeApi(api, rulebooks);
  api.get(
    '/healthz',
    {
      schema: {
        summary: 'Whether the server can serve tables.',
        response: { 200: z.object({ ok: z.boolean() }) },
      },
    },
    async () => {
      await store.ping();
      return { ok: true };
    },
  );
  joinRoutes(api, gateway, host);
  returnRoutes(api, gateway, returns);
  transferRoutes(api, heldSeats);
  await seatCookieRoute(api, heldSeats, settings.publicUrl?.pathname ?? '/');
  oddsRoute(api, rulebooks);
  definitionRoute(api, rulebooks);
  tableRoutes(api, gateway, host.addresses);
  logRoutes(api, gateway);
  readMarkRoutes(api, gateway, store);
  discordRoutes(api, gateway, discord);
  luckRoutes(api, gateway);
  calendarRoute(api, gateway);
  characterRoute(api, gateway, store);
  await archiveRoutes(api, gateway, archives, host);
  await hostRoutes(api, host, gateway, store);
  await imageRoutes(api, gateway, images);
  soundRoutes(api, gateway, sounds);
  pageRoutes(api, gateway, pages);
  await noteRoutes(api, gateway, notes);
  await uploadRoutes(api, uploads, host);
  redirectToBasePath(api, settings.publicUrl?.pathname ?? '/');
  await servePages(api, host.addresses);
}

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
function redirectToBasePath(api: HttpApi, base: string): void {
  if (base !== '/')
    api.get(base.slice(0, -1), { schema: { hide: true } }, (_request, reply) => reply.redirect(base));
}
