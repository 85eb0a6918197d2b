import type { Character, Game, Prompt } from '@offcuff/rules';
import { recordsOf } from '../core/records';
import { PLAY_SETTINGS } from '../core/settings';
import { awaitedSeat } from '../features/prompts/record';
import type { TestTable } from './test-table';

export const PEOPLE = ['GM', 'Ana', 'Ben'];

/** Who sends what. */
export type Move = [who: string, type: string, fields?: Record<string, unknown>];

/** What a move generator draws on. Every pick is usually sensible and now and then not. */
export class Picker<G extends Game = Game> {
  constructor(
    readonly table: TestTable<G>,
    /** A whole number from `lowest` to `highest`. */
    readonly int: (lowest: number, highest: number) => number,
  ) {}

  chance(percent: number): boolean {
    return this.int(1, 100) <= percent;
  }

  one<Item>(items: readonly Item[]): Item | undefined {
    return items[this.int(0, Math.max(0, items.length - 1))];
  }

  some<Item>(items: readonly Item[], percent = 60): Item[] {
    return items.filter(() => this.chance(percent));
  }

  characters(): Character<G['sheet']>[] {
    return this.table.all('character') as Character<G['sheet']>[];
  }

  /** Usually one in play that fits. */
  character(fits: (one: Character<G['sheet']>) => boolean = () => true): Character<G['sheet']> | undefined {
    const fitting = this.characters().filter((one) => one.status === 'active' && fits(one));
    return this.one(fitting.length > 0 && this.chance(90) ? fitting : this.characters());
  }

  /** Usually the person at that seat, or with none the GM. */
  person(seatId?: string | null): string {
    if (this.chance(12)) return this.one(PEOPLE) ?? 'GM';
    return this.table.all('seat').find(({ id }) => id === seatId)?.name ?? 'GM';
  }

  /** A word that the driver watches for. Put it only on a foe's sheet or in a GM's note. */
  secret(): string {
    return `Secret${this.table.state.seq}x${this.int(0, 999_999)}x`;
  }
}

export type Moves<G extends Game> = [weight: number, move: (pick: Picker<G>) => Move][];

/** A command about a character, usually one that fits, from the GM or from whoever plays it. */
export function aboutCharacter<G extends Game>(
  type: string,
  by: 'owner' | 'gm',
  fields: (pick: Picker<G>, one: Character<G['sheet']> | undefined) => Move[2] = () => ({}),
  fits?: (one: Character<G['sheet']>, pick: Picker<G>) => boolean,
): (pick: Picker<G>) => Move {
  return (pick) => {
    const one = pick.character(fits && ((other) => fits(other, pick)));
    return [
      pick.person(by === 'owner' ? one?.ownerId : null),
      type,
      { characterId: one?.id, ...fields(pick, one) },
    ];
  };
}

/** What the moves that every game has need from one game. */
export interface GameMoves<G extends Game> {
  /** For a foe, name its parts with `pick.secret()`. */
  plan(pick: Picker<G>, side: Character['side']): unknown;
  choice(pick: Picker<G>, character: Character<G['sheet']> | undefined): unknown;
  terms(pick: Picker<G>, character: Character<G['sheet']> | undefined): unknown;
  /** An answer to one of the game's own prompts. Undefined takes the default. */
  answer(pick: Picker<G>, prompt: Prompt): unknown;
  /** The game's own commands. The shared ones weigh about 100 together. */
  moves: Moves<G>;
}

