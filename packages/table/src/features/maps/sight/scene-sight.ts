import { isSecret, type Character } from '@offcuff/rules';
import type { Records } from '../../../core/records';
import { characterRecord } from '../../characters/record';
import { cached } from '../../../core/cached';
import { fogId, fogRecord } from '../fog';
import { clearOf } from '../fog-mask';
import type { Point } from '../geometry';
import type { SceneMap } from '../map';
import { holds, intersection, resampled, type Mask } from '../mask';
import { tokenRecord, type Token } from '../token-record';
import { stops, type Layout } from './barriers';
import { lightSeenFrom, litBy, litByTokens, seenFrom, sightFrom, sightRaster, unionOf } from './in-sight';
import { wallsId } from './layout';
import { layoutOf, wallsRecord } from './walls';
import { PARTY, seesThrough, type Watcher } from './watchers';

export interface Placed {
  token: Token;
  character: Character | undefined;
}

/** What a watcher sees through one token. It is the same object for as long as nothing that bears on it changes. */
export interface Outlook {
  seen: Mask;
  /** In the dark, the part of `inLine` that is lit, other than by what the watcher carries. */
  lit: Mask | undefined;
  /** What they would see if all of it were lit. */
  inLine: Mask;
}

/** What one watcher sees at this moment. */
export type Vision = readonly Outlook[];

const AROUND = Array.from({ length: 8 }, (_, index) => ({
  x: Math.cos((index * Math.PI) / 4),
  y: Math.sin((index * Math.PI) / 4),
}));

/** Whether the GM has hidden a token, rather than its being out of sight. */
function isHiddenByGm({ token, character }: Placed): boolean {
  return character ? (character.unseen?.hidden ?? isSecret(character)) : token.hidden;
}

/** Who sees what on a map whose sight is on. Whatever has not moved since the last time costs nothing. */
export class SceneSight {
  readonly layout: Layout;
  readonly placed: Placed[];

  constructor(
    private readonly records: Records,
    private readonly map: SceneMap,
  ) {
    this.layout = layoutOf(records, map);
    this.placed = records
      .inScene(tokenRecord, map.sceneId)
      .map((token) => ({ token, character: records.find(characterRecord, token.characterId ?? '') }));
  }

  watchers(): Watcher[] {
    const owners =
      this.map.sight.mode === 'own' ? this.placed.flatMap(({ character }) => character?.ownerId ?? []) : [];
    return [PARTY, ...new Set(owners)];
  }

  visionOf(watcher: Watcher): Vision {
    const { map, layout, records } = this;
    const shown = this.placed.filter((one) => !isHiddenByGm(one));
    const eyes = shown
      .filter(({ character }) => character && seesThrough(watcher, character))
      .map(({ token }) => token);
    const carriers = map.sight.dark
      ? shown.map(({ token }) => token).filter((one) => one.light > 0 && !eyes.includes(one))
      : [];
    const standing = map.sight.dark ? this.standingLight() : undefined;
    const lit =
      standing &&
      cached(layout, `lit for ${watcher}`, [standing, ...carriers], () =>
        unionOf(map, [standing, ...litByTokens(map, layout, carriers)]),
      );
    const clear = clearOf(records.find(fogRecord, fogId(map.sceneId)), map);
    const unfogged = clear && cached(clear, 'for sight', [map], () => resampled(clear, sightRaster(map)));
    const inTheOpen = (mask: Mask): Mask => (unfogged ? intersection(mask, unfogged) : mask);
    return eyes.map((eye) =>
      cached(layout, `outlook of ${watcher} from ${eye.id}`, [map, eye, lit, unfogged], () => ({
        seen: inTheOpen(seenFrom(map, layout, eye, lit)),
        lit: lit && inTheOpen(lightSeenFrom(map, layout, eye, lit)),
        inLine: inTheOpen(sightFrom(map, layout, eye)),
      })),
    );
  }

  /** A large token is seen if one of its outer cells is, on its own side of the walls. */
  shows(vision: Vision, token: Point & { size: number }): boolean {
    const isSeen = (point: Point): boolean => vision.some(({ seen }) => holds(seen, point));
    if (isSeen(token)) return true;
    const { layout } = this;
    const radius = ((token.size - 1) / 2) * this.map.grid.size;
    return (
      radius > 0 &&
      AROUND.some(({ x, y }) => {
        const to = { x: token.x + x * radius, y: token.y + y * radius };
        return (
          isSeen(to) &&
          !layout.barriers.crosses({ from: layout.barriers.standpoint(token), to }, (one) =>
            stops(layout, one, 'sight'),
          )
        );
      })
    );
  }

  private standingLight(): Mask {
    const { map, layout } = this;
    const lights = this.records.find(wallsRecord, wallsId(map.sceneId))?.lights;
    return cached(layout, 'standing light', [lights], () => {
      const each = (lights ?? []).map((light) => litBy(map, layout, light, light.range));
      return cached(layout.barriers, 'standing light', [map, ...each], () => unionOf(map, each));
    });
  }
}
