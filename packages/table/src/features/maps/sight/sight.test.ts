import { describe, expect, test } from 'vitest';
import { recordsOf } from '../../../core/records';
import { actorOf } from '../../../core/table';
import { rectangle, stageTable, type StageTable } from '../../../testing/stage-table';
import { recapMarkdown, recapOf } from '../../log/recap';
import { holds } from '../mask';
import { addMap, type NewMap } from '../upload';
import { shownTo } from './seen';

function build(table: StageTable, kind: string, ...numbers: number[]): StageTable {
  const points = numbers.flatMap((x, index) => (index % 2 === 0 ? { x, y: numbers[index + 1] } : []));
  return table.on('GM', 'wall.add', { kind, points });
}

/** Two rooms, west and east of x = 350, with an opening at y = 280 to 350. Mara stands at it, in the west. */
function rooms(opening = 'door', mode = 'party'): StageTable {
  const table = build(build(stageTable(), 'wall', 350, 0, 350, 700), opening, 350, 280, 350, 350);
  return table.place('Mara', 315, 315).on('GM', 'map.setSight', { mode });
}

function shows(table: StageTable, who: string, x: number, y: number): boolean {
  const shown = shownTo(
    table.viewer(who),
    table.all('map')[0] ?? expect.unreachable(),
    recordsOf(table.state),
  );
  return !shown || holds(shown, { x, y });
}

const door = (table: StageTable, state: string) => ({ doorId: table.all('door')[0]?.id, state });
const doorsSeen = (table: StageTable, who = 'Ana') =>
  table.view(who).flatMap((one) => (one.type === 'door' ? one.state : []));
const undoEdit = (table: StageTable, who: string, commitSeq = table.state.seq) =>
  table.do(who, 'map.undo', { commitSeq });
const gmMoves = (table: StageTable, name: string, x: number, y: number) =>
  table.do('GM', 'token.move', table.to(name, x, y));

function lurking(table: StageTable, x = 525, y = 315): StageTable {
  return table.foe('Ogre: Club (3)', { to: 'bestiary' }).place('Ogre', x, y);
}
const ogreId = (table: StageTable) => table.all('token').at(-1)?.id;

