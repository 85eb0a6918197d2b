import { mention, type Game, type Mention, type RollCall } from '@offcuff/rules';
import { dequal } from 'dequal';
import type { TablePlay } from '../../core/play';

export interface CalledRoll<G extends Game = Game> {
  who: Mention;
  call: RollCall<G>;
  /** The player asked first, and the GM agreed. */
  approved: boolean;
}

export function isAskedFor(play: TablePlay, call: RollCall): boolean {
  return play.records
    .all('prompt')
    .some(({ kind, data }) => kind === 'roll.called' && dequal((data as CalledRoll).call, call));
}

export function askToRoll(play: TablePlay, call: RollCall, approved = false): void {
  const { characterId } = call;
  const called: CalledRoll = { who: mention(play.character(characterId)), call, approved };
  play.ask(play.game.promptKind('roll.called'), { characterId }, called);
}
