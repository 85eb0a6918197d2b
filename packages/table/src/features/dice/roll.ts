import {
  LIMITS,
  VISIBILITIES,
  defineCommand,
  defineEntry,
  formulaThrow,
  idField,
  inlineRollSchema,
  mention,
  mentionSchema,
  parseFormula,
  refuse,
  rollFormula,
  spell,
  splitFormula,
  usesNames,
  verdictOf,
  withTypedFaces,
  type DiceSource,
  type Throw,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { refuseIfVeiled, sheetOfRoller, withNumbersOf } from './named-numbers';

export const facesField = z.array(z.int('A face is a whole number.')).max(LIMITS.formula.dice);

/** Rolls on typed-in faces if there are any, and on `dice` if not. */
export function typedOrThrown<Result>(
  play: TablePlay,
  faces: readonly number[] | undefined,
  dice: DiceSource,
  roll: (dice: DiceSource) => Result,
): Result {
  if (!faces) return roll(dice);
  play.requireDiceAllowed();
  if (!play.table.settings.typedDice) refuse('The GM has turned off typing in real dice.', 'forbidden');
  return withTypedFaces(faces, roll);
}

const freeRollSchema = z.object({
  ...inlineRollSchema.shape,
  roller: z.string(),
  as: mentionSchema.optional(),
  typed: z.literal(true).optional(),
});

type FreeRoll = z.infer<typeof freeRollSchema>;

export function freeRollThrows(roll: FreeRoll): Throw[] {
  return [formulaThrow(roll, roll.as)];
}

export const freeRollEntry = defineEntry({
  kind: 'dice',
  schema: freeRollSchema,
  isRoll: true,
  throws: freeRollThrows,
  beats(roll) {
    const { roller, as, formula, total, totals } = roll;
    const purpose = splitFormula(formula).comment.replace(/^\s*#/, '').trim();
    const outcome = [totals ?? total, verdictOf(roll) ?? []].flat().join(', ');
    const text = `${as?.name ?? roller} rolls for “${purpose}”: ${outcome}.`;
    return purpose ? [{ kind: 'roll', weight: 1, text }] : [];
  },
  text(roll) {
    const { roller, as, formula, working, total, typed } = roll;
    const verdict = verdictOf(roll);
    const outcome = verdict ? `${total}, ${verdict}` : total;
    return `${as?.name ?? roller} rolled ${formula}${typed ? ' on real dice' : ''}: ${spell(working)} = ${outcome}`;
  },
});

export const rollFreely = defineCommand({
  type: 'dice.roll',
  summary: 'Roll a formula. An @name in it is a number on the sheet of the character who rolls.',
  who: 'seated',
  input: z.object({
    formula: z.string(),
    visibility: z.enum(VISIBILITIES).default('public'),
    faces: facesField.optional(),
    characterId: idField().optional(),
  }),
  run(play: TablePlay, { formula: typed, visibility: asked, faces, characterId }) {
    const speaker = characterId === undefined ? undefined : play.ownCharacter(characterId);
    const sheet = usesNames(typed) ? sheetOfRoller(play, speaker) : undefined;
    const formula = sheet ? withNumbersOf(play, sheet, typed) : typed;
    const parsed = parseFormula(formula);
    const visibility = parsed.secret && asked === 'public' ? 'gm' : asked;
    const character = sheet ?? speaker;
    // A hidden character's roll is kept from the table anyway.
    if (sheet && !sheet.hidden && visibility === 'public') refuseIfVeiled(sheet);
    const dice = play.dice(character?.hidden ? 'gm' : visibility);
    const result = typedOrThrown(play, faces, dice, (source) => rollFormula(parsed, source));
    const roll: FreeRoll = { formula: formula.trim(), roller: play.actor.name, ...result };
    if (character) roll.as = mention(character);
    if (faces) roll.typed = true;
    play.log(freeRollEntry, roll, { readers: visibility, about: character });
  },
});
