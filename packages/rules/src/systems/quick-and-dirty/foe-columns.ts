import { itemsIn, ratedIn, wholeIn, wordsIn, type FoeColumns, type FoeRow } from '../../foe-rows/columns';
import { refuse } from '../../refusal';
import type { Plan } from './creation';
import type { QuickAndDirty } from './game';
import { MOST_PLUSSES } from './sheet';

function traitsIn(row: FoeRow, key: 'traits' | 'items'): Plan['traits'] {
  return ratedIn(row.cells(key)).map(({ cell, name, rating }) => {
    // `Claws++` has two plusses.
    const [, bare = name, plusses = '+'] = /^([^+]+?) ?(\++)$/.exec(name) ?? [];
    return {
      name: bare,
      plus: wholeIn(cell, 1, MOST_PLUSSES, rating ?? plusses.length),
      item: key === 'items',
    };
  });
}

export function foeColumns(): FoeColumns<QuickAndDirty> {
  return {
    fields: [
      {
        key: 'traits',
        label: 'Traits',
        headings: ['skills', 'stats', 'abilities'],
        repeats: true,
        example: 'Curses +2, Claws',
      },
      { key: 'class', label: 'Class', headings: ['type', 'kind', 'role'], example: 'Witch' },
      { key: 'items', label: 'Items', headings: ['gear', 'equipment', 'weapons'], repeats: true },
      {
        key: 'weaknesses',
        label: 'Weaknesses',
        headings: ['weakness', 'oddity', 'oddities', 'flaws'],
        repeats: true,
      },
    ],
    plan(row): Plan {
      const traits = [...traitsIn(row, 'traits'), ...traitsIn(row, 'items')];
      if (traits.length === 0) refuse('It needs a trait, such as Claws +2.', 'invalid');
      return {
        class: wordsIn(row.cells('class')[0]),
        traits,
        weaknesses: itemsIn(row.cells('weaknesses')).map(wordsIn),
      };
    },
    gist: (plan) =>
      [
        plan.class,
        plan.traits.map(({ name, plus }) => `${name} +${plus}`).join(', '),
        plan.weaknesses.length > 0 && `weakness: ${plan.weaknesses.join(', ')}`,
      ]
        .filter(Boolean)
        .join(' · '),
  };
}
