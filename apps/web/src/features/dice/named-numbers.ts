import {
  attempt,
  parseFormula,
  sheetToRollFrom,
  usesNames,
  withNamedNumbers,
  type Attempt,
  type Character,
  type NamedNumber,
} from '@offcuff/rules';
import type { Table } from '../../state/table.svelte';

function sheetAndNumbers(table: Table, speaker: Character | undefined): [owner: string, NamedNumber[]] {
  const sheet = sheetToRollFrom(speaker, table.characters, table.you.seatId);
  return [sheet.name, table.game.numbers?.(sheet, table) ?? []];
}

/** What can follow an @ in this person's free roll. */
export function namesToRoll(table: Table, speaker: Character | undefined): string[] {
  return attempt(() => sheetAndNumbers(table, speaker)[1].map(({ label }) => label)).value ?? [];
}

/** A formula as the server will read it, with its @names filled in. */
export function readFreeRoll(
  table: Table,
  speaker: Character | undefined,
  typed: string,
): Attempt<ReturnType<typeof parseFormula>> {
  return attempt(() =>
    parseFormula(usesNames(typed) ? withNamedNumbers(typed, ...sheetAndNumbers(table, speaker)) : typed),
  );
}
