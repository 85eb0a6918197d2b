import type { StoredRecord } from '@offcuff/table';
import { PEOPLE, type Move } from '../../packages/table/src/testing/random-moves';
import { sightMoves } from '../../packages/table/src/testing/sight-moves';
import { GM_DIE, WHISPERED_DIE, type SecretPicker } from './secrets';

type Pick = SecretPicker;

const anyone = (pick: Pick) => pick.one(PEOPLE) ?? 'GM';
const idOf = (pick: Pick, type: StoredRecord['type']) => pick.one(pick.table.all(type))?.id;
const point = (pick: Pick) => ({ x: pick.int(0, 600), y: pick.int(0, 600) });
const inScene = (pick: Pick) => ({ sceneId: idOf(pick, 'scene') });

function whisper(pick: Pick): Move {
  const [from, to] = [anyone(pick), anyone(pick)];
  const text = [from, to].includes(pick.outsider) ? 'Psst' : `${pick.whisper()} [[d${WHISPERED_DIE}]]`;
  return [from, 'chat.say', { text, to: [pick.table.seat(to).id] }];
}

function amendChat(type: string) {
  return (pick: Pick): Move => {
    const said = [...pick.table.entries.values()].filter(({ full }) => full.kind === 'chat');
    const { full } = pick.one(pick.chance(70) ? said.slice(-3) : said) ?? {};
    const secret = full?.text.includes('Whisper');
    const text = secret ? `${pick.whisper()} [[d${WHISPERED_DIE}]]` : `Rather ${pick.int(1, 99)}`;
    return [pick.person(full?.author?.seatId), type, { entryId: full?.id, text }];
  };
}

function addCard(pick: Pick): Move {
  const card = { ...inScene(pick), kind: pick.one(['note', 'clock']) };
  if (pick.chance(50)) return [anyone(pick), 'card.add', { ...card, title: 'Door' }];
  const readers = pick.chance(50) ? { hidden: true } : { seatIds: [pick.table.seat('Ana').id] };
  return ['GM', 'card.add', { ...card, title: pick.secret(), ...readers }];
}

/** Chat, secrets, the stage and changes of role, which the games' own random moves leave out. */
export const TABLE_MOVES: [weight: number, move: (pick: Pick) => Move][] = [
  [4, (pick) => [anyone(pick), 'chat.say', { text: pick.one(['Onward', 'I hit for [[2d6]]']) }]],
  [10, whisper],
  [5, amendChat('chat.correct')],
  [2, amendChat('chat.delete')],
  [3, (pick) => [anyone(pick), 'dice.roll', { formula: `d${GM_DIE}`, visibility: 'blind' }]],
  [
    3,
    (pick) => [
      'GM',
      'dice.roll',
      { formula: `d${GM_DIE}`, visibility: 'gm', characterId: pick.sealed()?.id },
    ],
  ],
  [2, (pick) => ['GM', 'chat.say', { text: 'Who goes there?', characterId: pick.sealed()?.id }]],
  [2, (pick) => ['GM', 'token.place', { ...inScene(pick), ...point(pick), characterId: pick.sealed()?.id }]],
  [
    1,
    (pick) => [
      pick.person(),
      'seat.role',
      { seatId: pick.table.seat('Ana').id, role: pick.one(['gm', 'player']) },
    ],
  ],
  [
    2,
    (pick) => {
      const key = pick.one(['gallery', 'galleryChat', 'gallerySheets', 'galleryStage']);
      return [pick.person(), 'table.set', { group: 'settings', key, value: pick.chance(40) }];
    },
  ],
  [1, (pick) => [pick.person(), 'scene.create', { title: 'Hall' }]],
  [2, (pick) => [pick.person(), 'scene.show', pick.chance(80) ? inScene(pick) : { sceneId: null }]],
  [
    2,
    (pick) => {
      const seatIds = pick.some(['Ana', 'Ben']).map((name) => pick.table.seat(name).id);
      const sceneId = pick.chance(70) ? idOf(pick, 'scene') : null;
      return [pick.person(), 'scene.send', { sceneId, seatIds, spectators: pick.chance(30) }];
    },
  ],
  [
    1,
    (pick) => {
      const characterIds = [pick.character(({ side }) => side === 'foe')?.id];
      return [pick.person(), 'foe.move', { ...inScene(pick), characterIds }];
    },
  ],
  [
    1,
    (pick) => [
      pick.person(),
      pick.one(['scene.duplicate', 'scene.move']) ?? '',
      { ...inScene(pick), beforeId: null },
    ],
  ],
  [
    1,
    (pick) => [
      pick.person(),
      'stage.write',
      { recordId: idOf(pick, 'scene'), key: 'gmNotes', text: pick.secret() },
    ],
  ],
  [1, (pick) => [pick.person(), 'map.blank', inScene(pick)]],
  [4, addCard],
  [2, (pick) => [pick.person(), 'card.set', { cardId: idOf(pick, 'card'), hidden: pick.chance(50) }]],
  [2, (pick) => [anyone(pick), 'card.tick', { cardId: idOf(pick, 'card') }]],
  [2, (pick) => [anyone(pick), 'stage.write', { recordId: idOf(pick, 'card'), key: 'text', text: 'Ajar' }]],
  [
    4,
    (pick) => {
      const one = pick.character();
      return [
        pick.person(one?.ownerId),
        'token.place',
        { ...inScene(pick), ...point(pick), characterId: one?.id },
      ];
    },
  ],
  [3, (pick) => [pick.person(), 'token.move', { moves: [{ tokenId: idOf(pick, 'token'), ...point(pick) }] }]],
  [
    3,
    (pick) => {
      const area = { kind: 'brush', points: [point(pick)], radius: 300 };
      return [pick.person(), 'fog.paint', { ...inScene(pick), covers: pick.chance(60), area }];
    },
  ],
  [
    2,
    (pick) => {
      const mark = { kind: 'pen', points: [point(pick)], color: 0, weight: 2 };
      return [anyone(pick), 'drawing.add', { ...inScene(pick), mark }];
    },
  ],
  ...sightMoves(),
  [
    3,
    (pick) => {
      const readers = pick.one(['gm', 'table', 'table', [pick.table.seat('Ana').id]]);
      return ['GM', 'page.create', { title: 'Loot', text: `- Rope %%${pick.secret()}%%\n- Lamp`, readers }];
    },
  ],
  [
    4,
    (pick) => [
      anyone(pick),
      'page.write',
      { pageId: idOf(pick, 'page'), base: '- Rope\n- Lamp', text: `- Rope\n- ${pick.int(1, 99)} coins` },
    ],
  ],
  [
    1,
    (pick) => [
      pick.person(),
      'page.set',
      { pageId: idOf(pick, 'page'), readers: pick.one(['gm', 'table']), deleted: pick.chance(20) },
    ],
  ],
  [1, (pick) => [pick.person(), 'page.show', { pageId: idOf(pick, 'page') }]],
];
