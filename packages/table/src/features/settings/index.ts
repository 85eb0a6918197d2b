import {
  defineCommand,
  nameField,
  read,
  refuse,
  type OptionSpec,
  type OptionSpecs,
  type OptionValue,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { defineFeature } from '../../core/rulebook';
import { SETTINGS, optionField } from '../../core/settings';

function inWords(spec: OptionSpec, value: OptionValue): string {
  if (spec.kind === 'switch') return value ? 'on' : 'off';
  return (spec.kind === 'choice' ? spec.choices[String(value)] : undefined) ?? String(value);
}

const setSetting = defineCommand({
  type: 'table.set',
  summary: 'Change one of the table’s `settings`, or one of its game’s `options`.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    group: z.enum(['settings', 'options']),
    key: z.string().max(64),
    value: z.union([z.boolean(), z.number(), z.string()]),
  }),
  run(play: TablePlay, { group, key, value }) {
    const specs: OptionSpecs = group === 'settings' ? SETTINGS : play.game.system.options;
    const spec = Object.hasOwn(specs, key) ? specs[key] : undefined;
    if (!spec) refuse(`This table has no setting called “${key}”.`, 'invalid');
    const chosen = read(optionField(spec), value);
    play.editTable({ [group]: { ...play.table[group], [key]: chosen } });
    play.note(`${play.actor.name} set “${spec.label}” to ${inWords(spec, chosen)}.`, {
      readers: 'seated',
      aside: true,
    });
  },
});

const renameTable = defineCommand({
  type: 'table.rename',
  summary: 'Rename the table.',
  who: 'gm',
  input: z.object({ name: nameField('A table’s name') }),
  run(play: TablePlay, { name }) {
    if (play.table.name === name) return;
    play.editTable({ name });
    play.note(`${play.actor.name} renamed the table to ${name}.`);
  },
});

export const settings = defineFeature({ commands: [setSetting, renameTable] });
