import { PlayedTable } from '../../../../table/src/testing/played-table';
import type { TurnGame } from '../turns';

/** A test table for a game whose fights go in turns. */
export class TurnTable<G extends TurnGame> extends PlayedTable<G> {
  pass(...names: string[]): this {
    for (const name of names) this.as(name, 'turns.next');
    return this;
  }

  /** The round and the order, as in "1: [Mara] Ogre" on Mara's turn. */
  tracker(): string {
    const { turns } = this.board;
    if (!turns) return 'no fight';
    const names = turns.order.map(({ id }) => {
      const name = this.all('character').find((one) => one.id === id)?.name;
      return id === turns.currentId ? `[${name}]` : name;
    });
    return [`${turns.round}:`, ...names].join(' ');
  }
}
