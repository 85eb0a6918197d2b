import { expect } from 'vitest';
import type { Move } from '../../../../../table/src/testing/random-moves';
import type { TestTable } from '../../../../../table/src/testing/test-table';
import { byId } from '../../../lists';
import { checkTurns } from '../../../turns/testing/random-turns';
import { turnRules } from '../fight';
import type { Grim, GrimCharacter } from '../game';
import type { GrimRoll } from '../outcome';
import { isDown, slotsUsed } from '../sheet';
import { statlineOf } from '../statline';
import { boardAndOptionsOf } from './grim-table';

type Table = TestTable<Grim>;

const DEEDS = /^(roll\.make|grim\.(stance|act|ritual|supplies\.use|item\.take))$/;

const characterIn = (table: Table, id: unknown) =>
  table.state.records.get(String(id)) as GrimCharacter | undefined;

function checkSheet(
  after: Table,
  now: GrimCharacter,
  was: GrimCharacter | undefined,
  [who, type]: Move,
): void {
  const { resolve, maxResolve, traumaSlots, itemSlots } = statlineOf(now, boardAndOptionsOf(after));
  const amounts = [resolve, maxResolve - resolve, now.supplies, now.temporary];
  expect(Math.min(...amounts), `${now.name}’s Resolve and supplies`).toBeGreaterThanOrEqual(0);
  if (!was || was === now || type === 'entry.undo') return;

  // A correction can bring back a trauma that its roll had treated.
  if (now.traumas.length > was.traumas.length && type !== 'roll.correct')
    expect(now.traumas.length, 'traumas').toBeLessThanOrEqual(traumaSlots);
  if (now.dead && !was.dead) expect(who, 'who confirmed a death').toBe('GM');
  const spare = Math.min(0, statlineOf(was, boardAndOptionsOf(after)).itemSlots - slotsUsed(was));
  if (who !== 'GM' && was.status === 'active')
    expect(itemSlots - slotsUsed(now), 'free slots').toBeGreaterThanOrEqual(spare);
}

/** The dead roll nothing, and a push is the one second try of its roller's latest failure. */
function checkRolls(after: Table, before: Table, [, type, fields]: Move): void {
  const cardOf = (table: Table, id: string) =>
    table.entries.get(id)?.full as unknown as { roll: GrimRoll; superseded?: true };
  for (const { seq, full } of after.entries.values()) {
    if (seq !== after.state.seq || full.kind !== 'roll') continue;
    const { own, edge, pushedFrom } = cardOf(after, full.id).roll;
    const roller = characterIn(before, own.who.characterId) ?? expect.unreachable();
    expect([isDown(roller), own.faces.length, pushedFrom !== null]).toEqual([
      false,
      edge === 0 ? 2 : 3,
      type === 'grim.push',
    ]);
    if (pushedFrom === null) continue;
    const { roll, superseded } = cardOf(before, String(fields?.entryId));
    expect([roll.id, roll.success, roll.pushedFrom, superseded]).toEqual([
      roller.lastRoll,
      false,
      null,
      undefined,
    ]);
    expect(characterIn(after, roller.id)).toMatchObject({ side: 'party', exhausted: true, lastRoll: null });
  }
}

function checkBallot(after: Table, before: Table, [, type]: Move): void {
  const [now, was] = [after.board.ballot, before.board.ballot];
  const waitedFor = after
    .prompts('grim.vote')
    .map(({ waitsFor }) => ('seatId' in waitsFor ? waitsFor.seatId : ''));
  const undecided = now?.carried === false ? now.votes.filter(({ yes }) => yes === null) : [];
  expect(waitedFor.toSorted(), 'one question for each who has yet to vote').toEqual(
    undecided.map(({ id }) => id).toSorted(),
  );
  if (!now) return;
  expect(new Set(now.votes.map(({ id }) => id)).size, 'voters').toBe(now.votes.length);
  expect(byId(now.votes, after.seat('GM').id), 'the GM’s vote').toBeUndefined();
  expect(now.carried).toBe(now.votes.filter(({ yes }) => yes).length * 2 > now.votes.length);
  if (was?.id !== now.id || type === 'entry.undo') return;
  for (const { id, yes } of now.votes) expect(byId(was.votes, id)?.yes ?? yes, 'a vote once cast').toBe(yes);
}

export function checkGrim(after: Table, before: Table, move: Move): void {
  const [, type, fields] = move;
  for (const now of after.all('character') as GrimCharacter[])
    checkSheet(after, now, characterIn(before, now.id), move);
  expect([0, 1, 2, 3, 4, 5], 'the Fate Pool').toContain(after.board.fate);
  if (DEEDS.test(type))
    expect(characterIn(before, fields?.characterId)?.dead, 'acting while dead').toBe(false);
  for (const { used } of after.board.turns?.order ?? [])
    expect(new Set(used.map((what) => what.split(' ')[0])).size, 'one action and one stance').toBe(
      used.length,
    );
  checkRolls(after, before, move);
  checkBallot(after, before, move);
  checkTurns(turnRules, after, before, move);
}
