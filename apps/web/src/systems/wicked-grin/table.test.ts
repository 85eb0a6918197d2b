import { expect, test } from 'vitest';
import { stillToAct, type GrinTable } from './table';

test('a round waits for neither a foe, a helper nor someone who has acted', () => {
  const combatants = ['waiting', 'helper', 'acted', 'foe'].map((id) => ({ id, acted: id === 'acted' }));
  const table = {
    board: { conflict: { winner: null, combatants }, help: [{ id: 'helper', forId: 'waiting' }] },
    castMember: (id: string) => ({ type: 'figure', side: id === 'foe' ? 'foe' : 'party', down: false }),
  };
  expect(stillToAct(table as unknown as GrinTable)).toEqual(['waiting']);
});
