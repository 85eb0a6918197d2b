import { dequal } from 'dequal';
import { expect } from 'vitest';
import type * as z from 'zod';
import type { RandomGame } from '../../../../table/src/testing/random-play';
import type { EntryHeader } from '../entry';
import type { Game } from '../game';
import type { Prompt } from '../prompt';
import type { GameSystem } from '../system';
import { verdictPrompt } from '../verdict';

const HEADER: Record<keyof EntryHeader, true> = {
  id: true,
  seq: true,
  kind: true,
  text: true,
  at: true,
  session: true,
  author: true,
  privacy: true,
  seenBy: true,
  proof: true,
  undo: true,
  struck: true,
  revealed: true,
  version: true,
};

/** Parsing drops a field that the schema does not name, so the comparison finds those too. */
function expectDescribed(schema: z.ZodType | undefined, data: unknown, what: string): void {
  const parsed = schema?.parse(data);
  if (!dequal(parsed, data)) expect(parsed, what).toStrictEqual(data);
}

function checkEntry({ entries, rolls }: GameSystem, entry: EntryHeader): void {
  const data = Object.fromEntries(Object.entries(entry).filter(([key]) => !(key in HEADER)));
  const definition = entries.find(({ kind }) => kind === entry.kind);
  if (definition) expectDescribed(definition.schema, data, entry.kind);
  if (entry.kind === 'roll') expectDescribed(rolls.roll, (data as { roll: unknown }).roll, 'a roll');
}

function checkPrompt({ prompts }: GameSystem, prompt: Prompt): void {
  const definition = [verdictPrompt, ...prompts].find(({ kind }) => kind === prompt.kind);
  if (definition) expectDescribed(definition.schema, prompt.data, prompt.kind);
}

/** Adds a check that the game's schemas describe every roll, entry and prompt that it stores, covers included. */
export function withSchemaChecks<G extends Game>(system: GameSystem<G>, game: RandomGame<G>): RandomGame<G> {
  return {
    ...game,
    check(after, before, move) {
      game.check(after, before, move);
      const written = [...after.entries].filter(([id, entry]) => entry !== before.entries.get(id));
      for (const [, { full, cover }] of written)
        for (const form of cover ? [full, cover] : [full]) checkEntry(system, form);
      for (const prompt of after.prompts()) checkPrompt(system, prompt);
    },
  };
}