describe('what is seen', () => {
  test('reaches into a wall by less than a quarter of a cell, and stays when the door shuts', () => {
    const table = rooms();
    expect([100, 355, 368, 525].map((x) => shows(table, 'Ana', x, 315))).toEqual([true, true, false, false]);
    table.do('Ana', 'door.set', door(table, 'open')).do('Ana', 'door.set', door(table, 'closed'));
    for (const who of ['Ana', 'Ben', 'spectator'])
      expect([shows(table, who, 525, 315), shows(table, who, 385, 35)]).toEqual([true, false]);
    expect(shows(table.on('GM', 'map.forget'), 'Ana', 525, 315)).toBe(false);
    expect([shows(table, 'Ana', 100, 315), doorsSeen(table)]).toEqual([true, ['closed']]);
  });

  test('is each player’s own if the GM says so, and the party’s for spectators', () => {
    const table = rooms('door', 'own');
    table.gm('token.place', 'Pell', { sceneId: table.sceneId, x: 525, y: 315 });
    expect(
      ['Ana', 'Ben', 'spectator'].map((who) => [
        shows(table, who, 100, 100),
        shows(table, who, 600, 100),
        table.seen(who, 'token'),
      ]),
    ).toEqual([
      [true, false, ['Mara']],
      [false, true, ['Pell']],
      [true, true, ['Mara', 'Pell']],
    ]);
    table.on('GM', 'map.setSight', { mode: 'party' }).on('GM', 'map.setSight', { mode: 'own' });
    expect([shows(table, 'Ana', 600, 100), table.seen('Ana', 'token')]).toEqual([true, ['Mara']]);
  });

  test('is no longer lit once its light has gone', () => {
    const table = stageTable().on('GM', 'map.setSight', { mode: 'party', dark: true });
    table.gm('token.place', 'Mara', { sceneId: table.sceneId, x: 105, y: 105 }).mark('Lamp', 105, 595);
    const lit = [2, 0].map((light) => {
      table.do('GM', 'token.setLight', { tokenIds: [table.token('Lamp').id], light });
      return table.all('explored')[0]?.lit.bands.join('') !== '';
    });
    expect(lit).toEqual([true, false]);
  });

  test('in the dark is a token’s own cell, and what is lit', () => {
    const table = stageTable().on('GM', 'map.setSight', { mode: 'party', dark: true });
    build(table, 'wall', 350, 0, 350, 700)
      .gm('token.place', 'Mara', { sceneId: table.sceneId, x: 105, y: 105 })
      .mark('Well', 105, 595);
    const seen = () =>
      [
        [135, 135],
        [175, 105],
        [105, 595],
        [385, 595],
      ].map(([x = 0, y = 0]) => shows(table, 'Ana', x, y));
    expect([seen(), table.seen('Ana', 'token')]).toEqual([[true, false, false, false], ['Mara']]);
    table.on('GM', 'light.add', { x: 245, y: 595, range: 200 });
    expect([seen(), table.seen('Ana', 'token')]).toEqual([
      [true, false, true, false],
      ['Mara', 'Well'],
    ]);
    const tokenIds = [table.token('Mara').id];
    expect(table.refused('Ana', 'token.setLight', { tokenIds, light: 7 })).toContain('Only the GM');
    table.do('Ana', 'token.setLight', { tokenIds, light: 2 });
    expect(seen()).toEqual([true, true, true, false]);
  });

  test('stops at painted fog, which keeps the ground under it unexplored', () => {
    const table = rooms().paint(rectangle(400, 0, 700, 700));
    table.do('Ana', 'door.set', door(table, 'open')).do('Ana', 'door.set', door(table, 'closed'));
    expect(
      [385, 525].map((x) => shows(table.on('GM', 'fog.fill', { covers: false }), 'Ana', x, 315)),
    ).toEqual([true, false]);
    expect(shows(table.paint(rectangle(0, 0, 200, 200)), 'Ana', 100, 100)).toBe(false);
  });

  test('is nothing until the scene is shown, and nothing in a copy of it', () => {
    const table = rooms().do('GM', 'scene.show', { sceneId: null });
    gmMoves(gmMoves(table, 'Mara', 525, 315), 'Mara', 100, 100).on('GM', 'scene.show');
    expect(shows(table, 'Ana', 525, 315)).toBe(false);
    table.on('GM', 'scene.duplicate');
    expect([table.all('door').length, table.all('walls').length, table.all('explored').length]).toEqual([
      2, 2, 1,
    ]);
  });

  test('outlasts an undone move, and comes back with a map that was removed', () => {
    const table = undoEdit(gmMoves(rooms(), 'Mara', 525, 315), 'GM');
    expect([table.at('Mara'), shows(table, 'Ana', 600, 600)]).toEqual([[315, 315], true]);
    expect(table.on('GM', 'map.remove').all('explored')).toEqual([]);
    expect(shows(table.undo(), 'Ana', 600, 600)).toBe(true);
  });

  test('costs a move over known ground nothing but the move', () => {
    const table = rooms();
    table.do('Ana', 'token.move', table.to('Mara', 105, 595));
    expect(table.commits.at(-1)?.body.changes.map(({ after }) => after?.type)).toEqual(['token']);
  });
});

