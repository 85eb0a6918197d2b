import * as z from 'zod';
import { idField } from '../fields';
import type { Upgrade } from './upgrade';

export const promptSchema = z.object({
  id: idField(),
  type: z.literal('prompt'),
  kind: z.string().max(100),
  /** A character's prompt follows the character when it changes hands. */
  waitsFor: z.union([
    z.strictObject({ gm: z.literal(true) }),
    z.strictObject({ characterId: idField() }),
    z.strictObject({ seatId: idField() }),
  ]),
  data: z.unknown(),
  /** The commit that opened it. */
  seq: z.int(),
  askedBy: idField(),
});

export type Prompt<Data = unknown, Kind extends string = string> = z.infer<typeof promptSchema> & {
  kind: Kind;
  data: Data;
};
export type Awaited = Prompt['waitsFor'];

export interface PromptKind<
  Context,
  Data = unknown,
  Kind extends string = string,
  Answer extends z.ZodType = z.ZodType,
> {
  kind: Kind;
  /** Its data. Each character that it names is a `mentionSchema`, and is kept up to date while it waits. */
  schema: z.ZodType<Data>;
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
  /** Finishes "Gwen …" where cancelling only puts the question off. That is not story, so a recap leaves it out. */
  postponed?(data: Data): string;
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
