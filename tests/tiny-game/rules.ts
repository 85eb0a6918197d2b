import {
  defineCommand,
  mention,
  refuse,
  rollSchema,
  sumText,
  totalOf,
  wholeField,
  type Character,
  type GameSystem,
  type Play,
} from '@offcuff/rules';
import * as z from 'zod';
import { OPTIONS, info } from './info';

const sheet = z.object({ nerve: wholeField('Nerve', 0, 3), candles: wholeField('Candles', 0, 9) });
const plan = sheet.pick({ nerve: true });
const choice = z.object({ bold: z.boolean() });
/** Null where it is hidden from the reader. */
const terms = z.object({ dark: wholeField('The dark', 1, 20).nullable() });
const roll = rollSchema.extend({ lit: z.boolean() });

export interface Candle {
  sheet: z.infer<typeof sheet>;
  plan: z.infer<typeof plan>;
  board: object;
  options: { candles: number };
  choice: z.infer<typeof choice>;
  terms: z.infer<typeof terms>;
  roll: z.infer<typeof roll>;
}

const relight = defineCommand({
  type: 'candle.relight',
  summary: 'Give everyone their candles back.',
  who: 'gm',
  undo: 'action',
  input: z.object({}),
  run(play: Play<Candle>) {
    for (const { id } of play.characters()) play.edit(id, (one) => (one.candles = play.options.candles));
    play.note('The candles are lit again.');
  },
});

function judge(roll: Omit<Candle['roll'], 'lit'>): Candle['roll'] {
  return { ...roll, lit: totalOf(roll.own) > (roll.difficulty ?? 0) };
}

export const candle: GameSystem<Candle> = {
  info,
  options: OPTIONS,
  characters: {
    sheet,
    plan,
    build: (play, { nerve }) => ({ nerve, candles: play.options.candles }),
    planOf: ({ nerve }) => ({ nerve }),
    problems: ({ nerve }) => (nerve > 2 ? ['Nobody starts with more than 2 Nerve.'] : []),
    facts: ({ nerve, candles }) =>
      Object.entries({ nerve, candles }).map(([key, value]) => ({ key, label: key, value: String(value) })),
    playerPaths: [],
    mend: () => undefined,
    refresh: (one, options) => (one.candles = options.candles),
    isDown: ({ candles }) => candles === 0,
  },
  board: { schema: z.object({}), initial: {}, project: (board) => board },
  rolls: {
    choice,
    terms,
    roll,
    usualChoice: () => ({ bold: false }),
    describe: () => 'a step into the dark',
    coverTerms: () => ({ dark: null }),
    check(play, request) {
      const { name, candles } = play.character(request.characterId);
      if (candles === 0) refuse(`${name} has no light left.`);
      if (request.terms.dark === null) refuse('Say how dark it is.', 'invalid');
    },
    throw(play, request, dice) {
      const one: Character<Candle['sheet']> = play.character(request.characterId);
      const modifiers = request.choice.bold ? [{ source: 'Nerve', value: one.nerve }] : [];
      return judge({
        own: { who: mention(one), faces: [dice.own.roll(20)], modifiers },
        opposing: null,
        difficulty: request.terms.dark,
      });
    },
    judge,
    matters: ({ lit }) => !lit,
    settle(play, { lit, own: { who } }) {
      if (lit || who.characterId === null) return [];
      play.edit(who.characterId, (one) => (one.candles = Math.max(0, one.candles - 1)));
      return [{ who, text: 'a candle goes out' }];
    },
    cover: (roll) => roll,
    text: ({ own, lit }) => `${sumText(own)}. ${lit ? 'The way is lit.' : 'The dark closes in.'}`,
  },
  odds: [],
  commands: [relight],
  prompts: [],
  entries: [],
};
