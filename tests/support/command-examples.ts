import { askForSeat, characterFile, issueLink, requestId } from '@offcuff/table';
import type { GrimTable } from '../../packages/rules/src/systems/grim/testing/grim-table';
import { actorOf } from '../../packages/table/src/core/table';
import { addTestSound } from '../../packages/table/src/testing/add-test-sound';
import { sharedMoves, type Move } from '../../packages/table/src/testing/random-moves';
import type { TestTable } from '../../packages/table/src/testing/test-table';
import type { Opening } from '../simulation/opening';
import { randomFrom } from '../simulation/random';
import { SecretPicker } from '../simulation/secrets';

/** A table, and a move that it accepts. */
export interface Example {
  table: TestTable;
  move: Move;
}

const AT = { x: 100, y: 100 };
const RANDOM_TABLE = { name: 'Weather', dice: 'd2', rows: [{ from: 1, to: 2, text: 'Rain' }] };
const SAVED_ROLL = { name: 'Axe', formula: 'd8' };
const MARK = { kind: 'pen', points: [AT], color: 0, weight: 2 };
const TOPIC = { kind: 'line', text: 'Spiders' };

const scene = (table: TestTable) => ({ sceneId: table.all('scene')[0]?.id });
const ana = (table: TestTable) => ({ seatId: table.seat('Ana').id });
const said = (table: TestTable) => ({ entryId: table.do('Ana', 'chat.say', { text: 'Hi' }).last('chat').id });
const clock = (table: TestTable) => ({ ...scene(table), kind: 'clock', title: 'Dawn' });
const card = (table: TestTable) => table.do('Ana', 'card.add', clock(table)).all('card')[0]?.id;
const place = (table: TestTable) => ({ ...scene(table), ...AT, characterId: table.id('Mara') });
const token = (table: TestTable) => table.do('Ana', 'token.place', place(table)).all('token')[0]?.id;
const marker = (table: TestTable) => ({ ...scene(table), ...AT, label: 'Pit' });
const marked = (table: TestTable) => table.do('GM', 'token.mark', marker(table)).all('token')[0]?.id;
const wall = (table: TestTable, kind = 'wall') => ({
  ...scene(table),
  kind,
  points: [
    { x: 140, y: 70 },
    { x: 140, y: 140 },
  ],
});
const built = (table: TestTable) => table.do('GM', 'wall.add', wall(table)).all('walls')[0]?.walls[0]?.id;
const light = (table: TestTable) => ({ ...scene(table), ...AT, range: 200 });
const lit = (table: TestTable) => ({
  ...scene(table),
  lightId: table.do('GM', 'light.add', light(table)).all('walls')[0]?.lights[0]?.id,
});
const page = (table: TestTable) => ({
  pageId: table.do('Ana', 'page.create', { title: 'Diary' }).all('page')[0]?.id,
});
const file = (table: TestTable) => ({
  file: characterFile(table.state, table.game.system, actorOf(table.seat('Ana')), table.id('Mara')).file,
});
const draft = (table: TestTable) => ({
  characterId: table.do('Ana', 'character.import', file(table)).all('character').at(-1)?.id,
});
const weather = (table: TestTable) => ({
  randomTableId: table.do('GM', 'randomTable.save', RANDOM_TABLE).all('random-table')[0]?.id,
});
const sound = (table: TestTable) => addTestSound(table, 'Dirge');
const music = (table: TestTable) => {
  const { soundId } = sound(table);
  table.do('GM', 'scene.setSound', { ...scene(table), music: soundId });
  return { soundId };
};