describe('a player’s move', () => {
  test.each([
    [315, 385],
    [385, 315],
  ])('is stopped by a wall on a grid line, from %d to %d', (one, other) => {
    for (const across of [true, false]) {
      const at = (along: number): [number, number] => (across ? [along, 105] : [105, along]);
      const table = build(stageTable(), 'wall', ...(across ? [350, 0, 350, 700] : [0, 350, 700, 350]));
      table.place('Mara', ...at(one)).on('GM', 'map.setSight', { mode: 'party', dark: true });
      // Stepping onto the wall is no way across it.
      table.try('Ana', 'token.move', table.to('Mara', ...at(350)));
      expect(table.refused('Ana', 'token.move', table.to('Mara', ...at(other)))).toBe(
        'Something is in the way.',
      );
    }
  });

  test('cannot pass a wall by any other command, or a window that it sees through', () => {
    const table = rooms('window');
    expect(shows(table, 'Ana', 525, 315)).toBe(true);
    const [to, place] = [table.to('Mara', 525, 315), { characterId: table.id('Mara'), x: 525, y: 315 }];
    for (const [type, fields] of Object.entries({
      'token.move': { ...to, around: true },
      'token.resize': { ...to, size: 2 },
      'token.place': place,
      'token.placeGroup': { places: [place] },
    }))
      expect(table.notOn('Ana', type, fields)).toBe('Something is in the way.');
    expect(table.notOn('Ben', 'token.place', { ...place, characterId: table.id('Pell') })).toContain(
      'beside the party',
    );
    table.place('Pell', 245, 315).do('Ana', 'token.remove', { tokenIds: [table.token('Mara').id] });
    expect(table.notOn('Ana', 'token.place', place)).toContain('beside the party');
  });

  test('goes round corners only over explored ground, and cannot be undone through a locked door', () => {
    const table = rooms();
    table.do('Ana', 'door.set', door(table, 'open')).do('Ana', 'token.move', table.to('Mara', 35, 35));
    expect(table.refused('Ana', 'token.move', { ...table.to('Mara', 385, 35), around: true })).toBe(
      'Something is in the way.',
    );
    expect(table.refused('Ana', 'token.move', table.to('Mara', 665, 175))).toBe('Something is in the way.');
    const commitSeq = table.do('Ana', 'token.move', { ...table.to('Mara', 665, 175), around: true }).state
      .seq;
    table.do('GM', 'door.set', door(table, 'locked'));
    expect(table.refused('Ana', 'map.undo', { commitSeq })).toBe('Something is in the way.');
    expect(undoEdit(table.do('GM', 'door.set', door(table, 'open')), 'Ana', commitSeq).at('Mara')).toEqual([
      35, 35,
    ]);
  });

  test('goes through a doorway into a cell that has been seen only in part', () => {
    const table = build(stageTable(), 'wall', 350, 0, 350, 700);
    build(table, 'door', 350, 287, 350, 343)
      .place('Mara', 315, 315)
      .on('GM', 'map.setSight', { mode: 'party' });
    table.do('Ana', 'door.set', door(table, 'open'));
    const step = { ...table.to('Mara', 385, 245), around: true };
    expect(table.do('Ana', 'token.move', step).at('Mara')).toEqual([385, 245]);
  });

  test('is free while sight is off', () => {
    const table = rooms('door', 'off');
    expect(table.do('Ana', 'token.move', table.to('Mara', 525, 35)).at('Mara')).toEqual([525, 35]);
    expect(doorsSeen(table)).toEqual([]);
  });
});

describe('a door', () => {
  test('gets one refusal whether it is locked, distant, secret or not there', () => {
    const [locked, distant, secret] = [rooms(), gmMoves(rooms(), 'Mara', 245, 315), rooms('secret-door')];
    locked.do('GM', 'door.set', door(locked, 'locked'));
    expect(doorsSeen(locked)).toEqual(['closed']);
    const refusals = [
      ...[locked, distant, secret].map((table) => table.try('Ana', 'door.set', door(table, 'open'))),
      locked.try('Ana', 'door.set', door(locked, 'closed')),
      rooms().try('Ana', 'door.set', door(distant, 'locked')),
      rooms().try('Ben', 'door.set', door(distant, 'open')),
      locked.try('Ana', 'door.set', { doorId: 'none', state: 'open' }),
    ];
    expect(refusals).toEqual(
      Array(7).fill({ code: 'against-the-rules', message: 'That door will not move.' }),
    );
  });

  test('that is secret is plain wall to players, until they see it open', () => {
    const table = rooms('secret-door');
    const plain = build(stageTable(), 'wall', 350, 700, 350, 0)
      .place('Mara', 315, 315)
      .on('GM', 'map.setSight', { mode: 'party' });
    const walls = (one: StageTable) => one.view('Ana').find((record) => record.type === 'explored')?.walls;
    expect(JSON.stringify(walls(table))).toContain('350');
    expect([walls(table), doorsSeen(table)]).toEqual([walls(plain), []]);
    table.do('GM', 'door.set', door(table, 'open')).do('Ana', 'door.set', door(table, 'closed'));
    expect(doorsSeen(table)).toEqual(['closed']);
  });

  test('is remembered as it was last seen', () => {
    const table = gmMoves(build(rooms(), 'wall', 140, 0, 140, 700), 'Mara', 35, 35);
    expect(doorsSeen(table.do('GM', 'door.set', door(table, 'open')))).toEqual(['closed']);
    expect(doorsSeen(gmMoves(table, 'Mara', 245, 35))).toEqual(['open']);
  });
});

