import { defineCommand, idField, refuse, type Character } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { seatRecord } from '../../core/table';
import { inScene } from './foes';
import { characterRecord } from './record';

export const handOver = defineCommand({
  type: 'character.handOver',
  summary: 'Give a character to another seat, or with a null `seatId` to the GM.',
  who: 'seated',
  undo: 'action',
  input: z.object({ characterId: idField(), seatId: idField().nullable() }),
  run(play: TablePlay, { characterId, seatId }) {
    const character = play.ownCharacter(characterId);
    if (character.status === 'shelved') refuse('Put a copy in play first.');
    const seat = seatId === null ? undefined : play.records.get(seatRecord, seatId);
    const { unseen, met, ...known } = character;
    const handed: Character =
      seat?.role === 'player'
        ? {
            ...inScene(play, known, null),
            ownerId: seat.id,
            side: 'party',
            away: false,
            hidden: false,
            numbersHidden: false,
          }
        : { ...character, ownerId: null };
    play.records.put(characterRecord, handed);
    play.note(`${character.name} is now played by ${seat?.name ?? 'the GM'}.`, { about: handed });
  },
});

export const retire = defineCommand({
  type: 'character.retire',
  summary: 'Retire a character, keeping its sheet, or bring it back.',
  who: 'seated',
  undo: 'action',
  input: z.object({ characterId: idField(), retired: z.boolean().default(true) }),
  run(play: TablePlay, { characterId, retired }) {
    const character = play.ownCharacter(characterId);
    if (character.status !== (retired ? 'active' : 'retired')) {
      refuse(`${character.name} is not ${retired ? 'in play' : 'retired'}.`);
    }
    play.records.put(characterRecord, { ...character, status: retired ? 'retired' : 'active' });
    play.note(`${character.name} ${retired ? 'retired' : 'is back'}.`, { about: character, beat: 'turn' });
  },
});

export const deleteCharacter = defineCommand({
  type: 'character.delete',
  summary: 'Delete a character. A player can delete only their own draft.',
  who: 'seated',
  undo: 'action',
  input: z.object({ characterId: idField() }),
  run(play: TablePlay, { characterId }) {
    const character = play.ownCharacter(characterId);
    if (play.actor.role !== 'gm' && character.status !== 'draft') {
      refuse(
        `Only the GM can delete a character in play. You can retire ${character.name} instead.`,
        'forbidden',
      );
    }
    play.records.remove(characterId);
    play.removeParts(characterId);
    play.note(`${character.name} is gone.`, {
      about: character,
      readers: character.side === 'foe' ? 'gm' : 'seated',
    });
  },
});
