import {
  cellFault,
  itemsIn,
  ratedIn,
  wholeIn,
  wordsIn,
  type FoeCell,
  type FoeColumns,
} from '../../foe-rows/columns';
import { LIMITS } from '../../limits';
import { isSameName, listed } from '../../words';
import { optionLabels } from './compile-fields';
import type { Plan } from './creation';
import type { Definition, Field } from './definition';
import type { Custom } from './game';
import { fieldsShown, itemText, valueText } from './sheet';
import { rangeOf, valueIn } from './values';

type Planned = Plan['values'][string];

/** A field's id could be the same as one of the columns that every game has. */
const keyOf = ({ id }: Field): string => `values.${id}`;

function valueOf(field: Field, cell: FoeCell, all: FoeCell[]): Planned {
  switch (field.type) {
    case 'list':
      return field.rated
        ? ratedIn(all).map(({ cell: item, name, rating }) => ({
            name,
            rating: rating === undefined ? null : wholeIn(item, ...rangeOf(field), rating),
          }))
        : itemsIn(all).map(wordsIn);
    case 'choice': {
      const labels = optionLabels(field);
      const fix = `must be one of ${listed(labels.slice(0, 10))}.`;
      return labels.find((label) => isSameName(label, cell.text)) ?? cellFault(cell, fix);
    }
    case 'checkbox':
      if (/^(?:yes|y|true|x|1|✓)$/i.test(cell.text)) return true;
      return /^(?:no|n|false|-|0)$/i.test(cell.text) ? false : cellFault(cell, 'must be yes or no.');
    case 'number':
      return wholeIn(cell, ...rangeOf(field));
    case 'track':
      return wholeIn(cell, ...rangeOf({ min: 0, max: typeof field.max === 'number' ? field.max : undefined }));
    default:
      return Array.from(cell.text).length > LIMITS.message ? cellFault(cell, 'is too long.') : cell.text;
  }
}

export function foeColumns({ options }: { options: Definition }): FoeColumns<Custom> {
  const fields = fieldsShown(options, 'foe').filter(({ type }) => type !== 'derived');
  return {
    fields: fields.map((field) => ({
      key: keyOf(field),
      label: field.label,
      headings: [field.id],
      ...(field.type === 'list' && { repeats: true }),
    })),
    plan(row): Plan {
      const values = fields.flatMap((field): [string, Planned][] => {
        const cells = row.cells(keyOf(field));
        return cells[0] ? [[field.id, valueOf(field, cells[0], cells)]] : [];
      });
      return { values: Object.fromEntries(values) };
    },
    gist: ({ values }) =>
      fields
        .flatMap(({ id, label }) => {
          const value = valueIn(values, id);
          if (!Array.isArray(value)) return value === undefined ? [] : `${label} ${valueText(value)}`;
          return `${label}: ${value.map((item) => (typeof item === 'string' ? item : itemText(item))).join(', ')}`;
        })
        .join(' · '),
  };
}
