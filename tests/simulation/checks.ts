import { isDeepStrictEqual } from 'node:util';
import { View, commandDigest, recordsOf } from '@offcuff/table';
import { expect } from 'vitest';
import { OUT_OF_TURN } from '../../apps/server/src/tables/refusals';
import { awaitedSeat } from '../../packages/table/src/features/prompts/record';
import type { TestTable } from '../../packages/table/src/testing/test-table';
import type { Browser } from './browser';
import type { Evening } from './evening';

function expectSame(actual: unknown, expected: unknown, what: string): void {
  // Much quicker than `expect`, which is wanted for its account of a difference.
  if (!isDeepStrictEqual(actual, expected)) expect(actual, what).toEqual(expected);
}

function keyed(records: Iterable<{ id: string }>) {
  return Object.fromEntries([...records].map((record) => [record.id, record]));
}

/** Every browser holds what a fresh projection of the database gives its seat. */
export function checkReplicas({ browsers, database }: Evening): void {
  for (const { client, person, protocol, opened } of browsers) {
    const { name, tableId } = person;
    const table = database.table(tableId);
    const shutOut = name === 'spectator' && !table.all('table')[0]?.settings.gallery;
    expectSame(client.status, shutOut ? 'dismissed' : 'live', `${name}’s status`);
    if (shutOut) continue;
    const { seq, you, records = [], entries } = client.replica ?? {};
    expectSame([seq, you?.role], [table.state.seq, table.viewer(name).role], `${name}’s seq and role`);
    const view = new View(table.state, table.game, table.viewer(name), protocol === 2 ? opened : undefined);
    expectSame(keyed(records.values()), keyed(view.records()), `${name}’s records`);
    expectSame(entries, table.log(name), `${name}’s log`);
  }
}

/**
 * Each move counts once, and in the order of its tab. It goes by the move's tag and the digests of what was sent for
 * it, not by the key that the server relies on.
 */
export function checkExactlyOnce({ sent, browsers, database, openedAt, world: { tally } }: Evening): void {
  const everyPosting = browsers.flatMap(({ postings }) => postings);
  const latest = new Map<Browser, number>();
  const unclaimed = new Set(
    [...database.tables].flatMap(([id, { commits }]) => commits.slice(openedAt.get(id))),
  );
  sent.forEach(({ browser, type }, tag) => {
    const what = `move ${tag}, ${browser.person.name}’s ${type},`;
    const postings = everyPosting.filter(({ command }) => command.tag === tag);
    const digests = [...new Set(postings.map(({ command }) => command))].map((one) => commandDigest(one));
    const commits = [...unclaimed].filter(({ body }) => digests.includes(body.digest));
    for (const commit of commits) unclaimed.delete(commit);
    if (commits.length > 1) expect.fail(`${what} was committed ${commits.length} times`);
    for (const { seq } of commits) {
      if (seq < (latest.get(browser) ?? 0)) expect.fail(`${what} went in before an earlier one of its tab`);
      latest.set(browser, seq);
    }

    const answers = postings
      .flatMap((posting) => posting.answers)
      .filter((answer) => 'seq' in answer || !['unavailable', 'rate-limited'].includes(answer.error.code));
    if (answers.length === 0) expect.fail(`${what} was never answered`);
    const effects = commits.filter(({ body }) => !body.refusal).map(({ seq }) => seq);
    for (const answer of answers)
      if ('seq' in answer) expectSame(effects, [answer.seq], `the commits of ${what} which was acknowledged`);

    for (const answer of postings.flatMap((posting) => posting.answers))
      if ('error' in answer && answer.error.code === 'rate-limited') tally.add('rate-limited');
      else if ('error' in answer && answer.error.message === OUT_OF_TURN.message) tally.add('out of turn');

    tally.add(effects.length > 0 ? 'accepted' : 'refused');
    if (effects.length === 0) return;
    tally.add(type);
    if (postings.length > 1) tally.add('accepted after being sent again');
    if (answers.some((answer) => 'error' in answer)) expect.fail(`${what} was refused, yet took effect`);
  });
  expectSame([...unclaimed], [], 'commits that nobody asked for');
}

/** Each open prompt is shown to someone who is still in play, and the GM can answer it. */
export function checkPrompts(table: TestTable): void {
  const look = (id: string) => table.state.records.get(id);
  for (const { id, kind, waitsFor } of table.prompts()) {
    if ('characterId' in waitsFor) {
      const character = look(waitsFor.characterId);
      expectSame(character?.type === 'character' && character.status, 'active', `whom ${kind} waits for`);
    }
    const seat = look(awaitedSeat(waitsFor, recordsOf(table.state)) ?? table.seat('GM').id);
    const seen = seat?.type === 'seat' ? table.view(seat.name) : [];
    expectSame(seen.find((record) => record.id === id)?.type, 'prompt', `${kind}, to whoever it waits for`);
    expectSame(table.fork().try('GM', 'prompt.answer', { promptId: id }), undefined, `the answer to ${kind}`);
  }
}

/** Outsiders get the same bytes in the same order. Hashes are of dice secrets, which the twin shares. */
export function checkTwin(evening: Evening, twin: Evening, outsider: string): void {
  for (const name of [outsider, 'spectator']) {
    const [first = [], second = []] = [evening, twin].map((one) => one.browser(name)?.received);
    for (let at = 0; at < Math.max(first.length, second.length); at++) {
      if (second[at] === first[at]) continue;
      const [changed, original] = [second[at], first[at]].map((frame) => frame?.split(',"'));
      expect(changed, `frame ${at} to ${name}, once the secrets were changed`).toEqual(original);
    }
  }
}