export function sharedMoves<G extends Game>(game: GameMoves<G>): Moves<G> {
  type Pick = Picker<G>;
  const about =
    (type: string, fields: (pick: Pick) => Move[2], by: 'owner' | 'gm', side?: Character['side']) =>
    (pick: Pick): Move => {
      const character = pick.character((one) => !side || one.side === side);
      const who = pick.person(by === 'owner' ? character?.ownerId : null);
      return [who, type, { characterId: character?.id, ...fields(pick) }];
    };
  const withStatus = (pick: Pick, status: Character['status']) =>
    pick.one(pick.characters().filter((one) => one.status === status)) ?? pick.character();
  const recent = (pick: Pick, kind?: string) =>
    pick.one(
      pick.table
        .log()
        .filter((entry) => (kind ? entry.kind === kind : entry.undo))
        .slice(-3),
    )?.id;
  const secrecy = (pick: Pick) => ({
    termsHidden: pick.chance(15),
    visibility: pick.chance(75) ? 'public' : pick.one(['gm', 'blind']),
  });
  const correction = (pick: Pick) => ({ ignore: pick.some([0, 1, 2], 25), adjustment: pick.int(-2, 2) });
  const closing =
    (type: string) =>
    (pick: Pick): Move => {
      const { table } = pick;
      const prompt = pick.one(table.prompts());
      if (!prompt) return [pick.person(), type, { promptId: 'gone' }];
      const { waitsFor, kind, id } = prompt;
      const character = pick
        .characters()
        .find((one) => 'characterId' in waitsFor && one.id === waitsFor.characterId);
      const answers: Record<string, () => unknown> = {
        'roll.called': () => ({ choice: game.choice(pick, character) }),
        'roll.defence': () => ({ choice: game.choice(pick, character) }),
        'character.review': () => ({ allow: pick.chance(50) }),
        verdict: () => ({ fate: 'Sent home' }),
      };
      const answer = pick.chance(40) ? undefined : (answers[kind]?.() ?? game.answer(pick, prompt));
      const who = pick.person(awaitedSeat(waitsFor, recordsOf(table.state)));
      return [who, type, { promptId: id, answer }];
    };

  return [
    [
      24,
      (pick) => {
        const character = pick.character();
        const faces = pick.chance(12)
          ? Array.from({ length: pick.int(2, 4) }, () => pick.int(1, 6))
          : undefined;
        const request = { choice: game.choice(pick, character), terms: game.terms(pick, character), faces };
        return [
          pick.person(character?.ownerId),
          'roll.make',
          { characterId: character?.id, ...request, ...secrecy(pick) },
        ];
      },
    ],
    [
      4,
      (pick) => {
        const first = pick.character();
        const characterIds = [first, ...pick.some(pick.characters(), 20)].map((one) => one?.id);
        const choice = pick.chance(30) ? game.choice(pick, first) : null;
        return [
          pick.person(),
          'roll.call',
          { characterIds, choice, terms: game.terms(pick, first), ...secrecy(pick) },
        ];
      },
    ],
    [22, closing('prompt.answer')],
    [2, closing('prompt.cancel')],
    [
      8,
      (pick) => [
        pick.person(),
        'roll.correct',
        {
          entryId: recent(pick, 'roll'),
          own: correction(pick),
          opposing: correction(pick),
          difficulty: pick.int(2, 12),
        },
      ],
    ],
    [
      3,
      (pick) => [
        pick.person(),
        'roll.apply',
        { entryId: pick.table.log().findLast(({ consequences }) => consequences === null)?.id },
      ],
    ],
    [2, (pick) => [pick.person(), 'entry.reveal', { entryId: recent(pick, 'roll') }]],
    [5, (pick) => [pick.person(), 'entry.undo', { entryId: recent(pick) }]],
    [
      2,
      (pick) => {
        const draftId = pick.chance(30) ? withStatus(pick, 'draft')?.id : undefined;
        const fields = {
          name: `Hero ${pick.int(1, 99)}`,
          plan: game.plan(pick, 'party'),
          anyway: pick.chance(70),
          draftId,
        };
        return [pick.one(PEOPLE) ?? 'GM', 'character.create', fields];
      },
    ],
    [
      3,
      (pick) => [
        pick.person(),
        'foe.create',
        {
          name: pick.secret(),
          plan: game.plan(pick, 'foe'),
          count: pick.int(1, 2),
          hidden: pick.chance(50),
          numbersHidden: pick.chance(30),
        },
      ],
    ],
    [1, about('foe.copy', (pick) => ({ to: pick.one(['play', 'bestiary']) }), 'gm', 'foe')],
    [
      2,
      about(
        'character.hide',
        (pick) => ({ hidden: pick.chance(60), numbersHidden: pick.chance(40) }),
        'gm',
        'foe',
      ),
    ],
    [1, about('character.handOver', (pick) => ({ seatId: pick.one(pick.table.all('seat'))?.id }), 'owner')],
    [1, about('character.retire', () => ({}), 'owner')],
    [
      1,
      (pick) => [
        pick.person(),
        'character.retire',
        { characterId: withStatus(pick, 'retired')?.id, retired: false },
      ],
    ],
    [
      1,
      (pick) => [
        pick.person(),
        'character.review',
        { characterId: withStatus(pick, 'draft')?.id, allow: pick.chance(70) },
      ],
    ],
    [1, about('character.delete', () => ({}), 'gm', 'foe')],
    [2, about('character.set', (pick) => ({ path: ['gmNotes'], value: pick.secret() }), 'gm')],
    [2, about('character.set', (pick) => ({ path: ['away'], value: pick.chance(35) }), 'owner')],
    [
      2,
      about(
        'character.set',
        (pick) => ({
          path: [pick.one(['notes', 'pronouns', 'status', 'nothing'])],
          value: pick.one(['they', '', 7, null]),
        }),
        'owner',
      ),
    ],
    [1, about('character.add', () => ({ path: ['possessions'], item: { name: 'Rope' } }), 'owner')],
    [
      1,
      (pick) => {
        const character = pick.character(({ possessions }) => possessions.length > 0);
        const fields = {
          characterId: character?.id,
          path: ['possessions'],
          itemId: character?.possessions[0]?.id,
        };
        return [pick.person(character?.ownerId), 'character.remove', fields];
      },
    ],
    [1, about('dice.roll', (pick) => ({ formula: '2d6', visibility: secrecy(pick).visibility }), 'owner')],
    [1, about('chat.say', () => ({ text: 'Hello' }), 'owner')],
    [2, (pick) => [pick.person(), pick.one(['session.start', 'session.end']) ?? '']],
    [
      3,
      (pick) => {
        const group = pick.one(['settings', 'options']);
        const [key, spec] =
          pick.one(Object.entries(group === 'settings' ? PLAY_SETTINGS : pick.table.game.system.options)) ??
          [];
        const values =
          spec?.kind === 'choice'
            ? Object.keys(spec.choices)
            : spec?.kind === 'number'
              ? [0, 1, 3]
              : [true, false];
        return [pick.person(), 'table.set', { group, key, value: pick.one<unknown>(values) }];
      },
    ],
  ];
}
