import type * as z from 'zod';
import type { Undoable } from './entry';

export interface Needs {
  /** An entry, with what has followed from it. */
  entryId?: string;
  /** Everything since that entry too, to play it again. */
  replay?: true;
  commitSeq?: number;
  /** A record whose newest stored text is wanted. */
  textOf?: string;
  /** A game session whose log is wanted. A replay does not get it. */
  session?: number | 'current';
}

export interface Command<Context, Type extends string = string, Input extends z.ZodObject = z.ZodObject> {
  type: Type;
  /** One line for the API reference. */
  summary: string;
  who: 'gm' | 'seated';
  undo?: Undoable;
  /** Neither its entries nor its commit say who sent it. */
  anonymous?: true;
  /** The tool whose own Undo button takes it back, such as `map`. */
  undoTool?: string;
  input: Input;
  /** What the server must fetch from the table's past before `run`. */
  needs?(input: z.output<Input>): Needs;
  run(context: Context, input: z.output<Input>): void;
}

export function defineCommand<Context, const Type extends string, Input extends z.ZodObject>(
  command: Command<Context, Type, Input>,
): Command<Context, Type, Input> {
  return command;
}

/** What a client sends for a command. */
export type IntentOf<Definition> = Definition extends { type: infer Type; input: infer Input }
  ? { type: Type } & (z.input<Input> extends Record<string, never> ? unknown : z.input<Input>)
  : never;
