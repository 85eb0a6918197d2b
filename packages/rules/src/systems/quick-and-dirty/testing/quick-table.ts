import type { Fields } from '../../../../../table/src/testing/played-table';
import { totalOf } from '../../../game/total';
import { TurnTable } from '../../../turns/testing/turn-table';
import type { Plan } from '../creation';
import type { QuickAndDirty } from '../game';
import { quickAndDirty } from '../index';
import { bonusOf, type Trait } from '../sheet';

export const MARA = ['Strong +2', 'Quick', 'Cleaver', 'First Aid', 'Loud'];
export const PELL = ['Clever +3', 'Handy', 'Sly', 'Calm'];

/** Traits are written as "Strong +2", and items as "Shield (item)". */
export function plan(traits: string[], parts: Partial<Plan> = {}): Plan {
  return {
    class: 'Pirate Cook',
    weaknesses: ['Cannot swim'],
    traits: traits.map((trait) => ({
      name: trait.replace(/ [+(].*/, ''),
      plus: Number(/\+(\d+)/.exec(trait)?.[1] ?? 1),
      item: trait.endsWith('(item)'),
    })),
    ...parts,
  };
}

/** A test table at which traits go by name too. */
export class QuickTable extends TurnTable<QuickAndDirty> {
  constructor(seed?: number) {
    super(quickAndDirty, seed);
  }

  with(who: string, name: string, traits: string[], fields: Fields = {}): this {
    return this.do(who, 'character.create', { name, plan: plan(traits), ...fields });
  }

  foe(name: string, traits: string[], fields: Fields = {}): this {
    return this.do('GM', 'foe.create', { name, plan: plan(traits), ...fields });
  }

  trait(name: string, traitName: string): Trait {
    const trait = this.sheet(name).traits.find((one) => one.name === traitName);
    if (!trait) throw new Error(`${name} has no ${traitName}`);
    return trait;
  }

  /** What each trait adds now. */
  bonuses(name: string): Record<string, number> {
    return Object.fromEntries(this.sheet(name).traits.map((trait) => [trait.name, bonusOf(trait)]));
  }

  /** The GM marks traits as wholly damaged. */
  damage(name: string, ...traitNames: string[]): this {
    for (const { id, plus } of traitNames.map((one) => this.trait(name, one)))
      this.edit(name, ['traits', id, 'damage'], plus);
    return this;
  }

  grant(name: string, item: string): this {
    return this.gm('character.add', name, { path: ['traits'], item: { name: item, item: true } });
  }

  traitIds(name: string, traitNames: string[]): string[] {
    return traitNames.map((one) => this.trait(name, one).id);
  }

  choice(name: string, traitNames: string[] = []): Fields {
    return { traitIds: this.traitIds(name, traitNames) };
  }

  /** A task, unless `terms` has another kind. */
  roll(name: string, traitNames: string[] = [], terms: Fields = {}, request: Fields = {}): this {
    return this.as(name, 'roll.make', { ...this.request(name, traitNames, terms), ...request });
  }

  cannotRoll(name: string, traitNames: string[] = [], terms: Fields = {}): string {
    return this.denied(name, 'roll.make', this.request(name, traitNames, terms));
  }

  call(name: string, terms: Fields, fields: Fields = {}): this {
    return this.do('GM', 'roll.call', { characterIds: [this.id(name)], terms, ...fields });
  }

  versus(name: string): Fields {
    return { kind: 'attack', characterId: this.id(name) };
  }

  mending(name: string, traitName: string, fields: Fields = {}): Fields {
    return { kind: 'mend', characterId: this.id(name), traitId: this.trait(name, traitName).id, ...fields };
  }

  attack(name: string, target: string, traitNames: string[] = []): this {
    return this.roll(name, traitNames, this.versus(target));
  }

  defend(name: string, traitNames: string[] = [], extras: Fields = {}): this {
    return this.answer(this.player(name), 'roll.defence', {
      choice: { ...this.choice(name, traitNames), ...extras },
    });
  }

  /** A foe's attack that lands on a player's character, who has still to pick the trait. */
  strike(foe: string, target: string): this {
    return this.attack(foe, target).dice(6, 5, 1, 2).defend(target);
  }

  lose(name: string, traitName: string): this {
    return this.answer(this.player(name), 'quick-and-dirty.wound', {
      traitId: this.trait(name, traitName).id,
    });
  }

  /** Starts a combat. Foes roll at once, so script their dice first. */
  combat(names: string[], fields: Fields = {}): this {
    const characterIds = names.map((name) => this.id(name));
    return this.do('GM', 'quick-and-dirty.combat.start', { characterIds, ...fields });
  }

  /** Answers the call for a character's order roll. */
  place(name: string, traitNames: string[] = []): this {
    const prompt = this.prompts('roll.called').find(
      ({ waitsFor }) => 'characterId' in waitsFor && waitsFor.characterId === this.id(name),
    );
    const answer = { choice: this.choice(name, traitNames) };
    return this.do(this.player(name), 'prompt.answer', { promptId: prompt?.id, answer });
  }

  /** The newest roll's totals, then its result. */
  result(): (number | string)[] {
    const { own, opposing, result } = this.card().roll;
    return [totalOf(own), ...(opposing ? [totalOf(opposing)] : []), result];
  }

  private request(name: string, traitNames: string[], terms: Fields): Fields {
    return { choice: this.choice(name, traitNames), terms: { kind: 'task', ...terms } };
  }
}

/** Ana plays Mara, and Ben plays Pell. */
export function quickTable(seed?: number): QuickTable {
  return new QuickTable(seed).with('Ana', 'Mara', MARA).with('Ben', 'Pell', PELL);
}

/** Mara on 10, an ogre on 7 and Pell on 4, at the top of the first round. */
export function brawl(traits = ['Hide', 'Club', 'Roar'], foe: Fields = {}, combat: Fields = {}): QuickTable {
  const table = quickTable().foe('Ogre', traits, foe);
  table.dice(1, 6 - (table.sheet('Ogre').traits[0]?.plus ?? 0)).combat(['Mara', 'Pell', 'Ogre'], combat);
  return table.dice(5, 5).place('Mara').dice(2, 2).place('Pell');
}
