import { LIMITS, type Attempt } from '@offcuff/rules';
import { tooLarge, upload } from '../../../browser/files';
import { IMAGE_TYPES } from '../../images/images.svelte';
import type { Table } from '../../../state/table.svelte';

export const MAP_TYPES = `${IMAGE_TYPES}, .dd2vtt, .uvtt, .df2vtt`;

/** Puts a map in a scene, or without one in a new scene, and opens it on the GM's stage. */
export async function uploadMap(table: Table, file: File, sceneId?: string): Promise<Attempt<unknown>> {
  const { ui, credentials } = table;
  if (ui.uploaded !== undefined)
    return {
      refusal: { code: 'limit', message: 'One map is still on its way. Wait for it, then try again.' },
    };
  const refusal = tooLarge(file, 'A map', LIMITS.image);
  if (refusal) return { refusal };
  ui.uploaded = 0;
  const route = sceneId === undefined ? 'maps' : `maps?sceneId=${encodeURIComponent(sceneId)}`;
  const sent = await upload<{ sceneId: string }>(credentials, route, file, (part) => (ui.uploaded = part));
  ui.uploaded = undefined;
  if (sent.value) {
    ui.sceneId = sent.value.sceneId;
    ui.tab = 'stage';
  }
  return sent;
}
