import { refuse, type DiceSource, type Roll } from '@offcuff/rules';
import type { TablePlay } from '../decide/table-play';
import { formFor, readersOf } from '../log/stored-entry';
import type { RollCard } from './card';
import { citedCard, retract, settle } from './consequences';
import { throwDice } from './typed-dice';

export function reroll(
  play: TablePlay,
  again: (first: Roll, dice: DiceSource) => Roll,
  faces?: number[],
): void {
  const history = play.history();
  // Worded as for an entry that does not exist, so that the refusal gives nothing away.
  if (!formFor(history.entry, readersOf(play.actor))) refuse('That entry is not in the log.', 'not-found');
  const { privacy } = history.entry.full;
  if (privacy === 'blind') refuse('A blind roll cannot be tried again.');
  const { entry, card } = citedCard(play);
  const character = play.ownCharacter(card.roll.own.who.characterId ?? '');
  if (card.consequences === null) refuse('A blind roll cannot be tried again.');

  const visibility = privacy === 'gm' ? 'gm' : 'public';
  const dice = play.dice(card.roll.own.who.veil ? 'gm' : visibility);
  const roll = throwDice(play, faces, dice, (source) => again(card.roll, source));
  retract(play, history);
  play.rewrite(entry, { ...card, consequences: [], superseded: true } satisfies RollCard, null);

  const second: RollCard = {
    roll,
    intent: card.intent,
    termsHidden: card.termsHidden,
    consequences: [],
    ...(faces && { typed: true }),
  };
  settle(
    play,
    play.log(play.game.entryKind('roll'), second, { readers: visibility, about: character }),
    second,
  );
}
