import { GrinTable, MARA, PELL } from '../../../rules/src/systems/wicked-grin/testing/grin-table';
import type { SeenRecord } from '../features/index';
import type { Area } from '../features/maps/fields';
import type { Token } from '../features/maps/token-record';
import type { Card } from '../features/scenes/records';
import type { Fields } from './played-table';

export function rectangle(left: number, top: number, right: number, bottom: number): Area {
  const points = [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
  return { kind: 'polygon', points };
}

/** A test table at which scenes, cards and tokens go by name too. */
export class StageTable extends GrinTable {
  /** The newest scene, which commands are about. */
  sceneId = '';

  scene(title: string): this {
    this.do('GM', 'scene.create', { title });
    this.sceneId = this.all('scene').at(-1)?.id ?? '';
    return this;
  }

  on(who: string, type: string, fields: Fields = {}): this {
    return this.do(who, type, { sceneId: this.sceneId, ...fields });
  }

  notOn(who: string, type: string, fields: Fields = {}): string {
    return this.refused(who, type, { sceneId: this.sceneId, ...fields });
  }

  addCard(who: string, title: string, fields: Fields = {}): this {
    return this.on(who, 'card.add', { kind: 'note', title, ...fields });
  }

  stageCard(title: string): Card {
    const card = this.all('card').find((one) => one.title === title);
    if (!card) throw new Error(`There is no card ${title}`);
    return card;
  }

  place(name: string, x: number, y: number): this {
    return this.as(name, 'token.place', { sceneId: this.sceneId, x, y });
  }

  mark(label: string, x: number, y: number, hidden = false): this {
    return this.on('GM', 'token.mark', { label, x, y, hidden });
  }

  token(name: string): Token {
    const token = this.all('token').find((one) => this.nameOf(one) === name);
    if (!token) throw new Error(`There is no token ${name}`);
    return token;
  }

  at(name: string): [number, number] {
    return [this.token(name).x, this.token(name).y];
  }

  to(name: string, x: number, y: number): { moves: { tokenId: string; x: number; y: number }[] } {
    return { moves: [{ tokenId: this.token(name).id, x, y }] };
  }

  paint(area: Area, covers = true): this {
    return this.on('GM', 'fog.paint', { area, covers });
  }

  draw(who: string, text: string, x = 10, y = 10): this {
    return this.on(who, 'drawing.add', {
      mark: { kind: 'text', text, points: [{ x, y }], color: 0, weight: 2 },
    });
  }

  /** The names of the records of one type that someone is sent. */
  seen(who: string, type: SeenRecord['type']): string[] {
    return this.view(who).flatMap((record) => (record.type === type ? this.nameOf(record) : []));
  }

  private nameOf(record: SeenRecord): string {
    if (record.type === 'token')
      return this.all('character').find(({ id }) => id === record.characterId)?.name ?? record.label;
    if (record.type === 'drawing') return record.mark.kind === 'text' ? record.mark.text : record.mark.kind;
    if (record.type === 'scene' || record.type === 'card' || record.type === 'handout') return record.title;
    return record.type === 'character' ? record.name : record.type;
  }
}

/** Ana plays Mara and Ben plays Pell. The Crypt is shown, with a blank map of 700 by 700. */
export function stageTable(): StageTable {
  return new StageTable()
    .with('Ana', MARA)
    .with('Ben', PELL)
    .scene('Crypt')
    .on('GM', 'map.blank', { columns: 10, rows: 10 })
    .on('GM', 'scene.show');
}
