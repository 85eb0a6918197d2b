import { defaultPlatform } from '@offcuff/client';
import { forget, recall, remember } from '../../browser/storage';

const KEY = 'pending-join';

/** The id of a join that this browser sent with this code, and has had no answer to. */
export function pendingJoinId(code: string): string | undefined {
  const pending = recall<{ code?: string; id?: string }>(KEY, {});
  return pending.code === code ? pending.id : undefined;
}

/** Returns the id to send. It is the same until `endJoin`, even after a reload. */
export function beginJoin(code: string): string {
  const id = pendingJoinId(code) ?? defaultPlatform().random();
  remember(KEY, { code, id });
  return id;
}

export function endJoin(): void {
  forget(KEY);
}
