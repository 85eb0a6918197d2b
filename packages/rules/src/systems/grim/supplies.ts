import * as z from 'zod';
import { idField, listField, nameField, wholeField } from '../../fields';
import { aboutSheet } from '../../game/about-sheet';
import { defineCommand } from '../../game/command';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import { hasActed, markUsed, requireOwnTurn } from '../../turns/turns';
import { counted, listed } from '../../words';
import { requireActionLeft, spendStance } from './fight';
import type { GrimCharacter, GrimPlay } from './game';
import { itemOf, plainItem, repack } from './gear';
import { USE_SUPPLIES } from './lists';
import { endPushes } from './push';
import { MOST_GOLD, MOST_POINTS, livingParty, requireAlive, requireSupplies } from './sheet';
import { statlineOf } from './statline';

function spend(play: GrimPlay, character: GrimCharacter, cost: number, deed: string, overrule = false): void {
  const { id, name, supplies } = character;
  requireSupplies(character, cost);
  play.edit(id, (sheet) => (sheet.supplies -= cost));
  play.note(`${name} ${deed}. Supplies ${supplies} → ${supplies - cost}.`, {
    ...aboutSheet(character),
    overrule,
  });
}

export const useSupplies = defineCommand({
  type: 'grim.supplies.use',
  summary:
    'Spend a Supply Point on an everyday item or one use of a kit. In a fight, it is the turn’s stance.',
  who: 'seated',
  undo: 'action',
  input: z.object({
    characterId: idField(),
    on: z.union(
      [z.object({ kitId: idField() }), z.object({ name: nameField('An item’s name') })],
      'Choose a kit, or name an everyday item.',
    ),
  }),
  run(play: GrimPlay, { characterId, on }) {
    const character = requireAlive(play.ownCharacter(characterId));
    spendStance(play, character, USE_SUPPLIES);
    if ('name' in on) {
      spend(play, character, 1, `produces ${on.name}`);
      // The item takes no slots, because it was being carried as supplies.
      repack(play, play.character(characterId), ({ items }) =>
        items.push(plainItem(play.newId(), on.name, 0)),
      );
      return;
    }
    const { name, kit, uses } = itemOf(character, on.kitId);
    if (!kit) refuse(`${name} is not a kit.`);
    spend(play, character, 1, `readies ${name} for one use`);
    play.edit(characterId, (sheet) => (itemOf(sheet, on.kitId).uses = Math.min(MOST_POINTS, uses + 1)));
  },
});

export const performRitual = defineCommand({
  type: 'grim.ritual',
  summary: 'Perform a ritual that needs no roll, paying its cost.',
  who: 'seated',
  undo: 'action',
  input: z.object({ characterId: idField(), abilityId: idField() }),
  run(play: GrimPlay, { characterId, abilityId }) {
    const character = requireAlive(play.ownCharacter(characterId));
    const ritual = byId(character.abilities, abilityId);
    if (!ritual || ritual.cost === 0) refuse(`${character.name} knows no such ritual.`);
    requireActionLeft(play, character);
    const extra = hasActed(play.board, characterId);
    if (requireOwnTurn(play.board, character) && !extra) markUsed(play, characterId, 'action');
    spend(play, character, ritual.cost, `performs ${ritual.name}`, extra);
  },
});

export const resupply = defineCommand({
  type: 'grim.resupply',
  summary: 'Bring the party back up to its starting Supply Points.',
  who: 'gm',
  undo: 'action',
  input: z.object({}),
  run(play: GrimPlay) {
    const short = livingParty(play).filter((one) => one.supplies < statlineOf(one, play).supplies);
    if (short.length === 0) refuse('Nobody is short of supplies.');
    for (const one of short)
      play.edit(one.id, (sheet) => (sheet.supplies = Math.min(MOST_POINTS, statlineOf(one, play).supplies)));
    play.note(
      `The party resupplies: ${listed(short.map((one) => `${one.name} ${one.supplies} → ${play.character(one.id).supplies}`))}.`,
    );
  },
});

export const work = defineCommand({
  type: 'grim.work',
  summary: 'Pay some characters, or the whole party, for months of work at their trades.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    months: wholeField('Months', 1, 120).default(1),
    characterIds: listField('characters', idField()).optional(),
  }),
  run(play: GrimPlay, { months, characterIds }) {
    const workers = livingParty(play).filter(({ id }) => characterIds?.includes(id) ?? true);
    if (workers.length === 0) refuse('There is nobody to work.');
    endPushes(play);
    const wages = workers.map((worker) => {
      const earned = statlineOf(worker, play).wage * months;
      play.edit(worker.id, (sheet) => (sheet.gold = Math.min(MOST_GOLD, sheet.gold + earned)));
      return `${worker.name} earns ${earned > 0 ? `${earned} gold` : 'nothing'}`;
    });
    play.note(`${counted(months, 'month')} of work: ${listed(wages)}.`, { beat: 'gain' });
  },
});
