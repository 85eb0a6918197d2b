import * as z from 'zod';
import { idField, nameField } from '../../fields';
import { aboutSheet } from '../../game/about-sheet';
import { forParty } from '../../game/beat';
import { isVeiled } from '../../game/character';
import { defineCommand } from '../../game/command';
import { LIMITS } from '../../limits';
import { byId, withoutId } from '../../lists';
import { refuse } from '../../refusal';
import { counted } from '../../words';
import { itemFrom } from './creation';
import type { GrimCharacter, GrimPlay } from './game';
import { gearWith } from './lists';
import { requireAlive, slotsUsed, type Item, type Sheet } from './sheet';
import { statlineOf } from './statline';

/** Changes what a character carries. What does not fit is refused, unless it is the GM who packs it. */
export function repack(play: GrimPlay, character: GrimCharacter, change: (sheet: Sheet) => void): void {
  const overflow = (sheet: Sheet): number => slotsUsed(sheet) - statlineOf(sheet, play).itemSlots;
  play.edit(character.id, change);
  const packed = play.character(character.id);
  if (packed.items.length > LIMITS.listItems)
    refuse(`There can be at most ${LIMITS.listItems} items.`, 'limit');
  if (overflow(packed) <= Math.max(0, overflow(character))) return;
  const load = `${counted(slotsUsed(packed), 'slot')}, and ${character.name} has ${statlineOf(packed, play).itemSlots}`;
  if (play.actor.role !== 'gm') refuse(`That would fill ${load}. Drop or bundle something, or ask the GM.`);
  play.note(`${character.name} carries more than fits: it fills ${load}.`, {
    ...aboutSheet(character, 'seated'),
    overrule: true,
  });
}

/** The GM can still go through the pockets of the dead. */
function carrier(play: GrimPlay, characterId: string): GrimCharacter {
  const character = play.ownCharacter(characterId);
  return play.actor.role === 'gm' ? character : requireAlive(character);
}

export function itemOf({ items }: Sheet, itemId: string): Item {
  return byId(items, itemId) ?? refuse('That item is no longer on the sheet.', 'not-found');
}

export function plainItem(id: string, name: string, slots: number): Item {
  return { ...itemFrom(gearWith({ id, name, slots, small: slots <= 1 }), id), stock: null };
}

export const takeItem = defineCommand({
  type: 'grim.item.take',
  summary: 'Pick up an item from the table’s list, or a plain one by name.',
  who: 'seated',
  undo: 'edit',
  input: z.object({
    characterId: idField(),
    item: z.union(
      [
        z.object({ gearId: idField() }),
        z.object({ name: nameField('An item’s name'), slots: z.int().min(0).max(20).default(1) }),
      ],
      'Choose an item, or name one.',
    ),
  }),
  run(play: GrimPlay, { characterId, item }) {
    const id = play.newId();
    const taken =
      'gearId' in item
        ? itemFrom(
            byId(play.board.gear, item.gearId) ?? refuse('This table has no such item.', 'not-found'),
            id,
          )
        : plainItem(id, item.name, item.slots);
    repack(play, requireAlive(play.ownCharacter(characterId)), ({ items }) => items.push(taken));
  },
});

export const dropItem = defineCommand({
  type: 'grim.item.drop',
  summary: 'Drop an item, or give it to another character.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ characterId: idField(), itemId: idField(), toId: idField().optional() }),
  run(play: GrimPlay, { characterId, itemId, toId }) {
    const character = carrier(play, characterId);
    const item = itemOf(character, itemId);
    repack(play, character, (sheet) => (sheet.items = withoutId(sheet.items, itemId)));
    if (toId === undefined) return;
    const taker = play.visibleCharacter(toId);
    if (toId === characterId || (taker.side !== 'party' && play.actor.role !== 'gm'))
      refuse('Give it to someone else in the party.');
    // Copies of a foe carry items with the same ids.
    const id = byId(taker.items, itemId) ? play.newId() : itemId;
    repack(play, requireAlive(taker), ({ items }) => items.push({ ...item, id, bundled: false }));
    const secret = [character, taker].some(isVeiled);
    play.note(`${character.name} gives ${item.name} to ${taker.name}.`, {
      readers: secret ? 'gm' : 'public',
      naming: [characterId, toId],
      beat: forParty(taker, 'gain') ?? forParty(character, 'loss'),
    });
  },
});

export const bundleItem = defineCommand({
  type: 'grim.item.bundle',
  summary: 'Put a small thing in the bundle, which takes one slot in all, or take it out.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ characterId: idField(), itemId: idField(), bundled: z.boolean().default(true) }),
  run(play: GrimPlay, { characterId, itemId, bundled }) {
    const character = carrier(play, characterId);
    const { name, small } = itemOf(character, itemId);
    if (bundled && !small) refuse(`${name} is too big to bundle.`);
    repack(play, character, (sheet) => (itemOf(sheet, itemId).bundled = bundled));
  },
});
