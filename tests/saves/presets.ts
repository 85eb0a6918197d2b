import { writeFile } from 'node:fs/promises';
import { characterFile } from '@offcuff/table';
import { PRESETS } from '../../packages/rules/src/systems/custom/presets';
import { RANDOM_CUSTOM } from '../../packages/rules/src/systems/custom/testing/random-custom';
import { actorOf } from '../../packages/table/src/core/table';
import type { Move } from '../../packages/table/src/testing/random-moves';
import type { TestTable } from '../../packages/table/src/testing/test-table';
import { exported } from '../support/archives';
import { Guest } from '../support/guest';
import { storeRandomPlay } from '../support/played-table';
import type { repeatableServer } from './recording';

const STEPS = 70;

/** This waits for the GM, so even a game with no rolls is saved with a prompt open. */
function importOfMara(table: TestTable): Move {
  const { file } = characterFile(table.state, table.game.system, actorOf(table.seat('GM')), table.id('Mara'));
  return ['Ben', 'character.import', { file }];
}

/** Writes a small played table of each preset, as `custom-<preset>-<version>.zip`. */
export async function savePresets(
  server: Awaited<ReturnType<typeof repeatableServer>>,
  version: string,
): Promise<void> {
  for (const [index, { id, random }] of RANDOM_CUSTOM.slice(0, PRESETS.length).entries()) {
    server.begin(index);
    // The game stays as the preset has it.
    const moves = random.moves.map(([weight, move]): (typeof random.moves)[number] => [
      weight,
      (pick) => {
        const made = move(pick);
        return made[1] === 'custom.define' ? importOfMara(pick.table) : made;
      },
    ]);
    const gm = await Guest.join(server.url, await storeRandomPlay(server.real, { ...random, moves }, STEPS));
    await writeFile(new URL(`custom-${id}-${version}.zip`, import.meta.url), await exported(gm));
  }
}
