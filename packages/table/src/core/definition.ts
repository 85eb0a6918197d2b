import { refuse, type GameSystem } from '@offcuff/rules';
import * as z from 'zod';
import { defineRecord, pick, type Lookup } from './record';
import { tableRecord } from './table';

/** The rules of a game that the table's GM has defined. They are no secret. */
export const definitionRecord = defineRecord({
  type: 'definition',
  schema: z.object({
    id: z.literal('definition'),
    type: z.literal('definition'),
    game: z.looseObject({ name: z.string() }),
  }),
  project: (record) => pick(record, 'game'),
  undo: { name: () => 'the game’s rules' },
  asPrep: (record) => record,
  imported: (record, { system }) => ({ ...record, game: readDefinition(system, record.game) }),
});

export function readDefinition(system: GameSystem, given: unknown): { name: string } {
  return (
    system.readDefinition?.(given) ??
    refuse(`${system.info.name} has its own rules, and takes no definition.`, 'invalid')
  );
}

/** What the table has chosen about its game's rules. */
export function optionsOf(records: Lookup): object {
  return (
    records.find(definitionRecord, 'definition')?.game ?? records.find(tableRecord, 'table')?.options ?? {}
  );
}

/** What the GM has called the game, if they defined it. */
export function definedName(records: Lookup): string | undefined {
  return records.find(definitionRecord, 'definition')?.game.name;
}
