import * as z from 'zod';
import { idField } from '../../fields';
import { aboutSheet } from '../../game/about-sheet';
import { fallsIn } from '../../game/beat';
import { mention, mentionSchema } from '../../game/mention';
import { definePrompt } from '../../game/prompt';
import { sidesOf, type Consequence } from '../../game/roll';
import { askVerdict } from '../../game/verdict';
import { best, byId } from '../../lists';
import { refuse } from '../../refusal';
import { diceCount } from '../../words';
import { stintOf } from './conflict';
import type { GrinCharacter, GrinPlay } from './game';
import { helpersOf, type GrinRoll, type GrinSide } from './outcome';
import { allTraits, isBeaten, traitOf, type Trait } from './sheet';

const lossSchema = z.object({
  who: mentionSchema,
  dice: z.number(),
  winnerId: z.string(),
  /** The loser's stint in the conflict when the loss was dealt. */
  stint: z.string().optional(),
});

export type Loss = z.infer<typeof lossSchema>;

/** All that the table is told when the numbers are hidden. */
const WORN_DOWN = 'worn down';

function harm(
  play: GrinPlay,
  character: GrinCharacter,
  traitId: string,
  { dice, winnerId }: Omit<Loss, 'who'>,
): Consequence[] {
  const trait = byId(allTraits(character), traitId);
  if (!trait) return [];
  const left = Math.max(0, trait.dice - dice);
  play.edit(character.id, (sheet) =>
    Object.assign(traitOf(sheet, traitId), { dice: left, fallen: left === 0 }),
  );

  const who = mention(character);
  // A simple foe's one trait is its name, and “Rat: Rat 2 → 1” would read as if it were about Rat 2.
  const namesake = character.name.replace(/ \d+$/, '') === trait.name;
  const change = `${trait.dice} → ${left}`;
  const lost = { who, text: namesake ? `${change} dice` : `${trait.name} ${change}`, vague: WORN_DOWN };
  if (left > 0) return [lost];
  if (byId(character.sidekicks, traitId)) {
    const sidekick = { ...who, name: `${who.name}’s sidekick ${trait.name}` };
    return [lost, { who: sidekick, text: 'out of the conflict' }];
  }
  const winner = play.findCharacter(winnerId);
  if (winner && !isBeaten(character)) askVerdict(play, winner, character);
  return [lost, { who, text: 'beaten', vague: 'beaten', falls: true }];
}

function canTakeLoss({ traits }: GrinCharacter): Trait[] {
  const standing = traits.filter(({ dice }) => dice > 0);
  return standing.length > 0 ? standing : traits.slice(0, 1);
}

/** Someone who lost with no fitting trait picks the trait that pays for it. */
export const lossPrompt = definePrompt({
  kind: 'wicked-grin.loss',
  schema: lossSchema,
  answer: z.object({ traitId: idField() }),
  title: ({ who, dice }) => `Which of ${who.name}’s traits loses ${diceCount(dice)}?`,
  waiting: ({ who }) => (who.veil === 'all' ? null : 'to pick the trait that takes the loss'),
  fallback: (play: GrinPlay, { who }) => ({
    traitId: best(canTakeLoss(play.character(who.characterId ?? '')), ({ dice }) => dice)?.id ?? '',
  }),
  stands: (play: GrinPlay, { who, stint }) =>
    stintOf(play, who.characterId) === stint && canTakeLoss(play.character(who.characterId ?? '')).length > 0,
  run(play: GrinPlay, loss, { traitId }) {
    const character = play.character(loss.who.characterId ?? '');
    if (!byId(canTakeLoss(character), traitId)) refuse('Pick a trait that still has dice.');
    const told = harm(play, character, traitId, loss);
    play.note(`${character.name}: ${told.map(({ text }) => text).join(', ')}.`, {
      ...aboutSheet(character),
      beats: fallsIn(told),
    });
  },
});

function lose(play: GrinPlay, side: GrinSide, loss: Omit<Loss, 'who'>): Consequence[] {
  const character = play.findCharacter(side.who.characterId ?? '');
  if (!character) return [];
  const [only, ...others] = canTakeLoss(character);
  const rolled = side.tally?.hitsOn === 6 ? null : side.tally?.traitId;
  const traitId = rolled ?? (others.length === 0 ? only?.id : undefined);
  if (traitId !== undefined) return harm(play, character, traitId, loss);
  const who = mention(character);
  play.ask(lossPrompt, { characterId: character.id }, { who, ...loss, stint: stintOf(play, character.id) });
  return [{ who, text: `a trait of their choice loses ${diceCount(loss.dice)}`, vague: WORN_DOWN }];
}

function countSixes(play: GrinPlay, { who, faces, tally }: GrinSide): void {
  const count = faces.slice(0, tally?.pool).filter((face) => face === 6).length;
  const team = byId(play.board.conflict?.combatants ?? [], who.characterId)?.team;
  if (count === 0 || !team) return;
  play.editBoard(({ sixes }) => sixes.push({ id: play.newId(), team, count }));
}

export function settleRoll(play: GrinPlay, { kind, own, opposing, winner, margin }: GrinRoll): Consequence[] {
  const sides = sidesOf({ own, opposing });
  if (kind !== 'conflict' || !opposing) {
    const friends = sides.flatMap((side) =>
      helpersOf(side).filter(({ who }) => who.characterId !== side.who.characterId),
    );
    return friends.map(({ who }) => ({ who, text: 'shares the outcome', vague: 'shares the outcome' }));
  }
  for (const side of sides) countSixes(play, side);
  if (winner === null) return [];

  const [victor, loser] = winner === 'own' ? [own, opposing] : [opposing, own];
  const loss = { dice: margin ?? 0, winnerId: victor.who.characterId ?? '' };
  return [
    ...lose(play, loser, loss),
    ...helpersOf(loser).flatMap(({ who, traitId }) => {
      const helper = play.findCharacter(who.characterId ?? '');
      return helper ? harm(play, helper, traitId, loss) : [];
    }),
  ];
}
