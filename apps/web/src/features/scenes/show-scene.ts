import type { Table } from '../../state/table.svelte';

/** Shows a scene to the players and opens it for the GM. When a scene is taken down, the GM goes on seeing it. */
export async function showScene(table: Table, sceneId: string | null): Promise<void> {
  if (sceneId === null) table.ui.sceneId = table.scene?.id;
  await table.act({ type: 'scene.show', sceneId });
  if (sceneId !== null && table.record.shownSceneId === sceneId) table.ui.sceneId = undefined;
}
