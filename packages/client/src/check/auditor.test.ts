import {
  fairDice,
  hashOf,
  parseFormula,
  rollFormula,
  rollMany,
  type Draw,
  type EntryHeader,
} from '@offcuff/rules';
import { describe, expect, test, vi } from 'vitest';
import { entry, openTab, snapshot } from '../testing/fake-server';

const ANA = 'Ana’s secret';
const BEN = 'Ben’s secret';
const hashRecord = (seatId: string, secret: string) =>
  ({ id: `dice:${seatId}`, type: 'dice', hash: hashOf(secret) }) as const;
const RECORDS = [hashRecord('ana', ANA), hashRecord('ben', BEN)];
const failed = (fault: string) => ({ verdict: 'mismatch', fault });
const BY_BEN = { verdict: 'checked', seatId: 'ben', ownNonce: false, partly: false };
const other = (face: number) => (face % 6) + 1;

/** Ana's tab, with the table at commit 5. */
function watching() {
  const tab = openTab();
  tab.server.snapshot(snapshot({ records: RECORDS }));
  const alarm = vi.fn();
  tab.client.on('mismatch', alarm);
  const check = (one: EntryHeader) => tab.client.auditor.check(one);
  return {
    ...tab,
    alarm,
    check,
    /** Commits the entries, and checks the last. */
    hear(...entries: [...EntryHeader[], EntryHeader]) {
      tab.server.update({ seq: (tab.client.replica?.seq ?? 0) + 1, entries });
      return check(entries.at(-1) ?? expect.unreachable());
    },
    /** Sends a roll, and returns its nonce. */
    roll(): string {
      void tab.client.send({ type: 'dice.roll' });
      return tab.sent().at(-1)?.fair?.nonce ?? expect.unreachable();
    },
  };
}

function sixes(count: number, secret = BEN, nonce = 'theirs') {
  const faces = rollMany(fairDice(secret, nonce), count);
  return { faces, proof: { secret, nonce, draws: faces.map((face): Draw => [6, face]) } };
}

const KIND_WITH = { roll: 'roll', rolls: 'chat', working: 'dice', faces: 'grim.fate' };
const card = (fields: object, id = '6.0'): EntryHeader => ({
  ...entry(id),
  kind: Object.entries(KIND_WITH).find(([field]) => field in fields)?.[1] ?? 'note',
  ...fields,
});
const side = (faces: number[], veil?: string) => ({ who: { characterId: 'c', name: 'C', veil }, faces });

describe('someone else’s roll', () => {
  test('is checked against the hash held before it, though the same update replaces that', () => {
    const tab = watching();
    const roll = card(sixes(3));
    tab.server.update({ seq: 6, entries: [roll], put: [hashRecord('ben', 'next')] });
    expect(tab.check(roll)).toEqual(BY_BEN);
    expect(tab.hear(card(sixes(3, 'next'), '7.0'))).toEqual(BY_BEN);
    expect(tab.alarm).not.toHaveBeenCalled();
  });

  test('fails if its hash arrives only with it', () => {
    const tab = watching();
    const roll = card(sixes(3, 'handpicked'));
    tab.server.update({ seq: 6, entries: [roll], put: [hashRecord('ben', 'handpicked')] });
    expect(tab.check(roll)).toEqual(failed('secret'));
    expect(tab.alarm).toHaveBeenCalledWith(roll);
  });

  test('fails if its secret is already public', () => {
    const tab = watching();
    tab.hear(card(sixes(3)));
    expect(tab.hear(card(sixes(3, BEN, 'chosen'), '7.0'))).toEqual(failed('secret'));
  });

  test('fails with an altered, added, missing or reordered face', () => {
    const { faces, proof } = sixes(8);
    for (const shown of [faces.map(other), [...faces, 6], faces.slice(1), faces.toSorted(), []])
      expect(watching().hear(card({ proof, faces: shown }))).toEqual(failed('faces'));
    expect(
      watching().hear(card({ proof, roll: { own: { ...side(faces), sides: [20] }, opposing: null } })),
    ).toEqual(failed('faces'));
  });

  test('fails if the draws were altered to match, or make no sense', () => {
    const { faces, proof } = sixes(2);
    for (const draws of [faces.map((face) => [6, other(face)]), [[0, 1]], [[2 ** 40, 1]], null, [7]])
      expect(watching().hear(card({ faces: faces.map(other), proof: { ...proof, draws } }))).toEqual(
        failed('draws'),
      );
  });

  test('may be spread over entries, but may neither skip nor repeat draws', () => {
    const { faces, proof } = sixes(4);
    const second = (from: number) => card({ faces: faces.slice(from), proof: { ...proof, from } }, '6.1');
    expect(watching().hear(card(sixes(2)), second(2))).toEqual(BY_BEN);
    expect(watching().hear(card(sixes(2)), second(3))).toEqual(failed('draws'));
    expect(watching().hear(card(sixes(2)), second(1))).toEqual(failed('draws'));
    expect(watching().hear(second(2))).toEqual(failed('draws'));
  });

  test('has a total that follows from its formula, on a card or in a message', () => {
    const result = { formula: '2d6+1', ...rollFormula(parseFormula('2d6+1'), fairDice(BEN, 'theirs')) };
    const { proof } = sixes(2);
    expect(watching().hear(card({ ...result, proof }))).toEqual(BY_BEN);
    expect(watching().hear(card({ rolls: [result], proof }))).toEqual(BY_BEN);
    expect(watching().hear(card({ rolls: [{ ...result, total: 99 }], proof }))).toEqual(failed('total'));
  });
});

