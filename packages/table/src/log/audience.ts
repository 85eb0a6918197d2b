import { isSecret, type Actor, type EntryHeader, type LogOptions } from '@offcuff/rules';
import type { Reader } from './stored-entry';

interface Audience {
  audience: Reader[];
  privacy?: EntryHeader['privacy'];
}

export function audienceFor(actor: Actor, { readers = 'public', about }: LogOptions): Audience {
  if (typeof readers !== 'string') {
    return { audience: [...new Set([actor.seatId, ...readers])], privacy: 'whisper' };
  }
  if (about && isSecret(about)) return { audience: ['gm'], privacy: 'gm' };
  if (readers === 'public') return { audience: ['all'] };
  if (readers === 'seated' || readers === 'chat' || readers === 'stage') return { audience: [readers] };

  // Not always one seat: it is the defender's answer that throws an attacker's dice.
  const rollers = [about?.ownerId, actor.role === 'gm' ? null : actor.seatId].flatMap(
    (seatId) => seatId ?? [],
  );
  return { audience: [...new Set(['gm', ...rollers])], privacy: readers };
}