/** Fields for the commands that random play leaves out, or could make about both players. Each may first prepare its table. */
const WRITTEN: Record<string, (table: TestTable) => Move[2]> = {
  'chat.correct': (table) => ({ ...said(table), text: 'Hello' }),
  'chat.delete': said,
  'savedRoll.save': () => SAVED_ROLL,
  'savedRoll.delete': (table) => {
    for (const who of ['GM', 'Ana', 'Ben']) table.do(who, 'savedRoll.save', SAVED_ROLL);
    return SAVED_ROLL;
  },
  'randomTable.save': () => RANDOM_TABLE,
  'randomTable.delete': weather,
  'randomTable.roll': weather,
  'randomTable.rollText': () => ({ text: '| d2 | Sky |\n| - | - |\n| 1 | Rain |\n| 2 | Sun |' }),
  'foe.import': () => ({ text: 'Name,Traits,Armor\nRat,Teeth (2),5' }),
  'recap.write': (table) => {
    table.do('GM', 'chat.say', { text: 'Hello' }).do('GM', 'session.start');
    const pageIds = table.all('page').flatMap(({ id, source }) => (source ? id : []));
    table.do('GM', 'page.setAll', { pageIds, deleted: true }).do('GM', 'page.purge', { pageIds });
    return { number: (table.all('table')[0]?.session ?? 0) - 1 };
  },
  'seat.rename': (table) => ({ ...ana(table), name: 'Anna' }),
  'seat.remove': ana,
  'seat.role': (table) => ({ ...ana(table), role: 'gm' }),
  'seat.cancelLink': (table) => {
    const actor = actorOf(table.seat('Ana'));
    const { decision, answer } = issueLink(table.state, table.game, actor, actor.seatId, table.context());
    table.commit('seat.link', null, decision);
    return { ...ana(table), linkId: answer.id };
  },
  'seat.answerRequest': (table) => {
    const ask = { ...ana(table), invite: table.all('invites')[0].player, id: 'asked' };
    // The servers that replay this have clocks of their own.
    const context = { ...table.context(), now: Date.UTC(2031, 0) };
    table.commit('seat.ask', null, askForSeat(table.state, table.game, ask, context));
    return { requestId: requestId(ask), allow: true };
  },
  'seat.removePassphrase': () => ({}),
  'seat.signOutOthers': () => ({}),
  'table.lock': () => ({ locked: true }),
  'invite.replace': () => ({ invite: 'player' }),
  'table.rename': () => ({ name: 'Saturday' }),
  'table.set': () => ({ group: 'settings', key: 'showOdds', value: false }),
  'table.schedule': () => ({ at: Date.UTC(2031, 0) }),
  'character.import': file,
  'character.review': (table) => ({ ...draft(table), allow: true }),
  'character.delete': draft,
  'safety.pause': () => ({}),
  'safety.add': () => TOPIC,
  'safety.remove': (table) => ({
    topicId: table.do('Ana', 'safety.add', TOPIC).all('safety')[0]?.topics[0]?.id,
  }),
  'prompt.seen': () => ({ seq: 1 }),
  'scene.create': () => ({ title: 'Hall' }),
  'scene.show': () => ({ sceneId: null }),
  'scene.setPicture': (table) => ({ ...scene(table), picture: null }),
  'scene.delete': scene,
  'scene.duplicate': scene,
  'foe.move': (table) => ({
    ...scene(table),
    characterIds: [table.all('character').find(({ side }) => side === 'foe')?.id],
  }),
  'scene.move': (table) => ({ ...scene(table), beforeId: null }),
  'scene.setFolder': (table) => ({ sceneIds: [scene(table).sceneId], folder: 'Act 1' }),
  'scene.send': (table) => ({
    sceneId: table.do('GM', 'scene.create', { title: 'Hall' }).all('scene')[1]?.id,
    seatIds: [table.seat('Ana').id],
  }),
  'scene.setSound': (table) => ({ ...scene(table), music: sound(table).soundId }),
  'sound.set': (table) => ({ ...sound(table), volume: 50 }),
  'sound.delete': sound,
  'sound.play': music,
  'sound.pause': music,
  'effect.play': sound,
  'effect.stop': sound,
  'card.add': clock,
  'card.set': (table) => ({ cardId: card(table), clock: { segments: 6, filled: 1 } }),
  'card.tick': (table) => ({ cardId: card(table) }),
  'card.pin': (table) => ({ cardId: card(table) }),
  'card.move': (table) => {
    const cardId = card(table);
    return { cardId, ...scene(table.do('Ana', 'card.pin', { cardId })) };
  },
  'card.copy': (table) => ({ cardId: card(table), ...scene(table) }),
  'card.delete': (table) => ({ cardId: card(table) }),
  'stage.write': (table) => ({ recordId: card(table), key: 'text', text: 'Soon' }),
  'stage.settle': (table) => {
    const recordId = card(table);
    table.do('Ana', 'stage.write', { recordId, key: 'text', text: 'Soon', base: 'stale' });
    return { recordId, versionId: table.all('card')[0]?.versions[0]?.id, keep: 'both' };
  },
  'map.blank': (table) => ({
    sceneId: table.do('GM', 'scene.create', { title: 'Hall' }).all('scene')[1]?.id,
  }),
  'map.setGrid': (table) => ({ ...scene(table), grid: { size: 50 } }),
  'map.remove': scene,
  'map.undo': (table) => ({ commitSeq: table.do('Ana', 'token.place', place(table)).state.seq }),
  'token.place': place,
  'token.placeGroup': (table) => ({ ...scene(table), places: [{ ...AT, characterId: table.id('Mara') }] }),
  'token.mark': marker,
  'token.set': (table) => ({ tokenId: marked(table), label: 'Well' }),
  'token.move': (table) => ({ moves: [{ tokenId: token(table), x: 5, y: 5 }] }),
  'token.resize': (table) => ({ size: 2, moves: [{ tokenId: token(table), ...AT }] }),
  'token.duplicate': (table) => ({ moves: [{ tokenId: marked(table), ...AT }] }),
  'token.hide': (table) => ({ tokenIds: [marked(table)], hidden: true }),
  'token.remove': (table) => ({ tokenIds: [token(table)] }),
  'fog.paint': (table) => ({
    ...scene(table),
    covers: true,
    area: { kind: 'brush', points: [AT], radius: 9 },
  }),
  'fog.fill': (table) => ({ ...scene(table), covers: true }),
  'drawing.add': (table) => ({ ...scene(table), mark: MARK }),
  'drawing.erase': (table) => ({
    drawingIds: [table.do('Ana', 'drawing.add', { ...scene(table), mark: MARK }).all('drawing')[0]?.id],
  }),
  'map.setSight': (table) => ({ ...scene(table), mode: 'party' }),
  'map.forget': scene,
  'door.set': (table) => {
    token(table);
    table
      .do('GM', 'wall.add', wall(table, 'door'))
      .do('GM', 'map.setSight', { ...scene(table), mode: 'party' });
    return { doorId: table.all('door')[0]?.id, state: 'open' };
  },
  'token.setLight': (table) => ({ tokenIds: [token(table)], light: 6 }),
  'token.announce': (table) => ({ tokenIds: [marked(table)] }),
  'wall.add': wall,
  'wall.setKind': (table) => ({ ...scene(table), wallIds: [built(table)], kind: 'door' }),
  'wall.move': (table) => ({ ...scene(table), wallIds: [built(table)], by: AT }),
  'wall.moveCorner': (table) => {
    built(table);
    return { ...scene(table), from: { x: 140, y: 70 }, to: AT };
  },
  'wall.split': (table) => ({ ...scene(table), wallId: built(table), at: AT }),
  'wall.remove': (table) => ({ ...scene(table), wallIds: [built(table)] }),
  'light.add': light,
  'light.set': (table) => ({ ...lit(table), range: 100 }),
  'light.remove': lit,
  'page.create': () => ({ title: 'Diary', text: 'Dear diary' }),
  'page.write': (table) => ({ ...page(table), text: 'Dear diary' }),
  'page.set': (table) => ({ ...page(table), readers: 'table' }),
  'page.setAll': (table) => ({ pageIds: [page(table).pageId], folder: 'Mine' }),
  'page.fromCard': (table) => ({ cardId: card(table) }),
  'page.show': page,
  'page.purge': (table) => {
    const { pageId } = page(table);
    table.do('Ana', 'page.set', { pageId, deleted: true });
    return { pageIds: [pageId] };
  },
  'chat.say': () => ({ text: 'Hi' }),
  'dice.roll': () => ({ formula: '2d6' }),
  'entry.undo': (table) => ({
    entryId: table
      .do('Ana', 'character.set', { characterId: table.id('Mara'), path: ['away'], value: true })
      .last('edit').id,
  }),
  'grim.push': (table) => ({ entryId: (table as GrimTable).dice(1, 1).roll('Mara').last('roll').id }),
  'wicked-grin.conflict.concede': (table) => {
    table.do('GM', 'wicked-grin.conflict.start', { heroes: [table.id('Mara')], rivals: [table.id('Ogre')] });
    return { team: 'heroes' };
  },
};

