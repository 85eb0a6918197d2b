import type { Character } from '@offcuff/rules';
import { PRESETS } from '../../../packages/rules/src/systems/custom/presets';
import type { Guest } from '../../../tests/support/guest';
import { printTable } from '../../figures';
import type { Contender } from '../contender';
import { OFFCUFF } from '../contenders';
import { Rig } from '../rig';
import { compared, interleaved, paced } from '../rounds';
import { seatAtOffcuff, type Playing } from '../seating';

const TABLES = 50;
const PACE = 300;

type Hero = Character<{ traits?: { id: string }[] }>;

async function newHero(guest: Guest, plan: object): Promise<Hero> {
  const name = `Hero ${guest.seatId ?? ''}`.slice(0, 12);
  await guest.do({ type: 'character.create', name, plan });
  const { records } = await guest.view();
  return records.find((record) => record.type === 'character' && record.name === name) as Hero;
}

function contender(name: string, playing: Playing): Contender {
  return { ...OFFCUFF, name, seating: () => Promise.resolve((...given) => seatAtOffcuff(...given, playing)) };
}

const GRIN = contender('Wicked Grin: four dice against a challenge', {
  table: { system: 'wicked-grin' },
  async prepare(guest) {
    const traits = [4, 3, 2, 1].map((rating) => ({ name: `Trait ${rating}`, rating }));
    const hero = await newHero(guest, { traits });
    const choice = { traitId: hero.traits?.[0]?.id };
    return { type: 'roll.make', characterId: hero.id, choice, terms: { kind: 'challenge' } };
  },
});

function defined(presetId: string, stats: object): Contender {
  const game = PRESETS.find(({ id }) => id === presetId)?.game;
  return contender(game?.name ?? presetId, {
    table: { system: 'custom', game },
    async prepare(guest) {
      const hero = await newHero(guest, { values: stats });
      return { type: 'roll.make', characterId: hero.id, choice: { roll: 'act', values: {} }, terms: {} };
    },
  });
}

/** A character's roll in games that a GM has defined, against one in a game that is code. */
export function games(quick: boolean): Promise<void> {
  const contenders = [
    GRIN,
    defined('two-dice', { grit: 2 }),
    defined('pool', { force: 4 }),
    defined('one-against-two', { nerve: 3 }),
  ];
  return Rig.using(contenders, async (rigs) => {
    for (const rig of rigs) await rig.seat(TABLES);
    const all = await interleaved(rigs, quick ? 3 : 5, (rig) => paced(rig, quick ? 4 : 10, PACE));
    printTable(
      [`At ${PACE} a second`, 'The server’s CPU µs a roll', '×', 'With PostgreSQL', '×'],
      rigs.map(({ contender: { name } }, index) => [
        name,
        ...compared(all, index, ({ cpu }) => cpu.server),
        ...compared(all, index, ({ cpu }) => cpu.server + cpu.database),
      ]),
    );
  });
}
