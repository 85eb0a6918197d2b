import * as z from 'zod';
import { rollMany } from '../../dice/source';
import { defineCommand } from '../../game/command';
import { definePrompt } from '../../game/prompt';
import { refuse } from '../../refusal';
import { WEAR, advanceFate } from './fate-pool';
import type { GrimPlay } from './game';
import { awaitsResolveCheck } from './harm';
import { endPushes } from './push';
import { regain, regainEntry } from './regain';
import { livingParty } from './sheet';

export const restPrompt = definePrompt({
  kind: 'grim.rest',
  schema: z.object({}),
  answer: z.object({ interrupted: z.boolean() }),
  title: () => 'Is the rest interrupted?',
  waiting: () => 'to say how the rest goes',
  // A fight interrupts the rest, so the GM need not be asked.
  stands: (play: GrimPlay) => play.board.turns === null,
  fallback: () => ({ interrupted: false }),
  run(play: GrimPlay, _rest, { interrupted }) {
    if (interrupted) {
      play.note('The rest is interrupted, and gives nothing.');
      return;
    }
    const gains = livingParty(play).map((character) => {
      // The rest gives back what a failure cost, so a later push must not do so again.
      play.edit(character.id, (sheet) =>
        Object.assign(sheet, { exhausted: false, temporary: 0, lastRoll: null }),
      );
      const gain = regain(
        play,
        character,
        play.options.recovery === 'dice' ? rollMany(play.dice('public'), 2) : [],
        false,
      );
      return character.exhausted ? { ...gain, text: `${gain.text}, no longer Exhausted` } : gain;
    });
    play.editBoard((board) => (board.camp = { tried: [] }));
    play.log(regainEntry, { title: 'The party rests undisturbed', gains });
  },
});

/** Asks the GM how the rest goes, but only after any Resolve checks from a full Fate Pool have been rolled. */
export function tidyRest(play: GrimPlay): void {
  const { settling, turns } = play.board;
  if (!settling || (!turns && awaitsResolveCheck(play, WEAR))) return;
  play.editBoard((board) => (board.settling = false));
  if (!turns) play.ask(restPrompt, { gm: true }, {});
}

export const beginRest = defineCommand({
  type: 'grim.rest',
  summary: 'Begin a rest, which adds a die to the Fate Pool. The GM is then asked whether it is interrupted.',
  who: 'gm',
  undo: 'action',
  input: z.object({}),
  run(play: GrimPlay) {
    if (play.board.turns) refuse('Nobody can rest in a fight. End it first.');
    if (play.board.settling || play.prompts(restPrompt).length > 0) refuse('The party is already resting.');
    play.note('The party settles down to rest.');
    advanceFate(play, { time: true, attention: false });
    play.editBoard((board) => (board.settling = true));
  },
});

export const breakCamp = defineCommand({
  type: 'grim.rest.end',
  summary: 'End a rest, and with it the chance to treat trauma.',
  who: 'gm',
  undo: 'action',
  input: z.object({}),
  run(play: GrimPlay) {
    if (!play.board.camp) refuse('The party is not resting.');
    play.editBoard((board) => (board.camp = null));
    endPushes(play);
    play.note('The party breaks camp.');
  },
});
