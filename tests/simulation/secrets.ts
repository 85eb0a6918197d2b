import { isSecret, type Game } from '@offcuff/rules';
import type { StoredRecord } from '@offcuff/table';
import { Picker, type GameMoves, type Move } from '../../packages/table/src/testing/random-moves';
import type { TestTable } from '../../packages/table/src/testing/test-table';
import { randomFrom, type Random } from './random';

/** Dice with these sides are rolled only in whispers, and only for the GM's eyes. */
export const WHISPERED_DIE = 991;
export const GM_DIE = 997;

const SECRET_WORD = /(Secret|Whisper)\d+x\d+x/g;
const SEALED = 'sealed';

/** The seat that a seed keeps its secrets from. The spectator is always an outsider too. */
export function outsiderOf(seed: number): 'GM' | 'Ben' {
  return seed % 5 === 0 ? 'GM' : 'Ben';
}

/** Keeps the games' moves away from the sealed foes, whose numbers would rightly show in what they did. */
export class SecretPicker extends Picker {
  constructor(
    table: TestTable,
    random: Random,
    readonly outsider: string,
  ) {
    super(table, random);
  }

  override characters() {
    return super.characters().filter(({ pronouns }) => pronouns !== SEALED);
  }

  sealed() {
    return this.one(super.characters().filter(({ pronouns }) => pronouns === SEALED));
  }

  /** A word for a whisper that the outsider is no party to. */
  whisper(): string {
    return this.secret().replace('Secret', 'Whisper');
  }
}

/** Adds a hidden foe and one with hidden numbers. The twin's have other numbers, and the first another name. */
export function sealFoes(table: TestTable, game: GameMoves<Game>, seed: number, twin: boolean): void {
  const variant = Number(twin && outsiderOf(seed) !== 'GM');
  const pick = new Picker(table, randomFrom(seed, 3, variant));
  const foes = [
    { name: `Lurker ${variant}`, hidden: true },
    { name: 'Stranger', numbersHidden: true },
  ];
  const changes = foes.map((foe, index) => {
    // Made aside and given a fixed id, since one plan may use up more ids than another.
    const aside = table
      .fork()
      .do('GM', 'foe.create', { ...foe, pronouns: SEALED, plan: game.plan(pick, 'foe') });
    const id = `sealed${index}`;
    return { id, before: null, after: { ...aside.sheet(foe.name), id } };
  });
  table.commit('foe.create', null, { changes, entries: [], parent: null });
}

function openPart(record: StoredRecord | null): unknown {
  if (record?.type === 'character') return isSecret(record) ? null : { ...record, gmNotes: '' };
  return record?.type === 'card' && !record.hidden && !record.seatIds ? record : null;
}

/** The same moves, with another word for each secret one that the GM never chose to show. */
export function withOtherSecrets(moves: Move[], played: TestTable, outsider: string): Move[] {
  const open = played.commits.flatMap(({ body }) => body.changes.map(({ after }) => openPart(after)));
  const shown = new Set(JSON.stringify(open).match(SECRET_WORD));
  const other = (word: string, kind: string) =>
    shown.has(word) || (outsider === 'GM' && kind !== 'Whisper') ? word : `Other${word}`;
  return JSON.parse(JSON.stringify(moves).replace(SECRET_WORD, other));
}

export function secretDice(outsider: string): number[] {
  return outsider === 'GM' ? [WHISPERED_DIE] : [WHISPERED_DIE, GM_DIE];
}
