import * as z from 'zod';
import { sum } from '../../arithmetic';
import { facesThrow, type Throw } from '../../dice/throws';
import { defineEntry } from '../../game/entry';
import { mention, mentionSchema } from '../../game/mention';
import type { GrimCharacter, GrimPlay } from './game';
import { MOST_POINTS } from './sheet';
import { statlineOf } from './statline';

const regainedSchema = z.object({
  title: z.string(),
  gains: z.array(z.object({ who: mentionSchema, faces: z.array(z.int()), text: z.string() })),
});

export type Regained = z.infer<typeof regainedSchema>;

export function regainThrows({ gains }: Regained): Throw[] {
  return gains.map(({ who, faces }) => facesThrow(6, faces, who));
}

export const regainEntry = defineEntry({
  kind: 'grim.regain',
  schema: regainedSchema,
  isRoll: true,
  throws: regainThrows,
  text: ({ title, gains }) =>
    [
      `${title}.`,
      ...gains.map(
        ({ who, faces, text }) => `${who.name}${faces.length > 0 ? ` rolled ${sum(faces)}` : ''}: ${text}.`,
      ),
    ].join(' '),
});

/** Gives back the Resolve that `faces` add up to, or all of it. With `overflow`, what is over becomes temporary. */
export function regain(
  play: GrimPlay,
  character: GrimCharacter,
  faces: number[],
  overflow: boolean,
): Regained['gains'][number] {
  const { resolve, maxResolve } = statlineOf(character, play);
  const amount = faces.length > 0 ? sum(faces) : maxResolve;
  const now = Math.min(maxResolve, resolve + amount);
  const extra = overflow ? resolve + amount - now : 0;
  play.edit(character.id, (sheet) => {
    sheet.strain = maxResolve - now;
    sheet.temporary = Math.min(MOST_POINTS, sheet.temporary + extra);
  });
  return {
    who: mention(character),
    faces,
    text: `Resolve ${resolve} → ${now}${extra > 0 ? `, and ${extra} temporary` : ''}`,
  };
}
