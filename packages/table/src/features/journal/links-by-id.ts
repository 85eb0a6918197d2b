import { inlineFormulas } from '@offcuff/rules';
import { linkById } from '../../core/links-by-id';
import type { TablePlay } from '../../core/play';
import { withCuts } from '../../core/secret-passages';
import { JournalView } from './journal-view';
import { isInlineRoll, wordsOfLink } from './link-targets';
import { linksIn } from './links';

/** Only what the actor knows of is found, so the result tells them nothing new. */
export function linksById(play: TablePlay, text: string, place: 'in chat' | 'elsewhere'): string {
  const view = new JournalView(play.game, play.records, play.actor);
  const cuts = linksIn(text).flatMap((link) => {
    const { end, target, shown, isEmbedded } = link;
    const start = link.start + Number(isEmbedded);
    const typed = text.slice(start, end);
    // A name with a digit in it, such as [[Room 12]], would be refused as a roll.
    const passesForRoll = place === 'in chat' && inlineFormulas(typed).length > 0 && !isInlineRoll(typed);
    if (shown === undefined && !passesForRoll) return [];
    const found = view.targetOf(target);
    if (found) return { start, end, shown: linkById(wordsOfLink(link), found.id) };
    // A GM words a link to keep a name back. Only chat drops the name: elsewhere it is prep for a page to come.
    const keepsNameBack =
      place === 'in chat' && play.actor.role === 'gm' && shown?.trim() && typed.startsWith('[[');
    return keepsNameBack && !isInlineRoll(typed) ? { start, end, shown: wordsOfLink(link) } : [];
  });
  return withCuts(text, cuts);
}
