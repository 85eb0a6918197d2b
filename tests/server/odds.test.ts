import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { request } from '../support/guest';
import { testServers } from '../support/test-server';

interface Vector {
  query: { kind: string; [field: string]: unknown };
  /** Exact fractions, such as "5/12". */
  outcomes: Record<string, string>;
}

const VECTORS = JSON.parse(readFileSync(new URL('odds.json', import.meta.url), 'utf8')) as Vector[];
const serve = testServers();

function near(fraction: string): unknown {
  const [above = NaN, below = 1] = fraction.split('/').map(Number);
  return expect.closeTo(above / below, 12);
}

test('the odds match exact fractions, and need no token', async () => {
  const { url } = await serve();
  const largest: Vector[] = [
    { query: { kind: 'wicked-grin.conflict', dice: 50, against: 50 }, outcomes: { win: '1/2', lose: '1/2' } },
  ];
  for (const { query, outcomes } of [...VECTORS, ...largest]) {
    const { status, body } = await request(url, 'api/odds', query);
    const expected = Object.entries(outcomes).map(([name, fraction]) => [name, near(fraction)]);
    expect({ query, status, body }).toEqual({
      query,
      status: 200,
      body: { outcomes: Object.fromEntries(expected) },
    });
  }
});

test('a bad question is refused with what is wrong', async () => {
  const { url } = await serve();
  const questions: [object, string][] = [
    [{ kind: 'wicked-grin.conflict', dice: 51, against: 1 }, '“dice” must be a whole number from 1 to 50.'],
    [{ kind: 'wicked-grin.contest', dice: 2 }, '“against” must be a whole number from 1 to 50.'],
    [{ kind: 'grim.fate', dice: 1.5 }, '“dice” must be a whole number from 0 to 50.'],
    [{ kind: 'grim.roll', modifier: '1' }, '“modifier” must be a whole number from -1,000 to 1,000.'],
    [{ kind: 'grim.roll', modifier: 0, edge: 'both' }, 'one of none, advantage and disadvantage'],
    [{ kind: 'grim.roll', modifier: 0, DC: 9 }, '"DC"'],
    [{ kind: 'poker' }, 'The kinds are wicked-grin.challenge'],
    [[], 'The kinds are wicked-grin.challenge'],
  ];
  for (const [query, message] of questions)
    expect(await request(url, 'api/odds', query)).toMatchObject({
      status: 400,
      body: { error: { code: 'invalid', message: expect.stringContaining(message) } },
    });
});

test('the OpenAPI document describes every kind of question', async () => {
  const { url } = await serve();
  const { body } = await request<{ paths: Record<string, object> }>(url, 'api/openapi.json');
  for (const { query } of VECTORS)
    expect(JSON.stringify(body.paths['/api/odds'])).toContain(`"${query.kind}"`);
});
