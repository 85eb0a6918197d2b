import { TestTable } from '../../../../../table/src/testing/test-table';
import type { Definition } from '../definition';
import type { Custom } from '../game';
import { custom } from '../index';
import type { CustomRoll } from '../outcome';
import { PRESETS } from '../presets';

type Fields = Record<string, unknown>;

export function presetGame(id: string): Definition {
  const preset = PRESETS.find((one) => one.id === id);
  if (!preset) throw new Error(`There is no preset ${id}`);
  return structuredClone(preset.game);
}

export function gameWith(parts: Fields): Definition {
  return { kind: 'offcuff-game', version: 1, name: 'Ours', fields: [], rolls: [], ...parts };
}

/** A table that plays a defined game. */
export class CustomTable extends TestTable<Custom> {
  constructor(game: unknown, seed?: number) {
    super(custom, seed, undefined, game);
  }

  get definition(): Definition {
    return this.all('definition')[0]?.game as Definition;
  }

  hero(who: string, name: string, values: Fields = {}): this {
    return this.do(who, 'character.create', { name, plan: { values } });
  }

  foe(name: string, values: Fields = {}, more: Fields = {}): this {
    return this.do('GM', 'foe.create', { name, plan: { values }, ...more });
  }

  /** Whoever plays a character. */
  playerOf(name: string): string {
    return this.all('seat').find(({ id }) => id === this.sheet(name).ownerId)?.name ?? 'GM';
  }

  roll(name: string, roll: string, values: Fields = {}, more: Fields = {}): this {
    const request = { characterId: this.id(name), choice: { roll, values }, terms: {}, ...more };
    return this.do(this.playerOf(name), 'roll.make', request);
  }

  lastRoll(who = 'GM'): CustomRoll {
    return this.last('roll', who).roll as CustomRoll;
  }
}
