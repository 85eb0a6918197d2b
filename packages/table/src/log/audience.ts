import type { Actor, EntryHeader, LogOptions } from '@offcuff/rules';
import type { Reader } from './stored-entry';

interface Audience {
  audience: Reader[];
  privacy?: EntryHeader['privacy'];
}

export function audienceFor(actor: Actor, { readers = 'public', about }: LogOptions): Audience {
  if (typeof readers !== 'string') {
    return { audience: [...new Set([actor.seatId, ...readers])], privacy: 'whisper' };
  }
  if (about?.hidden || about?.status === 'shelved') return { audience: ['gm'], privacy: 'gm' };
  if (readers === 'public') return { audience: ['all'] };
  if (readers === 'seated') return { audience: ['seated'] };

  const roller = actor.role === 'gm' ? about?.ownerId : actor.seatId;
  return { audience: roller ? ['gm', roller] : ['gm'], privacy: readers };
}
