import { refuse, type Retry } from '@offcuff/rules';
import { requireOwnPast } from '../../core/imported';
import type { History } from '../../core/context';
import type { TablePlay } from '../../core/play';
import { strike } from '../../core/undo/revise-log';
import { standingCommits } from '../../core/undo/timeline';
import type { RollCard } from './card';
import { citedCard, settle } from './consequences';
import { correctedThrow } from './correction';
import { typedOrThrown } from '../dice/typed-dice';

/** Unlike an undo, this cannot be blocked by later play: the game works out what is owed. */
function giveBack(play: TablePlay, history: History, retry: Retry): void {
  const { changes = [], entryIds = [] } = history.entry.memo ?? {};
  for (const { id, before, after } of changes) {
    if (before?.type !== 'character' || after?.type !== 'character' || !play.findCharacter(id)) continue;
    play.edit(id, (sheet) => {
      retry.refund(sheet, before, after);
    });
  }

  const promptIds = changes.filter(({ after }) => after?.type === 'prompt').map(({ id }) => id);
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
  requireOwnPast(history, 'tried again');

  const hidden = entry.audience.includes(character.ownerId ?? '') ? 'shared' : 'gm';
  const visibility = privacy === 'gm' ? hidden : 'public';
  const { place, correction } = play.nextRoll();
  if (correction?.own?.traitIds.length)
    refuse('A second try keeps the trait of the first. Undo it, and correct that.');
  const dice = play.dice(card.roll.own.who.veil ? 'gm' : visibility, `roll ${place}`);
  const roll = correction
    ? correctedThrow(play, place, correction, { own: faces, opposing: undefined }, ({ own }) =>
        retry.again(card.roll, own),
      )
    : typedOrThrown(play, faces, dice, (source) => retry.again(card.roll, source));
  giveBack(play, history, retry);
  play.rewrite(entry, { ...card, consequences: [], superseded: true } satisfies RollCard, null);

  const second: RollCard = {
    roll,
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
