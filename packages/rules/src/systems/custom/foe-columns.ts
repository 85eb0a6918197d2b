import {
  cellFault,
  itemsIn,
  ratedIn,
  wholeIn,
  wordsIn,
  type FoeCell,
  type FoeColumns,
  type FoeField,
} from '../../foe-rows/columns';
import { LIMITS } from '../../limits';
import { byId } from '../../lists';
import { isSameName, listed } from '../../words';
import { rulesOf, type Rules } from './compile';
import { optionLabels } from './compile-fields';
import type { Plan } from './creation';
import type { Definition, Field } from './definition';
import type { Custom } from './game';
import { fieldsShown, valueText } from './sheet';
import { boundsOf, completed, valueIn, type Value, type Values } from './values';

const YES = /^(?:y|yes|true|x|1|✓|✔)$/i;
const NO = /^(?:n|no|false|0|-|–)$/i;

/** Keeps a field that is called `name` or `count` apart from the columns that every game has. */
const keyOf = ({ id }: Field): string => `values.${id}`;

function valueFrom(rules: Rules, values: Values, field: Field, cell: FoeCell, all: FoeCell[]): Value {
  const bounds = boundsOf(rules, values, field);
  switch (field.type) {
    case 'text':
      return cell.text.length > LIMITS.message
        ? cellFault(cell, `is longer than ${LIMITS.message} characters.`)
        : cell.text;
    case 'choice':
      return (
        optionLabels(field).find((label) => isSameName(label, cell.text)) ??
        cellFault(cell, `must be one of ${listed(optionLabels(field))}.`)
      );
    case 'checkbox':
      return YES.test(cell.text) || (!NO.test(cell.text) && cellFault(cell, 'must be yes or no.'));
    case 'list':
      return (
        field.rated
          ? ratedIn(all).map(({ cell: one, name, rating }) => ({
              name,
              rating: rating === undefined ? null : wholeIn(one, ...bounds, rating),
            }))
          : itemsIn(all).map((one) => ({ name: wordsIn(one) }))
      ).map((item, index) => ({ ...item, id: String(index) }));
    default:
      return wholeIn(cell, ...bounds);
  }
}

/** The fields of a plan in a few words, in the order of the sheet. */
export function planText({ values }: Plan, { fields }: Definition): string {
  const told = fields.flatMap(({ id, label, type }) => {
    const value = valueIn(values as Values, id);
    if (value === undefined) return [];
    return type === 'text' ? valueText(value) : `${label} ${valueText(value)}`;
  });
  return told.join(' · ');
}

export function foeColumns({ options }: { options: Definition }): FoeColumns<Custom> {
  const rules = rulesOf(options);
  const shown = fieldsShown(options, 'foe').filter(({ type }) => type !== 'derived');
  const starts = completed(rules, {});
  const examples = shown.filter(({ type }) => type === 'number' || type === 'track').slice(0, 3);
  return {
    fields: shown.map((field): FoeField => ({
      key: keyOf(field),
      label: field.label,
      headings: [field.id],
      ...(field.type === 'list' && { repeats: true }),
      ...(examples.includes(field) && { example: valueText(valueIn(starts, field.id)) }),
    })),
    plan(row): Plan {
      let values: Values = {};
      // In this order, a track comes after the fields that give it its length.
      for (const field of rules.order) {
        const cells = byId(shown, field.id) ? row.cells(keyOf(field)) : [];
        if (!cells[0]) continue;
        const sheet = field.type === 'track' ? completed(rules, values) : values;
        values = { ...values, [field.id]: valueFrom(rules, sheet, field, cells[0], cells) };
      }
      return { values };
    },
    gist: (plan) => planText(plan, options),
  };
}