describe('a foe', () => {
  test('is known to nobody until it is seen, and keeps its place in lists after that', () => {
    const table = lurking(rooms());
    expect(table.knownTo('Ana') + table.knownTo('spectator')).not.toContain('Ogre');
    table.do('GM', 'token.hide', { tokenIds: [ogreId(table)], hidden: false });
    expect(table.knownTo('Ana')).not.toContain('Ogre');
    table.do('Ana', 'door.set', door(table, 'open'));
    expect([table.said('Ben'), table.seen('Ben', 'token')]).toEqual(['Ogre appears.', ['Mara', 'Ogre']]);
    table.do('Ana', 'door.set', door(table, 'closed'));
    expect([table.seen('Ben', 'token'), table.seen('Ben', 'character')]).toEqual([
      ['Mara'],
      ['Mara', 'Pell', 'Ogre'],
    ]);
  });

  test('that is made in the shown scene waits to be seen, and appears once', () => {
    const table = rooms();
    table.foe('Ogre: Club (3)', { sceneId: table.sceneId, count: 2 });
    expect(table.knownTo('Ana') + table.knownTo('spectator')).not.toContain('Ogre');
    expect(table.place('Ogre', 525, 315).knownTo('Ana')).not.toContain('Ogre');
    table.do('Ana', 'door.set', door(table, 'open'));
    expect(table.log('Ana').flatMap(({ text }) => (text.includes('Ogre') ? text : []))).toEqual([
      'Ogre appears.',
    ]);
    const characterId = table.all('character').find(({ name }) => name === 'Ogre 2')?.id;
    expect(table.do('GM', 'character.hide', { characterId, hidden: false }).said('Ana')).toBe(
      'Ogre 2 appears.',
    );
  });

  test('still waits to be seen after its placing is taken back', () => {
    const table = rooms();
    table.foe('Ogre: Club (3)', { sceneId: table.sceneId });
    undoEdit(table.place('Ogre', 525, 315), 'GM');
    expect(table.place('Ogre', 105, 105).said('Ana')).toBe('Ogre appears.');
  });

  test('is not named by the showing of its scene', () => {
    const table = rooms().on('GM', 'map.setSight', { mode: 'off' }).do('GM', 'scene.show', { sceneId: null });
    table.foe('Ogre: Club (3)', { sceneId: table.sceneId }).place('Ogre', 525, 315);
    table.on('GM', 'map.setSight', { mode: 'party' }).on('GM', 'scene.show');
    expect(table.knownTo('Ana') + table.knownTo('spectator')).not.toContain('Ogre');
  });

  test('that the GM hid stays hidden in plain sight', () => {
    const table = lurking(rooms());
    table
      .do('GM', 'token.hide', { tokenIds: [ogreId(table)], hidden: true })
      .do('Ana', 'door.set', door(table, 'open'));
    expect(table.knownTo('Ana')).not.toContain('Ogre');
    expect(table.do('GM', 'token.hide', { tokenIds: [ogreId(table)], hidden: false }).said('Ana')).toBe(
      'Ogre appears.',
    );
  });

  test('waits to be seen if its hiding is undone after it was put behind a door', () => {
    const table = rooms('door', 'off');
    table.foe('Ogre: Club (3)', { sceneId: table.sceneId });
    const entryId = table.gm('character.hide', 'Ogre', { hidden: true }).last('note').id;
    table.on('GM', 'map.setSight', { mode: 'party' }).place('Ogre', 525, 315);
    expect(table.do('GM', 'entry.undo', { entryId }).seen('Ana', 'character')).toEqual(['Mara', 'Pell']);
    expect(table.do('Ana', 'door.set', door(table, 'open')).seen('Ana', 'token')).toEqual(['Mara', 'Ogre']);
  });

  test('appears in the recap when a door shows it, and not before', () => {
    const table = lurking(rooms());
    const heading = { tableName: 'Friday', session: 1, cut: false };
    const told = () => recapMarkdown(recapOf(table.game, heading, table.log('Ana')));
    expect(told()).not.toContain('Ogre');
    table.do('Ana', 'door.set', door(table, 'open'));
    expect(told()).toContain('- Ogre appears.');
  });

  test('still waits to be seen when its token on another map goes', () => {
    const table = lurking(rooms()).on('GM', 'scene.duplicate').undo();
    expect(table.do('Ana', 'door.set', door(table, 'open')).said('Ana')).toBe('Ogre appears.');
  });

  test('can have its making undone after sight is turned on', () => {
    const table = rooms('door', 'off');
    const entryId = table.foe('Ogre: Club (3)', { sceneId: table.sceneId }).last('note').id;
    table.on('GM', 'map.setSight', { mode: 'party' }).do('GM', 'entry.undo', { entryId });
    expect(table.seen('GM', 'character')).toEqual(['Mara', 'Pell']);
  });

  test('is not unseen by taking back the move that met it', () => {
    const table = lurking(rooms(), 385, 35);
    table.do('Ana', 'door.set', door(table, 'open')).do('Ana', 'token.move', table.to('Mara', 525, 315));
    expect(undoEdit(table, 'Ana').seen('Ana', 'character')).toContain('Ogre');
    expect(table.log('Ana').filter(({ text }) => text.includes('Ogre'))).toHaveLength(1);
  });

  test('is not given away by leaving the map, and can be announced or shown by turning sight off', () => {
    const [removed, undone, announced, off] = [0, 0, 0, 0].map(() => lurking(rooms())) as [
      StageTable,
      StageTable,
      StageTable,
      StageTable,
    ];
    undoEdit(removed.do('GM', 'token.remove', { tokenIds: [ogreId(removed)] }), 'GM');
    undoEdit(undoEdit(undone, 'GM'), 'GM');
    for (const table of [removed, undone]) {
      expect(table.knownTo('Ana')).not.toContain('Ogre');
      expect(table.do('Ana', 'door.set', door(table, 'open')).said('Ana')).toBe('Ogre appears.');
    }
    announced.do('GM', 'token.announce', { tokenIds: [ogreId(announced)] });
    expect([announced.said('Ana'), announced.seen('Ana', 'token')]).toEqual(['Ogre appears.', ['Mara']]);
    expect(off.on('GM', 'map.setSight', { mode: 'off' }).seen('Ana', 'token')).toEqual(['Mara', 'Ogre']);
  });
});

