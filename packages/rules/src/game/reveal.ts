import * as z from 'zod';
import { listed } from '../words';
import { beatsNaming } from './beat';
import { setHidden } from './character';
import type { Game } from './game';
import type { Play } from './play';

/** For a command that starts a fight. */
export const revealField = z.boolean().default(false).describe('Show the hidden foes that are in it.');

/** Shows those of some characters that are hidden, in one line. One that nobody has seen appears when it is. */
export function revealFoes<G extends Game>(play: Play<G>, characterIds: readonly string[]): void {
  const hidden = [...new Set(characterIds)].map((id) => play.character(id)).filter((one) => one.hidden);
  for (const { id } of hidden) play.edit(id, (foe) => setHidden(foe, false));
  const foes = hidden.filter(({ unseen }) => !unseen);
  const naming = foes.map(({ id }) => id);
  if (foes.length > 0)
    play.note(`${listed(foes.map(({ name }) => name))} ${foes.length > 1 ? 'appear' : 'appears'}.`, {
      naming,
      beats: beatsNaming('meeting', foes),
    });
}
