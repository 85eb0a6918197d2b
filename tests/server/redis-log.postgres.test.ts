import { expect, onTestFinished, test, vi } from 'vitest';
import { RedisRelay } from '../../apps/server/src/relay/redis-relay';
import { findRedis } from '../support/programs';
import { startRedis } from '../support/redis';

test.skipIf(!findRedis())('the log says once that Redis is down, and once that it is back', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const warn = vi.fn();
  const relay = new RedisRelay(redis.url, { warn });
  onTestFinished(() => relay.close());
  const connected = () => expect.poll(() => relay.connected, { timeout: 15_000 });

  await connected().toBe(true);
  await redis.stop();
  await connected().toBe(false);
  await redis.restart();
  await expect
    .poll(() => warn.mock.calls.map(([, message]) => message), { timeout: 15_000 })
    .toEqual([expect.stringContaining('cannot be reached'), 'Redis can be reached again.']);
});
