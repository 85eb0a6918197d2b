import { LIMITS, defineCommand, figure, idField, refuse, sum } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { areaSchema } from './fields';
import { mapOf } from './access';
import { fogId, type Fog } from './records';

function evenFog(sceneId: string, filled: boolean): Fog {
  return { id: fogId(sceneId), type: 'fog', sceneId, filled, patches: [] };
}

export const paintFog = defineCommand({
  type: 'fog.paint',
  summary: 'Cover an area with fog, or with `covers` false cut it out.',
  who: 'gm',
  input: z.object({ sceneId: idField(), covers: z.boolean(), area: areaSchema }),
  run(play: TablePlay, { sceneId, covers, area }) {
    mapOf(play, sceneId);
    const fog = play.records.find('fog', fogId(sceneId)) ?? evenFog(sceneId, false);
    const patches = [...fog.patches, { id: play.newId(), covers, area }];
    const { fogPoints } = LIMITS.stage;
    if (sum(patches.map((patch) => patch.area.points.length)) > fogPoints)
      refuse(
        `A map’s fog can have ${figure(fogPoints)} points. Cover or clear all of it to start afresh.`,
        'limit',
      );
    play.records.put({ ...fog, patches });
  },
});

export const fillFog = defineCommand({
  type: 'fog.fill',
  summary: 'Cover a whole map with fog, or with `covers` false clear it.',
  who: 'gm',
  input: z.object({ sceneId: idField(), covers: z.boolean() }),
  run(play: TablePlay, { sceneId, covers }) {
    mapOf(play, sceneId);
    play.records.put(evenFog(sceneId, covers));
  },
});
