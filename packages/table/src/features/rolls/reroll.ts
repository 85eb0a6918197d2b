import { refuse, type Retry, type Roll, type RollDice } from '@offcuff/rules';
import { refuseIfImported, type History } from '../../core/commit';
import type { TablePlay } from '../../core/play';
import { strike } from '../../core/undo/revise-log';
import { standingCommits } from '../../core/undo/timeline';
import { characterRecord } from '../characters/record';
import { typedOrThrown } from '../dice/roll';
import { promptRecord } from '../prompts/record';
import { cardOf, citedCard, withDieSizes, type RollCard } from './card';
import { correctedThrow, nextRoll } from './correction';
import { settle } from './steps';

/** Unlike an undo, this cannot be blocked by later play: the game works out what is owed. */
function giveBack(play: TablePlay, history: History, retry: Retry): void {
  const { changes = [], entryIds = [] } = history.entry.memo ?? {};
  for (const { id, before, after } of changes) {
    if (!characterRecord.is(before) || !characterRecord.is(after) || !play.findCharacter(id)) continue;
    play.edit(id, (sheet) => {
      retry.refund(sheet, before, after);
    });
  }

  const promptIds = changes.filter(({ after }) => promptRecord.is(after)).map(({ id }) => id);
  for (const id of promptIds) play.records.remove(id);
  const answers = standingCommits(history.commits)
    .filter(({ body }) => body.changes.some(({ id, after }) => after === null && promptIds.includes(id)))
    .map(({ seq }) => seq);
  strike(
    play,
    history.entries.filter(({ seq, full }) => answers.includes(seq) || entryIds.includes(full.id)),
  );
}

export function reroll(play: TablePlay, retry: Retry, faces?: number[]): void {
  const history = play.readableHistory();
  const { privacy } = history.entry.full;
  if (privacy === 'blind') refuse('A blind roll cannot be tried again.');
  const { entry, card } = citedCard(play);
  const character = play.ownCharacter(card.roll.own.who.characterId ?? '');
  if (card.consequences === null) refuse('A blind roll cannot be tried again.');
  refuseIfImported(history, 'tried again');

  const hidden = entry.audience.includes(character.ownerId ?? '') ? 'shared' : 'gm';
  const visibility = privacy === 'gm' ? hidden : 'public';
  const { place, correction } = nextRoll(play);
  if (correction?.own?.traitIds.length)
    refuse('A second try keeps the trait of the first. Undo it, and correct that.');
  const dice = play.dice(card.roll.own.who.veil ? 'gm' : visibility, `roll ${place}`);
  const again = (both: RollDice): Roll => withDieSizes(both, ({ own }) => retry.again(card.roll, own));
  const roll = correction
    ? correctedThrow(play, place, correction, { own: faces, opposing: undefined }, again)
    : typedOrThrown(play, faces, dice, (own) => again({ own, opposing: own }));
  giveBack(play, history, retry);
  play.rewrite(entry, { ...card, consequences: [], superseded: true } satisfies RollCard, null);

  const second: RollCard = {
    ...cardOf(play.game.system, roll),
    intent: card.intent,
    termsHidden: card.termsHidden,
    consequences: [],
    ...(faces && { typed: true }),
    ...(correction && { corrected: true }),
  };
  settle(
    play,
    play.log(play.game.entryKind('roll'), second, { readers: visibility, about: character }),
    second,
  );
}
