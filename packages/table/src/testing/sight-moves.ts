import type { Game } from '@offcuff/rules';
import type { Move, Moves, Picker } from './random-moves';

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
