import * as z from 'zod';
import { idField, nameField, wholeField } from '../../fields';
import { aboutSheet } from '../../game/about-sheet';
import { forParty } from '../../game/beat';
import { partyOf } from '../../game/character';
import { defineCommand } from '../../game/command';
import { definePrompt } from '../../game/prompt';
import { requireRoomIn, withoutId } from '../../lists';
import { refuse } from '../../refusal';
import { counted, isSameName } from '../../words';
import type { QuickCharacter, QuickPlay } from './game';
import { MOST_GROWTH, MOST_PLUSSES, mend, newTrait, traitOf } from './sheet';

function requireNewName({ name: owner, traits }: QuickCharacter, name: string): void {
  const known = traits.find((trait) => isSameName(trait.name, name));
  if (known) refuse(`${owner} already has ${known.name}. Name something new.`);
}

export const growthPrompt = definePrompt({
  kind: 'quick-and-dirty.growth',
  schema: z.object({ session: z.int() }),
  answer: z.object({ traits: wholeField('New traits', 0, 10) }),
  title: ({ session }) => `Do the characters grow after game session ${session}?`,
  waiting: () => 'to say whether the characters grow',
  fallback: () => ({ traits: 1 }),
  run(play: QuickPlay, _data, { traits }) {
    for (const { id } of partyOf(play))
      play.edit(id, (sheet) => (sheet.growth = Math.min(MOST_GROWTH, sheet.growth + traits)));
    play.note(
      traits > 0 ? `Each character may add ${counted(traits, 'new trait')}.` : 'No new traits this time.',
    );
  },
});

/** Opens unused traits for exchange, and asks the GM about new ones. */
export function offerGrowth(play: QuickPlay): void {
  for (const { id } of partyOf(play)) {
    play.edit(id, ({ traits }) => {
      for (const trait of traits) Object.assign(trait, { exchangeable: !trait.used, used: false });
    });
  }
  if (partyOf(play).length > 0) play.ask(growthPrompt, { gm: true }, { session: play.session });
}

export const grow = defineCommand({
  type: 'quick-and-dirty.grow',
  summary: 'Name a new trait that the GM has granted.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ characterId: idField(), name: nameField('A trait’s name') }),
  run(play: QuickPlay, { characterId, name }) {
    const character = play.ownCharacter(characterId);
    if (character.growth === 0) refuse('New traits come after a game session, when the GM says so.');
    requireNewName(character, name);
    requireRoomIn(character.traits, 'traits');
    play.edit(characterId, (sheet) => {
      sheet.growth--;
      sheet.traits.push(newTrait(play.newId(), name));
    });
    play.note(`${character.name} gains ${name}.`, {
      ...aboutSheet(character),
      beat: forParty(character, 'gain'),
    });
  },
});

export const exchange = defineCommand({
  type: 'quick-and-dirty.exchange',
  summary: 'Swap a trait that went unused last game session for a new one, or for plusses on another.',
  who: 'seated',
  undo: 'edit',
  input: z.object({
    characterId: idField(),
    traitId: idField(),
    for: z.union(
      [z.object({ traitId: idField() }), z.object({ name: nameField('A trait’s name') })],
      'Choose another trait, or name a new one.',
    ),
  }),
  run(play: QuickPlay, { characterId, traitId, for: wanted }) {
    if (!play.options.exchanges) refuse('This table plays without exchanges.');
    const character = play.ownCharacter(characterId);
    const old = traitOf(character, traitId);
    if (!old.exchangeable)
      refuse(`Only a trait that went unused last game session can be exchanged, and ${old.name} is not one.`);
    if (old.damage > 0) refuse(`${old.name} must be restored before it can be exchanged.`);
    if ('name' in wanted) requireNewName(character, wanted.name);
    const raised = 'traitId' in wanted ? traitOf(character, wanted.traitId) : undefined;
    if (raised === old) refuse('Choose a different trait to take the plusses.');
    const plus = old.plus + (raised?.plus ?? 0);
    if (plus > MOST_PLUSSES) refuse(`A trait can have at most ${MOST_PLUSSES} plusses.`, 'limit');

    const gained =
      'name' in wanted
        ? newTrait(play.newId(), wanted.name, plus)
        : { ...traitOf(character, wanted.traitId), plus, exchangeable: false };
    play.edit(characterId, (sheet) => {
      const replaced = raised?.id ?? traitId;
      sheet.traits = withoutId(
        sheet.traits.map((trait) => (trait.id === replaced ? gained : trait)),
        traitId,
      );
      mend(sheet);
    });
    play.note(`${character.name} trades ${old.name} for ${gained.name} +${plus}.`, {
      ...aboutSheet(character),
      beat: forParty(character, 'gain'),
    });
  },
});
