import type { Game } from '@offcuff/rules';
import { expect, test } from 'vitest';
import { randomGrim } from '../../../../../rules/src/systems/grim/testing/random-grim';
import { randomQuick } from '../../../../../rules/src/systems/quick-and-dirty/testing/random-quick';
import { randomGrin } from '../../../../../rules/src/systems/wicked-grin/testing/random-grin';
import { RecordMap } from '../../../core/record-map';
import { Records, copyOf } from '../../../core/records';
import { playAtRandom, type RandomGame } from '../../../testing/random-play';
import { sightMoves, withTokens } from '../../../testing/sight-moves';
import { withSplitParty } from '../../../testing/split-party';
import type { TestTable } from '../../../testing/test-table';
import { playWithTwin } from '../../../testing/twin-play';
import { difference, isEmpty } from '../mask';
import { sightRaster } from './in-sight';
import { unpacked } from './packed-mask';
import { SceneSight } from './scene-sight';
import { exploredBy, sightingOf } from './seen';
import { SeenWalls } from './seen-walls';
import { PARTY, seesThrough } from './watchers';

/** What is stored of sight must be what a process that had just loaded the table would work out. */
function checkSight(table: TestTable): void {
  const records = new Records(new RecordMap(copyOf([...table.state.records.values()])));
  for (const map of table.all('map').filter(({ sight }) => sight.mode !== 'off')) {
    const sight = new SceneSight(records, map);
    for (const foe of table.all('character').filter(({ sceneId }) => sceneId === map.sceneId))
      expect(foe.met ?? foe.hidden).toBe(true);
    for (const watcher of sight.watchers()) {
      const vision = sight.visionOf(watcher);
      const explored = exploredBy(records, map.sceneId, watcher) ?? expect.unreachable();
      const ground = unpacked(explored.ground, sightRaster(map));
      for (const { seen } of vision) expect(isEmpty(difference(seen, ground))).toBe(true);
      const secret = table
        .all('door')
        .filter(({ id, secret }) => secret && !sightingOf(records, id).seenBy.includes(watcher));
      const seenWalls = new SeenWalls(
        sight.layout.barriers,
        ground,
        watcher,
        new Set(secret.map(({ id }) => id)),
      );
      expect(explored.walls).toEqual(seenWalls.near(ground, []));
      for (const { token, character } of sight.placed) {
        if (character && seesThrough(watcher, character)) continue;
        const { seenBy } = sightingOf(records, token.id);
        expect(seenBy.includes(watcher)).toBe(sight.shows(vision, token));
        if (character && watcher === PARTY && !character.met) expect(character.hidden).toBe(true);
      }
    }
  }
}

test.each<[string, RandomGame<Game>]>([
  ['Wicked Grin', randomGrin],
  ['Quick & Dirty', randomQuick],
  ['GRIM', randomGrim],
])('in %s, random play among walls keeps sight true and names no foe that is unseen', (_name, game) => {
  const { accepted } = playAtRandom<Game>(
    {
      ...game,
      moves: [...game.moves, ...sightMoves(), ...sightMoves()],
      table(seed) {
        const table = game.table(seed).do('GM', 'scene.create', { title: 'Crypt' });
        const sceneId = table.all('scene')[0]?.id;
        const wall = {
          sceneId,
          kind: 'door',
          points: [
            { x: 350, y: 0 },
            { x: 350, y: 700 },
          ],
        };
        return table
          .do('GM', 'map.blank', { sceneId, columns: 10, rows: 10 })
          .do('GM', 'wall.add', wall)
          .do('GM', 'map.setSight', { sceneId, mode: 'party' })
          .do('GM', 'scene.show', { sceneId });
      },
      check(after, before, move) {
        game.check(after, before, move);
        checkSight(after);
      },
    },
    { runs: 3 },
  );
  for (const type of ['token.move', 'door.set', 'map.undo', 'roll.make'])
    expect(accepted[type], type).toBeGreaterThan(0);
});

test('among scenes, tokens and sight, an undo leaves the table as a twin that never made the mistake', () => {
  expect(playWithTwin(withTokens(withSplitParty(randomGrin)), null, 6).undone).toBeGreaterThan(12);
}, 3_600_000);