/** An example of each command, written above or found by random play. It is a player's unless `gmOnly` says not. */
export function commandExamples(
  { game, table: opened }: Opening,
  gmOnly: (type: string) => boolean,
  wanted = [...opened.game.commands.keys()],
) {
  const examples = new Map<string, Example>();
  for (const [type, fields] of Object.entries(WRITTEN)) {
    if (!wanted.includes(type)) continue;
    const table = opened.fork();
    examples.set(type, { table, move: [gmOnly(type) ? 'GM' : 'Ana', type, fields(table)] });
  }

  const deck = [...sharedMoves(game), ...game.moves].flatMap(([weight, move]) =>
    Array<typeof move>(weight).fill(move),
  );
  for (let seed = 0; seed < 200 && wanted.some((type) => !examples.has(type)); seed++) {
    const table = opened.fork();
    // Unlike the ids of a fork, which may be made from this table in turn.
    let made = 0;
    table.chance.id = () => `made${++made}x`;
    const pick = new SecretPicker(table, randomFrom(seed), 'Ben');
    for (let step = 0; step < 150; step++) {
      const move = (pick.one(deck) as (typeof deck)[number])(pick);
      const [who, type, fields] = move;
      // That would shut the spectator out before they could try anything.
      if (fields?.key === 'gallery') continue;
      // Others may not rework this draft, and typed faces are checked only once a roll is approved.
      const isForAnyone = !fields?.draftId && !fields?.faces;
      const before =
        isForAnyone && !examples.has(type) && (who === 'GM') === gmOnly(type) ? table.fork() : undefined;
      if (!table.try(...move) && before) examples.set(type, { table: before, move });
    }
  }
  return examples;
}