describe('a foe with no token', () => {
  const prepared = (): StageTable => {
    const table = rooms().on('GM', 'map.setSight', { mode: 'off' }).do('GM', 'scene.show', { sceneId: null });
    return table
      .foe('Ogre: Club (3)', { sceneId: table.sceneId })
      .on('GM', 'map.setSight', { mode: 'party' });
  };
  const ways: Record<string, () => StageTable> = {
    'is moved from another scene'() {
      const table = rooms();
      const { sceneId } = table;
      table.scene('Cellar').on('GM', 'map.blank').foe('Ogre: Club (3)', { sceneId: table.sceneId });
      table.place('Ogre', 35, 35).sceneId = sceneId;
      return table.on('GM', 'foe.move', { characterIds: [table.id('Ogre')] });
    },
    'was made before sight was on': () => prepared().on('GM', 'scene.show'),
    'is where a player is sent'() {
      const table = prepared();
      return table.on('GM', 'scene.send', { seatIds: [table.seat('Ana').id] });
    },
    'comes back by an undo'() {
      const table = prepared();
      const entryId = table.gm('character.delete', 'Ogre').last('note').id;
      return table.on('GM', 'scene.show').do('GM', 'entry.undo', { entryId });
    },
    'is a copy of one that nobody has seen'() {
      const table = rooms().foe('Ogre: Club (3)', { to: 'bestiary' });
      const shelved = table.id('Ogre');
      table.place('Ogre', 525, 315).do('GM', 'character.delete', { characterId: shelved });
      return table.gm('foe.copy', 'Ogre').gm('character.delete', 'Ogre').edit('Ogre 2', ['name'], 'Ogre');
    },
  };

  test.each(Object.entries(ways))('waits to be seen if it %s', (_way, make) => {
    const table = make();
    expect(table.knownTo('Ana') + table.knownTo('spectator')).not.toContain('Ogre');
    expect(table.place('Ogre', 105, 105).said('Ana')).toBe('Ogre appears.');
  });

  test('is hidden with a line to undo, and announcing it does not mark it as one that the GM hid', () => {
    const table = prepared().on('GM', 'scene.show');
    expect(table.gm('character.hide', 'Ogre', { hidden: true }).said()).toBe('Ogre is hidden.');
    expect(table.undo().gm('character.hide', 'Ogre', { hidden: false }).said('Ana')).toBe('Ogre appears.');
    expect(table.sheet('Ogre').wasHidden).toBeUndefined();
  });
});

