import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clamp } from '../../arithmetic';
import type { Definition, RollDefinition } from './definition';
import { PRESETS } from './presets';
import { AWKWARD } from './testing/awkward-game';
import { CustomTable } from './testing/custom-table';
import { fuzzRuns } from './testing/fuzz-runs';
import { rangeOf } from './values';

const ROLLS = [...PRESETS.map(({ game }) => game), AWKWARD].flatMap((game) =>
  game.rolls.map((roll) => ({ game, roll })),
);

/** The GM hides the terms and a foe's numbers, all of which follow from `secret`. Mara rolls on the foe. */
function played(game: Definition, roll: RollDefinition, luck: number, secret: number, then: string) {
  const numbers = game.fields.flatMap((field) =>
    field.type === 'number' ? [[field.id, clamp((field.start ?? 0) + secret, ...rangeOf(field))]] : [],
  );
  const asked = (roll.ask ?? []).flatMap((ask) =>
    ask.gm ? [[ask.id, clamp(Number(ask.start) + secret, ...rangeOf(ask))]] : [],
  );
  const table = new CustomTable(game, 1).hero('Ana', 'Mara');
  table.foe('Ogre', Object.fromEntries(numbers) as Record<string, number>, { numbersHidden: true });
  // Dice of a size all fall alike, so that hidden ones do not shift the rest. No d4 explodes.
  table.chance.dice = { roll: (sides) => 1 + (((luck * (sides + 1)) % 101) % (sides === 4 ? 3 : sides)) };
  const call = (targetId: string) => ({
    choice: { roll: roll.id, values: Object.fromEntries(asked) as object },
    terms: { targetId },
    termsHidden: true,
  });
  table.do('GM', 'roll.call', { characterIds: [table.id('Mara')], ...call(table.id('Ogre')) });
  const told = [table.knownTo('Ana')];
  table.answer('Ana', 'roll.called');
  if (then === 'a correction')
    table.do('GM', 'roll.correct', { entryId: table.last('roll').id, own: { adjustment: 2 } });
  if (then === 'the foe’s roll')
    table.do('GM', 'roll.make', { characterId: table.id('Ogre'), ...call(table.id('Mara')) });
  const cards = table.log('Ana').filter(({ kind }) => kind === 'roll');
  return {
    results: JSON.stringify(cards.map(({ outcome, consequences }) => [outcome, consequences])),
    told: [...told, table.knownTo('Ana'), table.knownTo('spectator')],
    whole: table.knownTo('GM'),
  };
}

test.for(ROLLS)(
  '$roll.label in $game.name tells nothing of hidden numbers but how it went',
  ({ game, roll }) => {
    let compared = 0;
    fc.assert(
      fc.property(
        fc.noBias(fc.nat(100)),
        fc.constantFrom(1, 2),
        fc.constantFrom('nothing', 'a correction', 'the foe’s roll'),
        (luck, secret, then) => {
          const [one, twin] = [0, secret].map((each) => played(game, roll, luck, each, then));
          expect(twin.whole).not.toBe(one.whole);
          expect(twin.told[0]).toBe(one.told[0]);
          if (twin.results !== one.results) return;
          expect(twin.told).toEqual(one.told);
          compared++;
        },
      ),
      fuzzRuns(12),
    );
    expect(compared).toBeGreaterThan(0);
  },
);
