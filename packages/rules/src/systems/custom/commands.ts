import { dequal } from 'dequal';
import * as z from 'zod';
import { idField, listField } from '../../fields';
import { aboutSheet } from '../../game/about-sheet';
import { chosenOrParty, partyOf } from '../../game/character';
import { defineCommand } from '../../game/command';
import { revealField, revealFoes } from '../../game/reveal';
import { routineCall } from '../../game/roll-request';
import { byId } from '../../lists';
import { refuse } from '../../refusal';
import { fightersField, startTurns } from '../../turns/commands';
import { setRank, type TurnRules } from '../../turns/turns';
import { listed } from '../../words';
import { rulesOf } from './compile';
import { gameField, type Definition, type Field } from './definition';
import type { Custom, CustomCharacter, CustomPlay } from './game';
import { readGame } from './read';
import { isDown, restarted, valueText } from './sheet';
import { completed, valueIn } from './values';

const MOST_CHANGES_TOLD = 6;

function changesIn(before: readonly { id: string; label: string }[], after: typeof before): string[] {
  return [
    ...after.flatMap((one) => {
      const old = byId(before, one.id);
      if (!old) return `added ${one.label}`;
      if (old.label !== one.label) return `renamed ${old.label} to ${one.label}`;
      return dequal(old, one) ? [] : `changed ${one.label}`;
    }),
    ...before.flatMap(({ id, label }) => (byId(after, id) ? [] : `removed ${label}`)),
  ];
}

function changeText(before: Definition, after: Definition): string {
  const changes = [
    ...(before.name === after.name ? [] : [`called it ${after.name}`]),
    ...changesIn(before.fields, after.fields),
    ...changesIn(before.rolls, after.rolls),
  ];
  const told =
    changes.length > MOST_CHANGES_TOLD ? [...changes.slice(0, MOST_CHANGES_TOLD - 1), 'more'] : changes;
  return told.length > 0 ? `: ${listed(told)}` : '';
}

export const define = defineCommand({
  type: 'custom.define',
  summary:
    'Replace the game’s definition. Every sheet follows it, and keeps its values by their fields’ ids.',
  who: 'gm',
  undo: 'action',
  input: z.object({ game: gameField }),
  run(play: CustomPlay, { game }) {
    const { definition, rules } = readGame(game);
    if (dequal(definition, play.options)) return;
    play.note(`${play.actor.name} changed the game${changeText(play.options, definition)}.`, { aside: true });
    const sheetsChange = !dequal(definition.fields, play.options.fields);
    play.define(definition);
    if (!sheetsChange) return;
    for (const { id } of play.characters())
      play.edit(id, (sheet) => (sheet.values = completed(rules, sheet.values)));
  },
});

type Occasion = 'rest' | 'session';

export function refilledAt({ fields }: Definition, occasion: Occasion): Field[] {
  return fields.filter((field) => 'refills' in field && field.refills?.includes(occasion));
}

function refill(play: CustomPlay, characters: readonly CustomCharacter[], occasion: Occasion): void {
  const fields = refilledAt(play.options, occasion);
  for (const character of characters) {
    const values = restarted(rulesOf(play.options), character.values, fields);
    const changes = fields.flatMap(({ id, label }) => {
      const [from, to] = [character.values, values].map((all) => valueText(valueIn(all, id)));
      return from === to ? [] : `${label} ${from} → ${to}`;
    });
    if (changes.length === 0) continue;
    play.edit(character.id, (sheet) => (sheet.values = values));
    play.note(`${character.name}: ${changes.join(', ')}.`, aboutSheet(character, 'seated'));
  }
}

export const rest = defineCommand({
  type: 'custom.rest',
  summary: 'Refill what the game refills at a rest, for some characters or for the party.',
  who: 'gm',
  undo: 'action',
  input: z.object({
    characterIds: listField('characters', idField()).min(1, 'Choose who rests.').optional(),
  }),
  run(play: CustomPlay, { characterIds }) {
    if (refilledAt(play.options, 'rest').length === 0) refuse('Nothing in this game refills at a rest.');
    play.note(characterIds ? 'There is time for some to rest.' : 'The party rests.');
    refill(play, chosenOrParty(play, characterIds), 'rest');
  },
});

export function sessionStarted(play: CustomPlay): void {
  refill(play, partyOf(play), 'session');
}

export const turnRules: TurnRules<Custom> = {
  rollForPlace(play, { id }) {
    if (play.options.initiative === undefined) setRank(play, id, []);
    else play.roll({ ...routineCall(id, { initiative: true } as const), choice: { roll: '', values: {} } });
  },
  fights: (character, options) => !isDown(character, options),
  // A definition does not say how much a turn allows, so its holder ends it.
  isSpent: () => false,
};

export const startFight = defineCommand({
  type: 'custom.fight.start',
  summary: 'Start taking turns: by the game’s initiative if it has one, and otherwise in the order given.',
  who: 'gm',
  undo: 'action',
  input: z.object({ characterIds: fightersField, reveal: revealField }),
  run(play: CustomPlay, { characterIds, reveal }) {
    if (reveal) revealFoes(play, characterIds);
    play.note('A fight begins.', { beat: 'start' });
    startTurns(play, turnRules, characterIds);
  },
});