describe('a foe that the table knows', () => {
  const met = (): StageTable => {
    const table = rooms();
    return table.foe('Ogre: Club (3)', { sceneId: table.sceneId }).place('Ogre', 105, 105);
  };
  const ways: Record<string, () => StageTable> = {
    'was announced with no token'() {
      const table = rooms();
      return table
        .foe('Ogre: Club (3)', { sceneId: table.sceneId })
        .gm('character.hide', 'Ogre', { hidden: false });
    },
    'was hidden, and shown with no token'() {
      const table = rooms();
      table.foe('Ogre: Club (3)', { sceneId: table.sceneId, hidden: true });
      return table.gm('character.hide', 'Ogre', { hidden: false });
    },
    'has been taken off the map'() {
      const table = met();
      return table.do('GM', 'token.remove', { tokenIds: [ogreId(table)] });
    },
    'follows the party': () => rooms().foe('Ogre: Club (3)'),
    'was listed before sight was on'() {
      const table = rooms('door', 'off');
      return table
        .foe('Ogre: Club (3)', { sceneId: table.sceneId })
        .on('GM', 'map.setSight', { mode: 'party' });
    },
  };

  test.each(Object.entries(ways))('stays known behind a door if it %s', (_way, make) => {
    const table = make().place('Ogre', 525, 315);
    expect([table.seen('Ana', 'character'), table.seen('Ana', 'token')]).toEqual([
      ['Mara', 'Pell', 'Ogre'],
      ['Mara'],
    ]);
    table.do('Ana', 'door.set', door(table, 'open'));
    expect(table.log('Ana').filter(({ text }) => text === 'Ogre appears.')).toHaveLength(1);
  });

  test('has copies that wait to be seen, and waits itself in another scene', () => {
    const table = gmMoves(met(), 'Ogre', 525, 315).gm('foe.copy', 'Ogre');
    expect(table.seen('Ana', 'character')).toEqual(['Mara', 'Pell', 'Ogre']);
    const characterIds = [table.id('Ogre')];
    const sceneId = table.on('GM', 'scene.duplicate').all('scene').at(-1)?.id;
    table.do('GM', 'foe.move', { characterIds, sceneId }).do('GM', 'scene.show', { sceneId });
    expect(table.seen('Ana', 'character')).toEqual(['Mara', 'Pell']);
  });

  test('can have its placing taken back after it was met', () => {
    const table = lurking(rooms());
    const placing = table.state.seq;
    table.do('Ana', 'door.set', door(table, 'open'));
    expect(undoEdit(table, 'GM', placing).seen('Ana', 'character')).toEqual(['Mara', 'Pell']);
  });
});

test('with sight on, only the GM makes a token large, since it would reach and see farther', () => {
  const table = rooms('door', 'off');
  const sized = (size: number) => ({ ...table.to('Mara', 175, 315), size });
  const commitSeq = undoEdit(table.do('Ana', 'token.resize', sized(6)), 'Ana').state.seq;
  table.on('GM', 'map.setSight', { mode: 'party' });
  const refusal = 'Only the GM can make a token larger while sight is on.';
  expect(table.refused('Ana', 'token.resize', sized(6))).toBe(refusal);
  expect(table.refused('Ana', 'map.undo', { commitSeq })).toBe(refusal);
  table.do('GM', 'token.resize', sized(3));
  for (const size of [2, 0.5, 1])
    expect(table.do('Ana', 'token.resize', sized(size)).token('Mara').size).toBe(size);
});

