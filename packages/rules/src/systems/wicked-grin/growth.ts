import * as z from 'zod';
import { idField, nameField, phraseField, wholeField } from '../../fields';
import { aboutSheet } from '../../game/about-sheet';
import { forParty } from '../../game/beat';
import { defineCommand } from '../../game/command';
import { requireRoomIn } from '../../lists';
import { refuse } from '../../refusal';
import { diceCount, sentence } from '../../words';
import { CREATION_CAP, CREATION_DICE } from './creation';
import type { GrinCharacter, GrinPlay } from './game';
import { requireExtra } from './options';
import { MOST_DICE, MOST_XP, PLAYER_CAP, XP_PER_DIE, mend, newTrait, traitOf } from './sheet';

const gainSchema = z.union(
  [
    z.object({ traitId: idField() }),
    z.object({ name: nameField('A trait’s name'), sidekick: z.boolean().default(false) }),
  ],
  'Choose a trait, or name a new one.',
);

export type Gain = z.input<typeof gainSchema>;

/** Adds dice to a trait or makes a new one, and returns the trait as it now reads. */
function gain(
  play: GrinPlay,
  character: GrinCharacter,
  target: z.output<typeof gainSchema>,
  dice: number,
  cap: number,
): string {
  const existing = 'traitId' in target ? traitOf(character, target.traitId) : undefined;
  const rating = (existing?.rating ?? 0) + dice;
  const most = character.side === 'party' ? cap : MOST_DICE;
  if (rating > most) refuse(`That would make ${rating} dice, and the most allowed is ${most}.`);
  play.edit(character.id, (sheet) => {
    if ('traitId' in target) {
      const trait = traitOf(sheet, target.traitId);
      Object.assign(trait, { rating, dice: trait.dice + dice });
    } else {
      if (target.sidekick) requireExtra(play.options, 'sidekicks');
      const list = target.sidekick ? sheet.sidekicks : sheet.traits;
      requireRoomIn(list, 'traits');
      list.push(newTrait(play.newId(), { name: target.name, rating }));
    }
    mend(sheet);
  });
  return `${existing?.name ?? ('name' in target ? target.name : '')} (${rating})`;
}

function announce(play: GrinPlay, character: GrinCharacter, news: string): void {
  play.note(sentence(`${character.name} ${news}`), {
    ...aboutSheet(character),
    beat: forParty(character, 'gain'),
  });
}

export const awardXp = defineCommand({
  type: 'wicked-grin.xp.award',
  summary: 'Take 1 xp for a notable feat.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ characterId: idField(), feat: phraseField('A feat').default('') }),
  run(play: GrinPlay, { characterId, feat }) {
    const character = play.ownCharacter(characterId);
    if (character.xp >= MOST_XP) refuse(`${character.name} should spend some xp first.`, 'limit');
    play.edit(characterId, (sheet) => sheet.xp++);
    if (feat) announce(play, character, `earns 1 xp: ${feat}`);
  },
});

export const advance = defineCommand({
  type: 'wicked-grin.advance',
  summary: 'Spend 6 xp on one more die for a trait, or on a new trait.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ characterId: idField(), on: gainSchema }),
  run(play: GrinPlay, { characterId, on }) {
    const character = play.ownCharacter(characterId);
    if (character.xp < XP_PER_DIE)
      refuse(`A die costs ${XP_PER_DIE} xp, and ${character.name} has ${character.xp}.`);
    const trait = gain(play, character, on, 1, PLAYER_CAP);
    play.edit(characterId, (sheet) => (sheet.xp -= XP_PER_DIE));
    announce(play, character, `spends ${XP_PER_DIE} xp, and now has ${trait}`);
  },
});

export const spendReserve = defineCommand({
  type: 'wicked-grin.reserve.spend',
  summary: 'Turn dice kept from creation into a trait.',
  who: 'seated',
  undo: 'edit',
  input: z.object({
    characterId: idField(),
    on: gainSchema,
    dice: wholeField('Reserved dice', 1, CREATION_DICE).default(1),
  }),
  run(play: GrinPlay, { characterId, on, dice }) {
    requireExtra(play.options, 'blankSlate');
    const character = play.ownCharacter(characterId);
    if (dice > character.reserve) refuse(`${character.name} has ${diceCount(character.reserve)} in reserve.`);
    const trait = gain(play, character, on, dice, CREATION_CAP);
    play.edit(characterId, (sheet) => (sheet.reserve -= dice));
    announce(play, character, `turns out to have ${trait}`);
  },
});

export const setSpecialty = defineCommand({
  type: 'wicked-grin.specialty.set',
  summary: 'Name a trait’s specialty, or with empty text remove it.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ characterId: idField(), traitId: idField(), specialty: phraseField('A specialty') }),
  run(play: GrinPlay, { characterId, traitId, specialty }) {
    const { traits, side, name } = play.ownCharacter(characterId);
    if (!traits.some(({ id }) => id === traitId))
      refuse('Only a trait of the character’s own can have a specialty.');
    if (specialty) requireExtra(play.options, 'specialties');
    const other = traits.find((trait) => trait.id !== traitId && trait.specialty);
    if (specialty && other && side === 'party' && play.options.specialtyLimit === 'character') {
      if (play.actor.role !== 'gm')
        refuse(`A character has only one specialty, and ${name}’s is ${other.specialty}.`);
      play.note(sentence(`${name} has a further specialty: ${specialty}`), {
        readers: 'seated',
        overrule: true,
      });
    }
    play.edit(characterId, (sheet) => {
      const trait = traitOf(sheet, traitId);
      if (specialty) trait.specialty = specialty;
      else delete trait.specialty;
    });
  },
});
