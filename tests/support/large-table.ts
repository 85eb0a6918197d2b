import { randomBytes } from 'node:crypto';
import { LIMITS } from '@offcuff/rules';
import type { Guest } from './guest';

/** Text that compresses to a little over half. */
export const noise = (characters: number): string => randomBytes(characters / 2).toString('hex');

/** Shows everyone a scene with about this many megabytes of cards. */
export async function fill(gm: Guest, megabytes: number, text = noise): Promise<void> {
  await gm.do({ type: 'scene.create', title: 'Library' });
  const sceneId = (await gm.view()).records.find(({ type }) => type === 'scene').id;
  await gm.do({ type: 'scene.show', sceneId });
  for (let bytes = 0; bytes < megabytes * 1e6; bytes += LIMITS.note)
    await gm.do({ type: 'card.add', kind: 'note', sceneId, title: 'A book', text: text(LIMITS.note) });
}
