import { expect, test } from 'vitest';
import { View } from '../../core/view';
import { stageTable, type StageTable } from '../../testing/stage-table';

const shownTo = (table: StageTable, who: string) =>
  table.view(who).find((one) => one.type === 'table')?.shownSceneId;
const scenesOf = (table: StageTable) =>
  ['Ana', 'Ben', 'spectator'].map((who) => table.seen(who, 'scene').join());
const send = (table: StageTable, name: string, fields = {}) =>
  table.on('GM', 'scene.send', { seatIds: [table.seat(name).id], ...fields });

/** Ana is in the Cellar, which commands are about. Everyone else is in the Crypt. */
function split(table = stageTable()) {
  return send(table.scene('Cellar').on('GM', 'map.blank').addCard('GM', 'Label', { kind: 'handout' }), 'Ana');
}

test('each gets their own scene as `shownSceneId`, whole though they have opened nothing', () => {
  const table = split();
  const [crypt, cellar] = table.all('scene').map(({ id }) => id);
  expect(['Ana', 'Ben', 'spectator', 'GM'].map((who) => shownTo(table, who))).toEqual([
    cellar,
    crypt,
    crypt,
    crypt,
  ]);
  expect(scenesOf(table)).toEqual(['Cellar', 'Crypt', 'Crypt']);
  expect(new View(table.state, table.game, table.viewer('Ana'), []).records()).toEqual(table.view('Ana'));
  expect(
    table
      .log('Ana')
      .slice(-2)
      .map(({ text }) => text),
  ).toEqual(['New scene: Cellar', 'GM put the handout Label on the stage.']);
  expect(table.said()).toBe('GM sent Ana to Cellar.');
  expect(table.notOn('Ben', 'card.add', { kind: 'note', title: 'Hi' })).toMatch(/no longer on the stage/);
});

test('the GM is not told that a handout went out when those who arrive may not read it', () => {
  const table = stageTable().scene('Cellar');
  table.addCard('GM', 'Label', { kind: 'handout', seatIds: [table.seat('Ben').id] });
  const lines = () => table.log('GM').filter(({ text }) => text.includes('put the handout'));
  send(table, 'Ana');
  expect(lines()).toHaveLength(0);
  send(table, 'Ben');
  expect(lines()).toHaveLength(1);
});

test('those left behind get exactly what they would at a twin table where the other scene is different', () => {
  const knowledge = (word: string, count: number) => {
    const table = stageTable().scene(word).on('GM', 'map.blank', { columns: count });
    send(table, 'Ana').addCard('Ana', word, { kind: 'clock' }).draw('Ana', word).place('Mara', count, count);
    table.do('Ana', 'card.tick', { cardId: table.stageCard(word).id, by: count });
    table.addCard('GM', `${word} letter`, { seatIds: [table.seat('Ana').id, table.seat('Ben').id] });
    table.foe(`${word}: Claws (${count})`, { sceneId: table.sceneId }).place(word, 1, 1);
    table.gm('chat.say', word, { text: word }).dice(count).gm('dice.roll', word, { formula: 'd6' });
    table.conflict(['Mara'], [word]).on('GM', 'scene.duplicate');
    table.do('GM', 'stage.write', { recordId: table.all('scene')[0]?.id, key: 'gmNotes', text: word });
    expect(table.knownTo('Ana')).toContain(`A conflict begins: Mara against ${word}`);
    return ['Ben', 'spectator'].map((who) => table.knownTo(who));
  };
  expect(knowledge('Cellar', 2)).toEqual(knowledge('Attic', 3));
});

test('a line is for those who were in its scene when it was written, and not for someone who comes or joins later', () => {
  const table = split().addCard('GM', 'Barrel');
  table.addCard('Ben', 'Bones', { sceneId: table.all('scene')[0]?.id }).join('Cy');
  send(table, 'Ana', { sceneId: null });
  const read = (who: string) => JSON.stringify(table.log(who)).match(/Barrel|Bones/g)?.[0];
  expect(['Ana', 'Ben', 'spectator', 'Cy'].map(read)).toEqual(['Barrel', 'Bones', 'Bones', undefined]);
  expect(table.said('Ana')).toBe('New scene: Crypt');
});

test('the spectators get the scene that the GM picks, unless the stage is closed to them', () => {
  const table = split().on('GM', 'scene.send', { spectators: true });
  expect(scenesOf(table)).toEqual(['Cellar', 'Crypt', 'Cellar']);
  expect(table.log('spectator').map(({ text }) => text)).toContain('New scene: Cellar');
  table.set('galleryStage', false, 'settings');
  expect(table.knownTo('spectator')).not.toMatch(/Cellar|Label/);
});

test('showing a scene leaves those who are apart where they are, unless it is their scene', () => {
  const table = split();
  const cellar = table.sceneId;
  table.scene('Road').on('GM', 'scene.show');
  expect(scenesOf(table)).toEqual(['Cellar', 'Road', 'Road']);
  expect(table.knownTo('Ana')).not.toContain('Road');
  const lines = table.log('Ana').length;
  table.do('GM', 'scene.show', { sceneId: cellar });
  expect(table.log('Ana')).toHaveLength(lines);
  table.on('GM', 'scene.show');
  expect(scenesOf(table)).toEqual(['Road', 'Road', 'Road']);
});

test('the GM alone is told who missed a scene that was shown', () => {
  const table = split().scene('Road').on('GM', 'scene.show');
  expect([table.said(), table.said('Ben')]).toEqual(['GM showed it to everyone but Ana.', 'New scene: Road']);
  send(table, 'Ana', { sceneId: null }).scene('Ford').on('GM', 'scene.show');
  expect(table.said()).toBe('New scene: Ford');
});

test('deleting their scene brings players back, and undo sends them there again', () => {
  const table = split().on('GM', 'scene.delete');
  expect([scenesOf(table), table.said('Ana')]).toEqual([['Crypt', 'Crypt', 'Crypt'], 'New scene: Crypt']);
  expect(scenesOf(table.undo())).toEqual(['Cellar', 'Crypt', 'Crypt']);
  expect(scenesOf(table.undo())).toEqual(['Crypt', 'Crypt', 'Crypt']);
});

test('a seat that is removed or made a GM is no longer anywhere', () => {
  const seatId = (table: StageTable) => ({ seatId: table.seat('Ana').id });
  const [removed, promoted] = [split(), split()];
  removed.on('GM', 'scene.delete').do('GM', 'seat.remove', seatId(removed)).undo();
  promoted.do('GM', 'seat.role', { ...seatId(promoted), role: 'gm' });
  expect([removed.all('whereabouts'), promoted.all('whereabouts')]).toEqual([[], []]);
});

test('sending again changes nothing, and sending a GM or nobody is refused', () => {
  const table = split();
  const lines = table.log().length;
  expect(send(table, 'Ana').log()).toHaveLength(lines);
  expect(table.notOn('GM', 'scene.send', { seatIds: [table.seat('GM').id] })).toMatch(/is a GM/);
  expect(table.notOn('GM', 'scene.send')).toBe('Choose whom to send.');
});
