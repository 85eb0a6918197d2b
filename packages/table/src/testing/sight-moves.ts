import type { Game } from '@offcuff/rules';
import type { Move, Moves, Picker } from './random-moves';
import type { RandomGame } from './random-play';

/** Building, lighting and walking, on the maps that a table has. Places are on a lattice of half cells, ten cells across. */
export function sightMoves<G extends Game>(): Moves<G> {
  type Pick = Picker<G>;
  const place = (pick: Pick) => ({ x: 35 * pick.int(0, 20), y: 35 * pick.int(0, 20) });
  const onMap =
    (type: string, fields: (pick: Pick) => Move[2]) =>
    (pick: Pick): Move => [
      pick.person(),
      type,
      { sceneId: pick.one(pick.table.all('map'))?.sceneId, ...fields(pick) },
    ];
  const wallIds = (pick: Pick) => [
    pick.one([...pick.table.all('walls').flatMap(({ walls }) => walls), ...pick.table.all('door')])?.id,
  ];
  const kind = (pick: Pick) => pick.one(['wall', 'wall', 'window', 'door', 'secret-door']);
  const byOwner =
    (type: string, fields: (pick: Pick, tokenId?: string) => Move[2]) =>
    (pick: Pick): Move => {
      const token = pick.one(pick.table.all('token'));
      return [
        pick.person(pick.characters().find(({ id }) => id === token?.characterId)?.ownerId),
        type,
        fields(pick, token?.id),
      ];
    };
  return [
    [
      2,
      onMap('map.setSight', (pick) => ({
        mode: pick.one(['party', 'party', 'own', 'own', 'off']),
        dark: pick.chance(40),
      })),
    ],
    [3, onMap('wall.add', (pick) => ({ kind: kind(pick), points: [place(pick), place(pick), place(pick)] }))],
    [1, onMap('wall.setKind', (pick) => ({ wallIds: wallIds(pick), kind: kind(pick) }))],
    [1, onMap('wall.remove', (pick) => ({ wallIds: wallIds(pick) }))],
    [1, onMap('light.add', (pick) => ({ ...place(pick), range: 200 }))],
    [1, onMap('map.forget', () => ({}))],
    [5, onMap('token.place', (pick) => ({ ...place(pick), characterId: pick.character()?.id }))],
    [
      6,
      byOwner('token.move', (pick, tokenId) => ({
        moves: [{ tokenId, ...place(pick) }],
        around: pick.chance(50),
      })),
    ],
    [1, byOwner('token.setLight', (pick, tokenId) => ({ tokenIds: [tokenId], light: pick.one([0, 3]) }))],
    [1, byOwner('token.remove', (_pick, tokenId) => ({ tokenIds: [tokenId] }))],
    [
      2,
      byOwner('door.set', (pick) => ({
        doorId: pick.one(pick.table.all('door'))?.id,
        state: pick.one(['open', 'open', 'closed', 'locked']),
      })),
    ],
    [
      2,
      (pick) => {
        const edit = pick.table.commits.findLast(
          ({ body }) => pick.table.game.commands.get(body.type)?.undoTool === 'map',
        );
        return [pick.person(edit?.body.seatId), 'map.undo', { commitSeq: edit?.seq }];
      },
    ],
  ];
}

/** A game in which each scene has a map with a door across it, and tokens come, go and are hidden. */
export function withTokens<G extends Game>(game: RandomGame<G>): RandomGame<G> {
  const place = (pick: Picker<G>) => ({ x: 35 + 70 * pick.int(0, 9), y: 35 + 70 * pick.int(0, 9) });
  const sceneId = (pick: Picker<G>) => pick.one(pick.table.all('map'))?.sceneId;
  const tokenId = (pick: Picker<G>) => pick.one(pick.table.all('token'))?.id;
  const doorId = (pick: Picker<G>) => pick.one(pick.table.all('door'))?.id;
  const byGm =
    (type: string, fields: (pick: Picker<G>) => Move[2]) =>
    (pick: Picker<G>): Move => ['GM', type, fields(pick)];
  return {
    ...game,
    moves: [
      ...game.moves,
      [
        20,
        byGm('token.place', (pick) => ({
          sceneId: sceneId(pick),
          characterId: pick.character()?.id,
          ...place(pick),
        })),
      ],
      [3, byGm('token.mark', (pick) => ({ sceneId: sceneId(pick), label: 'Well', ...place(pick) }))],
      [8, byGm('token.move', (pick) => ({ moves: [{ tokenId: tokenId(pick), ...place(pick) }] }))],
      [8, byGm('token.hide', (pick) => ({ tokenIds: [tokenId(pick)], hidden: pick.chance(50) }))],
      [2, byGm('token.remove', (pick) => ({ tokenIds: [tokenId(pick)] }))],
      [4, byGm('door.set', (pick) => ({ doorId: doorId(pick), state: pick.one(['open', 'closed']) }))],
      [
        4,
        byGm('map.setSight', (pick) => ({ sceneId: sceneId(pick), mode: pick.one(['party', 'own', 'off']) })),
      ],
    ],
    table(seed) {
      const table = game.table(seed);
      const points = [0, 700].map((y) => ({ x: 350, y }));
      for (const [index, { id }] of table.all('scene').entries())
        table
          .do('GM', 'map.blank', { sceneId: id, columns: 10, rows: 10 })
          .do('GM', 'wall.add', { sceneId: id, kind: 'door', points })
          .do('GM', 'map.setSight', { sceneId: id, mode: index < 2 ? 'party' : 'off' });
      return table;
    },
  };
}