describe('my own roll', () => {
  test('has my nonce', () => {
    const tab = watching();
    const roll = card(sixes(2, ANA, tab.roll()));
    tab.hear(roll);
    tab.answer({ seq: 6 });
    expect(tab.check(roll)).toEqual({ verdict: 'checked', seatId: 'ana', ownNonce: true, partly: false });
  });

  test.each(['before', 'after'])('fails with another nonce, when the answer comes %s it', (when) => {
    const tab = watching();
    tab.roll();
    const roll = card(sixes(2, ANA, 'handpicked'));
    if (when === 'before') tab.answer({ seq: 6 });
    tab.hear(roll);
    if (when === 'after') tab.answer({ seq: 6 });
    expect(tab.check(roll)).toEqual(failed('nonce'));
    expect(tab.alarm).toHaveBeenCalledWith(roll);
  });

  test('fails with a secret that was sealed after the nonce was sent', () => {
    const tab = watching();
    const nonce = tab.roll();
    tab.server.update({ seq: 6, entries: [], put: [hashRecord('ana', 'made to suit')] });
    expect(tab.hear(card(sixes(2, 'made to suit', nonce), '7.0'))).toEqual(failed('secret'));
  });

  test('fails with no proof', () => {
    const tab = watching();
    tab.roll();
    tab.answer({ seq: 6 });
    expect(tab.hear(card({ faces: [1, 1] }))).toEqual(failed('withheld'));
  });

  test('needs no proof if it was hidden, and revealed before it first arrived', () => {
    const tab = watching();
    tab.roll();
    tab.answer({ seq: 6 });
    expect(tab.hear(card({ faces: [1, 1], revealed: true }))).toEqual({
      verdict: 'unchecked',
      because: 'hidden',
    });
  });

  test('is merely unchecked if another tab used the secret first', () => {
    const tab = watching();
    tab.roll();
    const theirs = card(sixes(2, ANA));
    tab.server.update({ seq: 6, entries: [theirs], put: [hashRecord('ana', 'next')] });
    tab.answer({ seq: 7 });
    expect(tab.hear(card({ faces: [1, 1] }, '7.0'))).toEqual({ verdict: 'unchecked', because: 'no-proof' });
    expect(tab.check(theirs)).toEqual({ ...BY_BEN, seatId: 'ana' });
    expect(tab.alarm).not.toHaveBeenCalled();
  });

  test('raises no alarm if another tab had already sent it', () => {
    const tab = watching();
    const roll = card(sixes(2, ANA));
    tab.hear(roll);
    tab.roll();
    tab.answer({ seq: 6 });
    expect(tab.check(roll)).toEqual({ ...BY_BEN, seatId: 'ana' });
  });

  test('needs no proof if hidden or typed in, even once revealed', () => {
    const tab = watching();
    tab.roll();
    tab.answer({ seq: 6 });
    expect(tab.hear(card({ faces: [1], privacy: 'gm' }))).toEqual({
      verdict: 'unchecked',
      because: 'hidden',
    });
    expect(tab.hear(card({ faces: [1] }))).toEqual({ verdict: 'unchecked', because: 'no-proof' });
    tab.roll();
    tab.answer({ seq: 8 });
    expect(tab.hear(card({ faces: [1], typed: true }, '8.0'))).toEqual({
      verdict: 'unchecked',
      because: 'typed',
    });
  });

  test('is checked even if the line dropped as it was made', () => {
    const tab = watching();
    const roll = card(sixes(2, ANA, tab.roll()));
    tab.server.lost();
    tab.server.snapshot(snapshot({ seq: 6, entries: [roll] }));
    expect(tab.check(roll)).toMatchObject({ verdict: 'checked', ownNonce: true });
  });
});

