import { LIMITS, defineCommand, idField, refuse, wholeField, type Character } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../decide/table-play';
import { removeTokensOf } from '../stage/reach';

const secrecySchema = z.object({ hidden: z.boolean().optional(), numbersHidden: z.boolean().optional() });

/** "Goblin", then "Goblin 2", so that the log can tell them apart. */
function freeName(play: TablePlay, wanted: string): string {
  const taken = new Set(play.characters().flatMap(({ name, status }) => (status === 'shelved' ? [] : name)));
  const stem = Array.from(wanted.replace(/ \d+$/, ''))
    .slice(0, LIMITS.name - 6)
    .join('');
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
  return name;
}

export function copyFoe(play: TablePlay, model: Character, status: 'active' | 'shelved'): Character {
  const name = status === 'active' ? freeName(play, model.name) : model.name;
  const id = play.newId();
  play.records.put({ ...model, id, since: play.seq, name, status, away: false });
  play.edit(id, (copy) => {
    play.game.system.characters.refresh(copy, play.options);
  });
  return play.character(id);
}

/** Finishes the log's line about a new foe, after its name. */
export function arrivalOf({ status, hidden }: Character): string {
  if (status === 'shelved') return 'is in the bestiary';
  return hidden ? 'is waiting out of sight' : 'appears';
}

function foe(play: TablePlay, characterId: string): Character {
  const character = play.character(characterId);
  return character.side === 'foe'
    ? character
    : refuse(`${character.name} is in the party, and that is only for foes.`);
}

export const duplicateFoe = defineCommand({
  type: 'foe.copy',
  summary: 'Put an unharmed copy of a foe in play, or in the bestiary.',
  who: 'gm',
  undo: 'action',
  input: secrecySchema.extend({
    characterId: idField(),
    to: z.enum(['play', 'bestiary']).default('play'),
    count: wholeField('The number of foes', 1, 20).default(1),
  }),
  run(play: TablePlay, { characterId, to, count, ...secrecy }) {
    const model = foe(play, characterId);
    const { hidden = model.hidden, numbersHidden = model.numbersHidden } = secrecy;
    for (let made = 0; made < count; made++) {
      const copy = copyFoe(play, { ...model, hidden, numbersHidden }, to === 'play' ? 'active' : 'shelved');
      play.note(`${copy.name} ${arrivalOf(copy)}.`, { about: copy });
    }
  },
});

export function setFoeSecrecy(
  play: TablePlay,
  characterId: string,
  wanted: z.infer<typeof secrecySchema>,
): void {
  const before = foe(play, characterId);
  const { hidden = before.hidden, numbersHidden = before.numbersHidden } = wanted;
  const after = { ...before, hidden, numbersHidden };
  play.records.put(after);
  if (hidden !== before.hidden)
    play.note(`${after.name} ${hidden ? 'is hidden' : 'appears'}.`, { about: after });
  if (numbersHidden !== before.numbersHidden)
    play.note(`${after.name}’s numbers are ${numbersHidden ? 'hidden' : 'shown'}.`, {
      about: after,
      readers: 'gm',
    });
}

export const hideFoe = defineCommand({
  type: 'character.hide',
  summary: 'Hide or show a foe, or its numbers.',
  who: 'gm',
  undo: 'action',
  input: secrecySchema.extend({ characterId: idField() }),
  run(play: TablePlay, { characterId, ...wanted }) {
    setFoeSecrecy(play, characterId, wanted);
  },
});

export const handOver = defineCommand({
  type: 'character.handOver',
  summary: 'Give a character to another seat, or with a null `seatId` to the GM.',
  who: 'seated',
  undo: 'action',
  input: z.object({ characterId: idField(), seatId: idField().nullable() }),
  run(play: TablePlay, { characterId, seatId }) {
    const character = play.ownCharacter(characterId);
    if (character.status === 'shelved') refuse('Put a copy in play first.');
    const seat = seatId === null ? undefined : play.records.get('seat', seatId);
    const handed: Character =
      seat?.role === 'player'
        ? { ...character, ownerId: seat.id, side: 'party', away: false, hidden: false, numbersHidden: false }
        : { ...character, ownerId: null };
    play.records.put(handed);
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
    play.records.put({ ...character, status: retired ? 'retired' : 'active' });
    play.note(`${character.name} ${retired ? 'retired' : 'is back'}.`, { about: character });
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
    removeTokensOf(play, characterId);
    play.note(`${character.name} is gone.`, {
      about: character,
      readers: character.side === 'foe' ? 'gm' : 'seated',
    });
  },
});
