import { LIMITS } from '@offcuff/rules';
import type { RateLimit } from '../rate-limits';
import type { HttpApi } from './api';

/** Reading a game's definition takes time by its length, and some routes do it for anyone. Add this before them. */
export function limitDefinitions(api: HttpApi, limit: RateLimit): void {
  api.addHook('onRoute', (route) => {
    if (!route.schema?.body || route.schema.security) return;
    route.preHandler = [
      ...[route.preHandler ?? []].flat(),
      ({ body, ip }, _reply, done): void => {
        const { game } = (body ?? {}) as { game?: unknown };
        if (game !== undefined) {
          limit.check(ip);
          limit.charge(ip, Math.max(LIMITS.definitionKilobytes.least, JSON.stringify(game).length / 1_000));
        }
        done();
      },
    ];
  });
}
