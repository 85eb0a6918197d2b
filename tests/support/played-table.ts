import { randomUUID } from 'node:crypto';
import type { Game } from '@offcuff/rules';
import { issueHostLink } from '@offcuff/table';
import type { Store } from '../../apps/server/src/store/store';
import { RANDOM_CUSTOM } from '../../packages/rules/src/systems/custom/testing/random-custom';
import { randomGrim } from '../../packages/rules/src/systems/grim/testing/random-grim';
import { randomQuick } from '../../packages/rules/src/systems/quick-and-dirty/testing/random-quick';
import { randomGrin } from '../../packages/rules/src/systems/wicked-grin/testing/random-grin';
import { playFairly } from '../../packages/table/src/testing/fair-play';
import type { RandomGame } from '../../packages/table/src/testing/random-play';
import { Guest, roll, say } from './guest';
import { formOf, plain, postTo } from './uploads';

const RANDOM_GAMES = {
  'wicked-grin': randomGrin,
  'quick-and-dirty': randomQuick,
  grim: randomGrim,
  custom: RANDOM_CUSTOM.at(-1)?.random,
};

export type GameId = keyof typeof RANDOM_GAMES;
export const GAME_IDS = Object.keys(RANDOM_GAMES) as GameId[];

/** Plays with no server until a prompt is open, and stores the result. Returns a link to the GM's seat. */
export async function storeRandomPlay(store: Store, game: unknown, steps: number): Promise<string> {
  const play = playFairly(game as RandomGame<Game>, 1);
  const table = play.next().value;
  for (let step = 0; step < steps || table.prompts().length === 0; step++) play.next();

  const tableId = (table.state.id = randomUUID().replaceAll('-', ''));
  for (const invite of ['player', 'spectator']) table.do('GM', 'invite.replace', { invite });
  const { decision, answer } = issueHostLink(table.state, table.game, table.context());
  table.commit('seat.link', null, decision);
  await store.createTable(tableId);
  await store.saveTexts(
    tableId,
    [...table.texts].map(([id, text]) => ({ id, text })),
    Date.now(),
  );
  for (const commit of table.commits) {
    const entries = [...table.entries.values()].filter(({ seq }) => seq === commit.seq);
    await store.append([{ tableId, commit, entries }]);
  }
  return answer.code;
}

async function upload(gm: Guest, route: string, file: Buffer | string) {
  const { body } = await postTo<{ imageId: string; sceneId: string }>(gm, route, {
    body: formOf(file, 'Crypt.png'),
  });
  if (body.error) throw new Error(body.error.message);
  return body;
}

async function setStage(gm: Guest, ana: Guest): Promise<void> {
  const wall = [
    { x: 0, y: 0 },
    { x: 2, y: 1 },
  ];
  const { sceneId } = await upload(
    gm,
    'maps',
    JSON.stringify({
      format: 0.3,
      resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 22, y: 4 }, pixels_per_grid: 50 },
      line_of_sight: [wall],
      portals: [{ bounds: wall, closed: true }],
      lights: [{ position: wall[1], range: 2, intensity: 1, color: 'ffeeddcc' }],
      image: (await plain('teal', 1100, 200).png().toBuffer()).toString('base64'),
    }),
  );
  const { imageId: picture } = await upload(gm, 'pictures', await plain('red').png().toBuffer());
  const { imageId: portrait } = await upload(gm, 'portraits', await plain('blue').png().toBuffer());
  const characterId = (await gm.view()).records.find(({ type }) => type === 'character')?.id;
  const points = [...wall, { x: 90, y: 90 }];
  for (const command of [
    { type: 'scene.setPicture', sceneId, picture },
    { type: 'scene.show', sceneId },
    { type: 'character.set', characterId, path: ['portrait'], value: portrait },
    { type: 'card.add', sceneId, kind: 'handout', title: 'A letter', text: '*Run.* 🧙‍♀️', hidden: true },
    { type: 'card.add', sceneId, kind: 'clock', title: 'The tide' },
    { type: 'token.mark', sceneId, label: 'Altar', x: 120, y: 80 },
    { type: 'fog.paint', sceneId, covers: true, area: { kind: 'polygon', points } },
  ])
    await gm.do(command);
  await ana.do({ type: 'drawing.add', sceneId, mark: { kind: 'pen', points, color: 1, weight: 2 } });
}

/** A table of one game with random play behind it, a prompt open, and some of every other kind of record. */
export async function playedTable({ url, real }: { url: string; real: Store }, gameId: GameId, steps = 150) {
  const gm = await Guest.join(url, await storeRandomPlay(real, RANDOM_GAMES[gameId], steps));
  const { records } = await gm.view();
  const seat = async (name: string) =>
    Guest.join(url, await gm.link(records.find((one) => one.type === 'seat' && one.name === name)?.id));
  const [ana, ben] = [await seat('Ana'), await seat('Ben')];

  await setStage(gm, ana);
  await ana.do(say('Between the two of us', { to: [ben.seatId] }));
  await ana.do(say('For the GM’s ears', { to: [gm.seatId] }));
  const { entries } = await ben.do(say('Better left unsaid'));
  await ben.do({ type: 'chat.delete', entryId: entries[0]?.id });
  await ana.do(roll('3d6', { visibility: 'gm' }));
  await ben.do(roll('d20', { visibility: 'blind' }));
  await ana.do({ type: 'savedRoll.save', name: 'Ana’s own formula', formula: '2d8' });
  await gm.do({ type: 'savedRoll.save', name: 'Weather', formula: 'd12' });
  await gm.do({
    type: 'randomTable.save',
    name: 'Omens',
    dice: 'd2',
    rows: [{ from: 1, to: 2, text: 'Crows' }],
  });
  await ben.do({ type: 'safety.add', kind: 'veil', text: 'Spiders' });
  await gm.do({ type: 'table.schedule', at: Date.UTC(2040, 0), place: 'Ana’s' });
  return { gm, ana, ben };
}
