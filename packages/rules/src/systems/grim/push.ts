import * as z from 'zod';
import type { DiceSource } from '../../dice/source';
import { idField, listField } from '../../fields';
import { defineCommand } from '../../game/command';
import { modifierTotal } from '../../game/roll';
import { naturalOf } from '../../game/total';
import { byId, withoutId } from '../../lists';
import { placeholderSide } from '../../odds/roll-odds';
import { refuse } from '../../refusal';
import type { GrimCharacter, GrimPlay } from './game';
import { brinkPrompt, tollOf } from './harm';
import { judge, throwWithEdge, type GrimRoll } from './outcome';
import { blowToRoller } from './settle';
import { MOST_POINTS, requireAlive, type Sheet } from './sheet';
import { statlineOf, type BoardAndOptions } from './statline';

/** Ends these characters' chance to push, unless one is being asked whether to push or die. */
export function endPushes(play: GrimPlay, characters = play.characters()): void {
  const asked = play.prompts(brinkPrompt).map(({ data }) => data.rollId);
  for (const { id, lastRoll } of characters)
    if (lastRoll !== null && !asked.includes(lastRoll)) play.edit(id, (sheet) => (sheet.lastRoll = null));
}

/** The worst that pushing a failure could do, over every way that the dice can fall. */
export function pushRisk(
  character: GrimCharacter,
  first: GrimRoll,
  table: BoardAndOptions,
): 'death' | 'trauma' | null {
  const { options } = table;
  const { resolve, maxResolve, traumaSlots } = statlineOf(character, table);
  const slots = traumaSlots - withoutId(character.traumas, first.id).length;
  // A save whose damage is hidden might deal any.
  if (first.kind === 'save' && !first.stakes && slots <= 0) return 'death';
  // At 0 Resolve the sheet does not show how much the failure took, so no refund is assumed.
  const refunded = resolve > 0 ? blowToRoller(first, options).amount : 0;
  const cover = character.temporary + Math.min(maxResolve, resolve + refunded);

  const tolls = Array.from({ length: 11 }, (_, index) => index + 2).flatMap((natural) => {
    const gap = character.exhausted ? Math.abs(natural - naturalOf(first.own)) : 0;
    const price = tollOf({ amount: gap, harm: 'stress' }, { cover, slots }, options);
    const second = judge({ ...first, own: placeholderSide(natural, modifierTotal(first.own.modifiers)) });
    const left = { cover: Math.max(0, cover - gap), slots: slots - Number(price === 'trauma') };
    return [price, tollOf(blowToRoller(second, options), left, options)];
  });
  return (['death', 'trauma'] as const).find((toll) => tolls.includes(toll)) ?? null;
}

function secondTry(play: GrimPlay, first: GrimRoll, dice: DiceSource): GrimRoll {
  const character = requireAlive(play.character(first.own.who.characterId ?? ''));
  if (first.pushedFrom !== null) refuse('A roll can be pushed only once.');
  if (first.success) refuse('Only a failed roll can be pushed.');
  if (character.side !== 'party') refuse('Foes never push.');
  if (character.lastRoll !== first.id)
    refuse(
      `It is too late to push this: ${character.name} has rolled again or let it stand, or play has moved on.`,
    );
  play.edit(character.id, (sheet) => (sheet.lastRoll = null));
  const own = { who: first.own.who, modifiers: first.own.modifiers, ...throwWithEdge(dice, first.edge) };
  return judge({ ...first, id: play.newId(), own, pushedFrom: naturalOf(first.own) });
}

/** Gives back the amounts that the first roll took. Restoring the old values would undo harm or healing since then. */
function refund(sheet: Sheet, before: Sheet, after: Sheet): void {
  sheet.strain = Math.max(0, sheet.strain - (after.strain - before.strain));
  sheet.temporary = Math.min(MOST_POINTS, sheet.temporary + before.temporary - after.temporary);
  sheet.traumas = sheet.traumas.filter(({ id }) => byId(before.traumas, id) ?? !byId(after.traumas, id));
}

export const push = defineCommand({
  type: 'grim.push',
  summary: 'Try a failed roll again, at a price, taking back what the failure cost.',
  who: 'seated',
  undo: 'action',
  input: z.object({
    entryId: idField(),
    faces: listField('faces', z.int('A face is a whole number.')).optional(),
  }),
  needs: ({ entryId }) => ({ entryId }),
  run(play: GrimPlay, { faces }) {
    play.reroll({ again: (first, dice) => secondTry(play, first, dice), refund }, faces);
  },
});