describe('a roll with two sides', () => {
  const { faces, proof } = sixes(4);
  const opposed = (own: object, opposing: object, fields: object = {}, id = '6.0') =>
    card({ proof, roll: { opposing, own }, ...fields }, id);
  const [own, opposing] = [faces.slice(0, 2), faces.slice(2)];
  const concealed = (veil?: string) => ({ ...side([], veil), concealed: true });
  const PARTLY = { ...BY_BEN, partly: true };

  test('is drawn own side first', () => {
    expect(watching().hear(opposed(side(own), side(opposing)))).toEqual(BY_BEN);
  });

  test('is partly checked if a side is secret or typed in, and only then', () => {
    expect(watching().hear(opposed(side(faces), side([], 'numbers')))).toEqual(BY_BEN);
    expect(watching().hear(opposed(side([6, 6], 'numbers'), side(faces)))).toEqual(PARTLY);
    expect(watching().hear(opposed(side(faces), side([6]), { termsHidden: true }))).toEqual(PARTLY);
    expect(watching().hear(opposed(side([6, 6]), side(faces), { typed: true }))).toEqual(PARTLY);
    expect(watching().hear(opposed(side(faces), side([6])))).toEqual(failed('faces'));
    expect(watching().hear(opposed(side(faces.map(other)), side([6]), { typed: true }))).toEqual(
      failed('faces'),
    );
  });

  test('is only partly checked by those from whom a side is concealed', () => {
    for (const roll of [
      opposed(side(faces), concealed('numbers')),
      opposed(side(faces), concealed(), { termsHidden: true }),
      opposed(concealed('all'), side(faces)),
    ]) {
      expect(watching().hear(roll)).toEqual(PARTLY);
      expect(watching().check(roll)).toEqual({ verdict: 'recomputed', partly: true });
    }
  });

  test('is wholly checked if the concealed side throws no dice', () => {
    expect(watching().hear(opposed(side(faces), { ...concealed('numbers'), diceless: true }))).toEqual(
      BY_BEN,
    );
  });

  test('may gain dice in a correction, but not change or trade them', () => {
    const tab = watching();
    const corrected = true;
    tab.hear(opposed(side(own), side(opposing)));
    expect(tab.hear(opposed(side([...own, 6]), side(opposing), { corrected }))).toEqual(PARTLY);
    expect(tab.hear(opposed(side(faces), side([1, 1]), { corrected }))).toEqual(failed('rewritten'));
    expect(tab.hear(opposed(side(own), side(opposing), { proof: undefined }))).toEqual(failed('rewritten'));
  });

  test('first seen already corrected, may lose the added dice but not the proven ones', () => {
    const tab = watching();
    expect(tab.hear(opposed(side([...own, 6]), side(opposing), { corrected: true }))).toEqual(PARTLY);
    expect(tab.hear(opposed(side(own), side(opposing)))).toEqual(BY_BEN);
    expect(tab.hear(opposed(side(own.map(other)), side(opposing)))).toMatchObject({ verdict: 'mismatch' });
  });

  test('may lose its secret side when the reader stops being the GM', () => {
    const tab = watching();
    tab.hear(opposed(side(faces), side([6], 'numbers')));
    expect(tab.check(opposed(side(faces), concealed('numbers')))).toEqual(PARTLY);
  });

  test('keeps the opposing dice of its first try', () => {
    const first = opposed(side([1, 1]), side([3, 4]), { superseded: true, proof: undefined }, '4.0');
    expect(watching().hear(first, opposed(side(faces), side([3, 4])))).toEqual(PARTLY);
    expect(watching().hear(first, opposed(side(faces), side([6, 6])))).toEqual(failed('faces'));
  });
});

test('a roll from history is only recomputed, and one seen before a reconnect stays checked', () => {
  const tab = watching();
  const { faces, proof } = sixes(3, 'long ago');
  expect(tab.check(card({ faces, proof }, '2.0'))).toEqual({ verdict: 'recomputed', partly: false });
  expect(tab.check(card({ faces: faces.map(other), proof }, '2.0'))).toEqual(failed('faces'));

  tab.hear(card(sixes(3)));
  tab.server.snapshot(snapshot({ seq: 9 }));
  expect(tab.check(card(sixes(3)))).toEqual(BY_BEN);
});

test('an entry with no dice has no verdict', () => {
  expect(watching().hear(entry('6.0'))).toBeUndefined();
  expect(watching().hear(card({ faces: [] }))).toBeUndefined();
});
