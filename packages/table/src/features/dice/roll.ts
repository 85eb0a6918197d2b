import {
  VISIBILITIES,
  defineCommand,
  idField,
  mention,
  parseFormula,
  rollFormula,
  spell,
  verdictOf,
  type EntryKind,
  type FormulaResult,
  type Mention,
} from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { facesField, typedOrThrown } from './typed-dice';

export interface FreeRoll extends FormulaResult {
  formula: string;
  roller: string;
  as?: Mention;
  typed?: true;
}

export const freeRollEntry: EntryKind<FreeRoll, 'dice'> = {
  kind: 'dice',
  text(roll) {
    const { roller, as, formula, working, total, typed } = roll;
    const outcome = [total, verdictOf(roll) ?? []].flat().join(', ');
    return `${as?.name ?? roller} rolled ${formula}${typed ? ' on real dice' : ''}: ${spell(working)} = ${outcome}`;
  },
};

export const rollFreely = defineCommand({
  type: 'dice.roll',
  summary: 'Roll a formula.',
  who: 'seated',
  input: z.object({
    formula: z.string(),
    visibility: z.enum(VISIBILITIES).default('public'),
    faces: facesField.optional(),
    characterId: idField().optional(),
  }),
  run(play: TablePlay, { formula, visibility: asked, faces, characterId }) {
    const parsed = parseFormula(formula);
    const visibility = parsed.secret && asked === 'public' ? 'gm' : asked;
    const character = characterId === undefined ? undefined : play.ownCharacter(characterId);
    const dice = play.dice(character?.hidden ? 'gm' : visibility);
    const result = typedOrThrown(play, faces, dice, (source) => rollFormula(parsed, source));
    const roll: FreeRoll = { formula: formula.trim(), roller: play.actor.name, ...result };
    if (character) roll.as = mention(character);
    if (faces) roll.typed = true;
    play.log(freeRollEntry, roll, { readers: visibility, about: character });
  },
});
