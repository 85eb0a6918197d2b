import type { Fields } from '../../../../../table/src/testing/played-table';
import { totalOf } from '../../../game/total';
import { TurnTable } from '../../../turns/testing/turn-table';
import type { Plan } from '../creation';
import type { Grim } from '../game';
import { grim } from '../index';
import type { Options } from '../options';
import type { Trait } from '../sheet';
import { statlineOf, type BoardAndOptions, type Statline } from '../statline';

/** Resolve 8, two trauma slots, 8 item slots, Initiative +0 and no Will. */
export const MARA = ['might', 'smithing', 'commerce'];
/** The same, but for 6 item slots and Initiative +1. */
export const PELL = ['medicine', 'wits', 'history'];

/** The first skill is at +2, and the others at +1. */
export function plan(skillIds: string[], gear: string[] = []): Partial<Plan> {
  return { skills: skillIds.map((id, index) => ({ id, level: index === 0 ? 2 : 1 })), gear };
}

export function boardAndOptionsOf(table: Pick<GrimTable, 'board' | 'all'>): BoardAndOptions {
  return { board: table.board, options: table.all('table')[0]?.options as Options };
}

/** A test table at which items, abilities and traits go by name too. */
export class GrimTable extends TurnTable<Grim> {
  constructor(seed?: number) {
    super(grim, seed);
  }

  with(who: string, name: string, skillIds: string[], gear: string[] = []): this {
    return this.do(who, 'character.create', { name, plan: plan(skillIds, gear) });
  }

  /** A minor one. */
  foe(name: string, numbers: Fields = {}, fields: Fields = {}): this {
    const minor = { bonus: 0, armor: 6, resolve: 8, ...numbers };
    return this.do('GM', 'foe.create', { name, plan: { minor }, ...fields });
  }

  stats(name: string): Statline {
    return statlineOf(this.sheet(name), boardAndOptionsOf(this));
  }

  /** Resolve, then the Severity of each trauma. */
  health(name: string): number[] {
    return [this.stats(name).resolve, ...this.sheet(name).traumas.map(({ severity }) => severity)];
  }

  /** The GM sets a character's Resolve. */
  at(name: string, resolve: number): this {
    return this.edit(name, ['strain'], this.stats(name).maxResolve - resolve);
  }

  add(name: string, list: string, item: Fields): this {
    return this.gm('character.add', name, { path: [list], item });
  }

  scar(name: string, ...severities: number[]): this {
    for (const severity of severities) this.add(name, 'traumas', { name: `Scar ${severity}`, severity });
    return this;
  }

  /** The id of an item, ability, trait or trauma. */
  part(name: string, partName: string): string {
    const { items, abilities, traits, traumas } = this.sheet(name);
    const part = [...items, ...abilities, ...traits, ...traumas].find((one) => one.name === partName);
    if (!part) throw new Error(`${name} has no ${partName}`);
    return part.id;
  }

  trait(name: string): Trait | undefined {
    return this.sheet(name).traits[0];
  }

  take(name: string, ...gearIds: string[]): this {
    for (const gearId of gearIds) this.as(name, 'grim.item.take', { item: { gearId } });
    return this;
  }

  /** An action, unless `terms` has another kind. */
  roll(name: string, terms: Fields = {}, skillId: string | null = null, ...aids: string[]): this {
    return this.as(name, 'roll.make', this.request(name, terms, skillId, aids));
  }

  cannotRoll(name: string, terms: Fields = {}, skillId: string | null = null, ...aids: string[]): string {
    return this.denied(name, 'roll.make', this.request(name, terms, skillId, aids));
  }

  check(name: string): this {
    return this.roll(name, { kind: 'resolve' });
  }

  call(name: string, terms: Fields, fields: Fields = {}): this {
    return this.do('GM', 'roll.call', { characterIds: [this.id(name)], terms, ...fields });
  }

  /** Answers the oldest call for a character's roll. */
  comply(name: string): this {
    const prompt = this.prompts('roll.called').find(
      ({ waitsFor }) => 'characterId' in waitsFor && waitsFor.characterId === this.id(name),
    );
    return this.do(this.player(name), 'prompt.answer', { promptId: prompt?.id });
  }

  versus(name: string, fields: Fields = {}): Fields {
    return { kind: 'attack', characterId: this.id(name), ...fields };
  }

  treating(name: string, trauma: string): Fields {
    return { kind: 'treat', characterId: this.id(name), traumaId: this.part(name, trauma) };
  }

  push(who = 'Ana', entryId = this.card().id): this {
    return this.do(who, 'grim.push', { entryId });
  }

  cannotPush(who = 'Ana', entryId = this.card().id): string {
    return this.refused(who, 'grim.push', { entryId });
  }

  harm(name: string, amount: number, harm = 'physical'): this {
    return this.do('GM', 'grim.harm', { characterIds: [this.id(name)], amount, harm });
  }

  kill(name: string): this {
    return this.edit(name, ['dead'], true);
  }

  pool(dice: number): this {
    return this.do('GM', 'grim.fate.set', { dice });
  }

  fate(cause: 'time' | 'attention' | 'both'): this {
    return this.do('GM', 'grim.fate', { for: cause });
  }

  /** An uninterrupted one. Any `faces` are for the Resolve that it gives back. */
  rest(...faces: number[]): this {
    return this.do('GM', 'grim.rest')
      .dice(...faces)
      .answer('GM', 'grim.rest', { interrupted: false });
  }

  fight(names: string[], fields: Fields = {}): this {
    return this.do('GM', 'grim.fight.start', { characterIds: names.map((name) => this.id(name)), ...fields });
  }

  nominate(name: string, motion: Fields): this {
    return this.gm('grim.vote.start', name, { motion });
  }

  ballotOf(who: string): string | undefined {
    return this.prompts('grim.vote').find(
      ({ waitsFor }) => 'seatId' in waitsFor && waitsFor.seatId === this.seat(who).id,
    )?.id;
  }

  vote(who: string, yes = true): this {
    return this.do(who, 'prompt.answer', { promptId: this.ballotOf(who), answer: { yes } });
  }

  /** Passes a motion on a trait, and moves on to the next game session. */
  carry(name: string, motion: Fields): this {
    return this.nominate(name, motion)
      .vote('Ana')
      .vote('Ben')
      .answer('GM', 'grim.assent')
      .do('GM', 'session.start');
  }

  /** The kinds of the open prompts. */
  asked(): string[] {
    return this.prompts().map(({ kind }) => kind);
  }

  /** The newest roll's total, whether it succeeded, and its degree. */
  result(): [number, boolean, number | null] {
    const { own, success, degree } = this.card().roll;
    return [totalOf(own), success, degree];
  }

  private request(name: string, terms: Fields, skillId: string | null, aids: string[]): Fields {
    const aidIds = aids.map((aid) => this.part(name, aid));
    return { choice: { skillId, aidIds }, terms: { kind: 'action', ...terms } };
  }
}

/** Ana plays Mara, and Ben plays Pell. */
export function grimTable(seed?: number): GrimTable {
  return new GrimTable(seed).with('Ana', 'Mara', MARA).with('Ben', 'Pell', PELL);
}

/** Mara on 10, a ghoul on 7 and Pell on 5, at the top of the first round. */
export function skirmish(table = grimTable()): GrimTable {
  return table.foe('Ghoul').dice(5, 5, 2, 2, 3, 4).fight(['Mara', 'Pell', 'Ghoul']);
}
