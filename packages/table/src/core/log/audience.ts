import { isSecret, type Actor, type Author, type EntryHeader, type LogOptions } from '@offcuff/rules';
import type { Reader } from './entry';

interface Audience {
  audience: Reader[];
  privacy?: EntryHeader['privacy'];
}

/** Who acted, where that is not simply whoever sent the command. */
export interface Credit {
  author?: Author | undefined;
  /** The seats that get a hidden roll because they rolled it. */
  rollerIds?: string[] | undefined;
}

export function audienceFor(
  actor: Actor,
  { readers = 'public', about, rollerIds }: LogOptions & Credit,
): Audience {
  if (typeof readers !== 'string') {
    return { audience: [...new Set([actor.seatId, ...readers])], privacy: 'whisper' };
  }
  if (about && isSecret(about)) return { audience: ['gm'], privacy: 'gm' };
  if (readers === 'public') return { audience: ['all'] };
  if (readers === 'seated' || readers === 'chat' || readers === 'stage') return { audience: [readers] };

  const rollers = rollerIds ?? (actor.role === 'gm' ? [] : [actor.seatId]);
  const owner = readers === 'shared' && about?.ownerId ? [about.ownerId] : [];
  return {
    audience: [...new Set(['gm', ...rollers, ...owner])],
    privacy: readers === 'blind' ? 'blind' : 'gm',
  };
}
