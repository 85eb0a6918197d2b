import type { Consequence, Game, Roll } from '@offcuff/rules';
import { TestTable } from './test-table';

export type Fields = Record<string, unknown>;

export interface Card<R extends Roll> {
  id: string;
  text: string;
  roll: R;
  consequences: Consequence[] | null;
}

/** A test table at which each character acts through whoever plays it. */
export class PlayedTable<G extends Game = Game> extends TestTable<G> {
  player(name: string): string {
    return this.all('seat').find(({ id }) => id === this.sheet(name).ownerId)?.name ?? 'GM';
  }

  /** Sends a command about a character, as its player. */
  as(name: string, type: string, fields: Fields = {}): this {
    return this.do(this.player(name), type, { characterId: this.id(name), ...fields });
  }

  denied(name: string, type: string, fields: Fields = {}): string {
    return this.refused(this.player(name), type, { characterId: this.id(name), ...fields });
  }

  gm(type: string, name: string, fields: Fields = {}): this {
    return this.do('GM', type, { characterId: this.id(name), ...fields });
  }

  /** The GM sets a field. */
  edit(name: string, path: string[], value: unknown): this {
    return this.gm('character.set', name, { path, value });
  }

  /** The newest roll card, as someone reads it. */
  card(who = 'GM'): Card<G['roll']> & Fields {
    return this.last('roll', who) as unknown as Card<G['roll']> & Fields;
  }

  correct(correction: Fields): this {
    return this.do('GM', 'roll.correct', { entryId: this.card().id, ...correction });
  }

  /** Undoes the newest entry that still stands. */
  undo(who = 'GM'): this {
    const entry = this.log().findLast(({ undo, struck }) => undo && !struck);
    return this.do(who, 'entry.undo', { entryId: entry?.id });
  }

  /** The newest line of someone's log. */
  said(who = 'GM'): string | undefined {
    return this.log(who).at(-1)?.text;
  }
}
