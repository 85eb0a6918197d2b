import type * as z from 'zod';
import type { Upgrade } from './upgrade';

/** A character's prompt follows the character when it changes hands. */
export type Awaited = { gm: true } | { characterId: string } | { seatId: string };

export interface Prompt<Data = unknown, Kind extends string = string> {
  id: string;
  type: 'prompt';
  kind: Kind;
  waitsFor: Awaited;
  data: Data;
  /** The commit that opened it. */
  seq: number;
  askedBy: string;
}

export interface PromptKind<
  Context,
  Data = unknown,
  Kind extends string = string,
  Answer extends z.ZodType = z.ZodType,
> {
  kind: Kind;
  /** Its data. Each character that it names is a `mentionSchema`, and is kept up to date while it waits. */
  schema?: z.ZodType<Data>;
  upgrades?: readonly Upgrade[];
  answer: Answer;
  /** What the person who must answer reads first. */
  title(data: Data): string;
  /** Finishes "Waiting for Mara …" for everyone else. Null keeps the wait secret. */
  waiting(data: Data): string | null;
  /** The data with its secrets taken out, for a player who must answer. */
  cover?(data: Data): Data;
  /** Who besides the GM may cancel it. */
  cancelledBy?: readonly ('answerer' | 'asker')[];
  /** True where getting out of it would be a gain, so that only the GM may cancel this one. */
  compulsory?(data: Data): boolean;
  /** Keeps whatever would be lost with the prompt when someone cancels it. */
  cancelled?(context: Context, data: Data): void;
  /** False once events have overtaken it, which closes it. */
  stands?(context: Context, data: Data): boolean;
  /** Being overtaken is its ordinary end, as for a vote already decided, so the log says nothing. */
  endsQuietly?: true;
  /** The answer that one tap gives. */
  fallback(context: Context, data: Data): z.input<Answer>;
  run(context: Context, data: Data, answer: z.output<Answer>): void;
}

export function definePrompt<Context, Data, const Kind extends string, Answer extends z.ZodType>(
  prompt: PromptKind<Context, Data, Kind, Answer>,
): PromptKind<Context, Data, Kind, Answer> {
  return prompt;
}
