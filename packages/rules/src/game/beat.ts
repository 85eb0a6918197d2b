import * as z from 'zod';
import type { Profile } from './character';
import type { Consequence } from './roll';

/** Something that belongs in the outline of a game session's story. Whoever reads its entry can read it. */
export const beatSchema = z.object({
  kind: z.enum([
    // The text is a scene's title, or is empty when the stage is cleared.
    'scene',
    // The text is a character's name. Those that come together make one line.
    'arrival',
    'meeting',
    'fall',
    // The text is the title of a handout or a page.
    'handout',
    // The text is a sentence. What comes between a `start` and its `end`, as in a fight, is set under it.
    'start',
    'end',
    'turn',
    'roll',
    'gain',
    'loss',
  ]),
  text: z.string(),
  /** Only the few rolls of most weight are told. */
  weight: z.number().optional(),
  /** The id of what it links to. */
  opens: z.string().optional(),
});

export type Beat = z.infer<typeof beatSchema>;

export function beatsNaming(
  kind: 'arrival' | 'meeting' | 'fall',
  characters: readonly Pick<Profile, 'name'>[],
): Beat[] {
  return characters.map(({ name }) => ({ kind, text: name }));
}

export function fallsIn(consequences: readonly Consequence[]): Beat[] {
  return beatsNaming(
    'fall',
    consequences.flatMap(({ who, falls }) => (falls && who.veil !== 'all' ? who : [])),
  );
}

/** Only the party's gains and losses are told. */
export function forParty({ side }: Profile, kind: 'gain' | 'loss'): Beat['kind'] | undefined {
  return side === 'party' ? kind : undefined;
}
