import { expect, test } from 'vitest';
import { readArguments } from './cli/terminal';
import { readSettings } from './settings';

const settingsFrom = (argv: string[], variables = {}) => readSettings(readArguments(argv).flags, variables);

test('with nothing set, or set to nothing, the defaults hold', () => {
  for (const variables of [{}, { PORT: '', HOST_KEY: '', DATABASE_URL: '', RATE_LIMITS: '' }]) {
    const { port, hostKey, databaseUrl, trustProxy, rateLimits } = settingsFrom([], variables);
    expect([port, hostKey, databaseUrl, trustProxy, rateLimits]).toEqual([
      4646,
      undefined,
      undefined,
      false,
      true,
    ]);
  }
});

test('a flag wins over its variable, and a switch on its own means on', () => {
  const settings = settingsFrom(['--trust-proxy', '--port', '80', '--rate-limits', 'off'], { PORT: '81' });
  expect(settings).toMatchObject({ port: 80, trustProxy: true, rateLimits: false });
});

test.each([
  ['PORT', '65536'],
  ['PUBLIC_URL', 'example.org/play'],
  ['PUBLIC_URL', 'ftp://example.org/'],
  ['TRUST_PROXY', 'maybe'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name', (variable, value) => {
  expect(() => settingsFrom([], { [variable]: value })).toThrow(
    new RegExp(`^${variable} \\(--.*\\) must be`),
  );
});
