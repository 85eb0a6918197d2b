import { PlayedTable, type Fields } from '../../../../../table/src/testing/played-table';
import type { WickedGrin } from '../game';
import { wickedGrin } from '../index';
import { allTraits, type Trait } from '../sheet';
import { readStatLine } from '../stat-line/read';

export const MARA = 'Mara: Brawn (4) (Doors), Wits (3), Charm (2), Lucky Shots [3]';
export const PELL = 'Pell: Juggler (4), Thief (3), Cook (3)';

/** A test table at which traits go by name too. */
export class GrinTable extends PlayedTable<WickedGrin> {
  constructor(seed?: number) {
    super(wickedGrin, seed);
  }

  /** Makes a character from a stat line, with any further parts of its plan. */
  with(who: string, line: string, parts: Fields = {}): this {
    const { name, plan } = readStatLine(line);
    return this.do(who, 'character.create', { name, plan: { ...plan, ...parts } });
  }

  foe(line: string, fields: Fields = {}): this {
    return this.do('GM', 'foe.create', { ...readStatLine(line), ...fields });
  }

  trait(name: string, traitName: string): Trait {
    const trait = allTraits(this.sheet(name)).find((one) => one.name === traitName);
    if (!trait) throw new Error(`${name} has no ${traitName}`);
    return trait;
  }

  editTrait(name: string, traitName: string, field: string, value: unknown): this {
    const { id } = this.trait(name, traitName);
    const list = this.sheet(name).traits.some((trait) => trait.id === id) ? 'traits' : 'sidekicks';
    return this.edit(name, [list, id, field], value);
  }

  choice(name: string, traitName: string | null, extras: Fields = {}): Fields {
    return { traitId: traitName && this.trait(name, traitName).id, ...extras };
  }

  pump(name: string, traitName: string, dice: number): Fields {
    return { pump: { traitId: this.trait(name, traitName).id, dice } };
  }

  versus(name: string, kind: 'contest' | 'conflict' = 'conflict'): Fields {
    return { terms: { kind, characterId: this.id(name) } };
  }

  /** A challenge, unless `request` has other terms. */
  roll(name: string, traitName: string | null, extras: Fields = {}, request: Fields = {}): this {
    return this.as(name, 'roll.make', this.request(name, traitName, extras, request));
  }

  cannotRoll(name: string, traitName: string | null, extras: Fields = {}, request: Fields = {}): string {
    return this.denied(name, 'roll.make', this.request(name, traitName, extras, request));
  }

  attack(name: string, traitName: string | null, opponent: string, extras: Fields = {}): this {
    return this.roll(name, traitName, extras, this.versus(opponent));
  }

  call(names: string[], fields: Fields = {}): this {
    const characterIds = names.map((name) => this.id(name));
    return this.do('GM', 'roll.call', { characterIds, terms: { kind: 'challenge' }, ...fields });
  }

  conflict(heroes: string[], rivals: string[]): this {
    const ids = (names: string[]): string[] => names.map((name) => this.id(name));
    return this.do('GM', 'wicked-grin.conflict.start', { heroes: ids(heroes), rivals: ids(rivals) });
  }

  help(name: string, traitName: string, helped: string): this {
    const traitId = this.trait(name, traitName).id;
    return this.as(name, 'wicked-grin.help.give', { traitId, forId: this.id(helped) });
  }

  private request(name: string, traitName: string | null, extras: Fields, request: Fields): Fields {
    return { choice: this.choice(name, traitName, extras), terms: { kind: 'challenge' }, ...request };
  }
}

/** Ana plays Mara, and Ben plays Pell. */
export function grinTable(seed?: number): GrinTable {
  return new GrinTable(seed).with('Ana', MARA).with('Ben', PELL);
}

/** Mara alone against a foe, by default an ogre. */
export function duel(line = 'Ogre: Club (3), Hide (2)', fields: Fields = {}): GrinTable {
  return grinTable()
    .foe(line, fields)
    .conflict(['Mara'], [readStatLine(line).name]);
}
