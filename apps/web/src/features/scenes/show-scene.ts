import type { Table } from '../../state/table.svelte';

/** The GM's own stage follows what they show, and stays on a scene that they take down. */
export async function showScene(table: Table, sceneId: string | null): Promise<void> {
  if (sceneId === null) table.ui.sceneId = table.scene?.id;
  await table.act({ type: 'scene.show', sceneId });
  if (sceneId !== null && table.record.shownSceneId === sceneId) table.ui.sceneId = undefined;
}
