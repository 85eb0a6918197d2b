import type { LogOptions } from '@offcuff/rules';
import { dequal } from 'dequal';
import { isImported } from '../imported';
import type { History } from '../context';
import type { TablePlay } from '../play';
import { audienceFor } from './audience';

const JOIN_WITHIN = 10 * 60_000;

/** The newest line, if an edit could join it: the same person wrote it lately, for the same readers. */
export function lineToJoin({ context, actor }: TablePlay, options: LogOptions): History | undefined {
  const { history, now } = context;
  if (!history || isImported(history)) return undefined;
  const { full, audience } = history.entry;
  const joins =
    full.author?.seatId === actor.seatId &&
    !full.struck &&
    now - full.at < JOIN_WITHIN &&
    dequal(audience, audienceFor(actor, options).audience);
  return joins ? history : undefined;
}