describe('a map’s file', () => {
  const line = (...xs: number[]) => xs.map((x) => ({ x, y: 350 }));
  function upload(
    table: StageTable,
    scenery?: Partial<NewMap['scenery']>,
    side = 700,
    tile = 'a'.repeat(64),
  ): StageTable {
    const grid = { kind: 'square' as const, size: side / 10, x: 0, y: 0, drawn: false };
    const map = {
      width: side,
      height: side,
      grid,
      tiling: { side: 2_048, levels: [{ width: side, height: side, tiles: [tile] }] },
    };
    const file = {
      sceneId: table.sceneId,
      title: '',
      map,
      scenery: scenery && { walls: [], objects: [], doors: [], lights: [], ...scenery },
    };
    table.commit(
      'map.add',
      null,
      addMap(table.state, table.game, actorOf(table.seat('GM')), file, table.context()).decision,
    );
    return table;
  }

  test('has furniture that blocks sight at one switch, and nothing from outside its picture', () => {
    const table = upload(stageTable(), {
      walls: [line(-900, -100), line(5, 5), line(600, 9_000)],
      objects: [line(0, 600)],
    });
    expect(table.all('walls')[0]?.walls).toMatchObject([{ from: { x: 600 }, to: { x: 700 } }]);
    table.place('Mara', 105, 105).on('GM', 'map.setSight', { mode: 'party', objects: true });
    expect(shows(table, 'Ana', 105, 595)).toBe(false);
    expect(shows(table.on('GM', 'map.setSight', { objects: false }), 'Ana', 105, 595)).toBe(true);
  });

  test('is refused by name if it has too many walls or lights', () => {
    const lights = Array(501).fill({ x: 5, y: 5, range: 5, intensity: 1, color: '' });
    expect(() => upload(stageTable(), { walls: Array(20_001).fill(line(0, 9)) })).toThrow(
      '20,000 wall segments',
    );
    expect(() => upload(stageTable(), { lights })).toThrow('500 lights');
  });

  test('can be replaced by a larger picture, which keeps the walls and what was seen', () => {
    const table = upload(rooms(), undefined, 1_400);
    expect([
      shows(table, 'Ana', 690, 630),
      shows(table, 'Ana', 760, 630),
      table.all('door')[0]?.from.x,
    ]).toEqual([true, false, 700]);
  });

  test('starts unexplored if it replaces one with other walls, and undoing that shows no more of the first', () => {
    const across = (x: number) => ({ walls: [[0, 700].map((y) => ({ x, y }))] });
    const table = upload(stageTable(), across(350)).place('Mara', 525, 315);
    gmMoves(table.on('GM', 'map.setSight', { mode: 'party' }), 'Mara', 105, 315);
    const halves = () => [105, 525].map((x) => shows(table, 'Ana', x, 315));
    upload(table, across(351), 700, 'b'.repeat(64));
    expect(halves()).toEqual([true, true]);
    upload(table, across(210), 700, 'c'.repeat(64));
    expect(halves()).toEqual([true, false]);
    table.undo();
    expect(halves()).toEqual([true, true]);
    upload(table.on('GM', 'map.forget'), across(630), 700, 'd'.repeat(64));
    expect(halves()).toEqual([true, true]);
    table.undo();
    expect(halves()).toEqual([true, false]);
  });

  test('has tiles that no player can use as a picture, even once it has been replaced', () => {
    const table = upload(stageTable());
    const portrait = { path: ['portrait'], value: 'a'.repeat(64) };
    expect(table.denied('Mara', 'character.set', portrait)).toContain('cannot be used here');
    expect(upload(table, undefined, 700, 'b'.repeat(64)).denied('Mara', 'character.set', portrait)).toContain(
      'cannot be used here',
    );
  });
});

test('walls are moved, split, changed and deleted, and each edit can be undone after a later one', () => {
  const table = build(stageTable(), 'wall', 0, 70, 140, 70, 140, 210);
  const walls = () => table.all('walls')[0]?.walls ?? [];
  const drawn = () =>
    walls()
      .map(({ kind, from, to }) => [kind, from.x, from.y, to.x, to.y].join(' '))
      .sort();
  const before = drawn();
  const edits: [string, () => object, string[]][] = [
    [
      'wall.moveCorner',
      () => ({ from: { x: 140, y: 70 }, to: { x: 70, y: 0 } }),
      ['wall 0 70 70 0', 'wall 70 0 140 210'],
    ],
    [
      'wall.split',
      () => ({ wallId: walls()[0]?.id, at: { x: 70, y: 0 } }),
      ['wall 0 70 70 0', 'wall 140 70 140 210', 'wall 70 0 140 70'],
    ],
    [
      'wall.move',
      () => ({ wallIds: [walls()[1]?.id], by: { x: 70, y: 0 } }),
      ['wall 0 70 140 70', 'wall 210 70 210 210'],
    ],
    [
      'wall.setKind',
      () => ({ wallIds: [walls()[1]?.id], kind: 'window' }),
      ['wall 0 70 140 70', 'window 140 70 140 210'],
    ],
    ['wall.remove', () => ({ wallIds: [walls()[0]?.id] }), ['wall 140 70 140 210']],
  ];
  for (const [type, fields, after] of edits) {
    const commitSeq = table.on('GM', type, { ...fields() }).state.seq;
    expect(drawn(), type).toEqual(after);
    const later = build(table, 'wall', 500, 500, 600, 600).state.seq;
    undoEdit(undoEdit(table, 'GM', commitSeq), 'GM', later);
    expect(drawn(), type).toEqual(before);
  }
});
