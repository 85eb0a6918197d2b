import { controls, isSecret, type Viewer } from '@offcuff/rules';
import type { Look } from '../../core/record';
import { isOpenTo } from '../../core/spectators';
import { isFogged } from './fog-cover';
import type { Point } from './geometry';
import { fogId, type Card, type Drawing, type StageRecord, type Token } from './records';

const POINTS_TRIED = 12;

/** Whether a viewer gets something on the stage. Each is sent whole or not at all. */
export function isInSight(record: StageRecord, viewer: Viewer, look: Look): boolean {
  if (viewer.role === 'gm') return true;
  const sceneId = record.type === 'scene' ? record.id : record.sceneId;
  const table = look('table');
  if (table?.type !== 'table' || table.shownSceneId !== sceneId) return false;

  if (!isOpenTo(viewer, 'galleryStage', look)) return false;
  const isClear = (point: Point): boolean => {
    const fog = look(fogId(sceneId));
    return fog?.type !== 'fog' || !isFogged(fog, point);
  };

  switch (record.type) {
    case 'scene':
    case 'map':
    case 'fog':
      return true;
    case 'scenery':
      return false;
    case 'card':
      return isDealtTo(record, viewer);
    case 'token':
      return isTokenInSight(record, viewer, look, isClear);
    case 'drawing':
      return record.authorId === viewer.seatId || samplesOf(record).some(isClear);
  }
}

export function isDealtTo({ hidden, seatIds }: Card, { seatId }: Viewer): boolean {
  return !hidden && (seatIds?.includes(seatId ?? '') ?? true);
}

function isTokenInSight(
  token: Token,
  viewer: Viewer,
  look: Look,
  isClear: (point: Point) => boolean,
): boolean {
  if (token.characterId === null) return !token.hidden && isClear(token);
  const character = look(token.characterId);
  if (character?.type !== 'character' || isSecret(character)) return false;
  return controls(viewer, character) || isClear(token);
}

/** A few points along a drawing's line. */
function samplesOf({ mark: { kind, points } }: Drawing): Point[] {
  const [from, to] = points;
  if (kind === 'pen' || !from || !to) {
    const step = Math.ceil(points.length / POINTS_TRIED);
    return points.filter((_point, index) => index % step === 0);
  }
  const shares = [0, 0.25, 0.5, 0.75, 1];
  return shares.flatMap((across) =>
    (kind === 'arrow' ? [across] : shares).map((down) => ({
      x: from.x + across * (to.x - from.x),
      y: from.y + down * (to.y - from.y),
    })),
  );
}
