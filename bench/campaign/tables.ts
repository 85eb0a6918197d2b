import { Api, connect, type TableClient } from '@offcuff/client';
import { fairDice } from '@offcuff/rules';
import type { SeenOf } from '@offcuff/table';
import { seatTable, type Guest } from '../../tests/support/guest';
import { inTime } from '../load/table';

export type Table = Awaited<ReturnType<typeof seatTable>>;

const dice = fairDice('the same campaign', 'every time');
const WORDS = Array.from({ length: 5_000 }, () =>
  Array.from(
    { length: 2 + dice.roll(7) },
    () => 'etaoinshrdlucmfwygpb'[Math.min(dice.roll(20), dice.roll(20)) - 1],
  ).join(''),
);

/** Made-up words, which compress about as well as real ones. */
export function prose(length: number): string {
  const word = (): string => WORDS[Math.floor(Math.random() ** 2 * WORDS.length)] ?? '';
  return Array.from({ length: Math.ceil(length / 4) }, word)
    .join(' ')
    .slice(0, length);
}

/** A brush stroke of 40 points, with positions as fine as a pointer's. */
export function stroke(sceneId: string): Record<string, unknown> {
  const points = Array.from({ length: 40 }, () => ({
    x: dice.roll(168_000) / 100,
    y: dice.roll(126_000) / 100,
  }));
  return { type: 'fog.paint', sceneId, covers: true, area: { kind: 'brush', radius: 30, points } };
}

/** Our own client, with nothing open but the scene that is shown, as in a browser. */
export async function browserOf(guest: Guest, url = guest.url): Promise<TableClient> {
  const client = connect(new Api(url), guest, undefined, []);
  await until(client, () => client.status === 'live');
  return client;
}

export function until(client: TableClient, holds: () => boolean): Promise<void> {
  return inTime(
    new Promise((resolve) => {
      const stop = client.on('change', look);
      function look(): void {
        if (!holds()) return;
        stop();
        resolve();
      }
      look();
    }),
  );
}

export function newest<Type extends 'scene' | 'token'>(client: TableClient, type: Type): SeenOf<Type> {
  return client.replica?.records.ofType(type).at(-1) as SeenOf<Type>;
}

export async function send(client: TableClient, command: Record<string, unknown>): Promise<void> {
  const { value, refusal } = await client.send(command as { type: string });
  if (refusal) throw new Error(refusal.message);
  await until(client, () => (client.replica?.seq ?? 0) >= value.seq);
}

/** Makes a scene with a blank map, and returns its id. */
export async function addScene(gm: TableClient, text = ''): Promise<string> {
  await send(gm, { type: 'scene.create', title: prose(20), text });
  const sceneId = newest(gm, 'scene').id;
  await send(gm, { type: 'map.blank', sceneId });
  return sceneId;
}

/** The usual campaign, `times` over: 30 scenes with a map, fog and notes, and 50 foes. The last scene is shown. */
export async function campaign(url: string, times: number): Promise<Table> {
  const table = await seatTable(url);
  const gm = await browserOf(table.gm);
  let sceneId = '';
  for (let scene = 0; scene < 30 * times; scene++) {
    sceneId = await addScene(gm, prose(3_000));
    for (let note = 0; note < 4; note++)
      await send(gm, { type: 'card.add', sceneId, kind: 'note', title: prose(20), text: prose(7_000) });
    for (let painted = 0; painted < 10; painted++) await send(gm, stroke(sceneId));
  }
  for (let foe = 0; foe < 50 * times; foe++) {
    const plan = { traits: [3, 2, 1].map((rating) => ({ name: prose(15), rating })) };
    await send(gm, { type: 'foe.create', name: prose(15), plan, to: 'bestiary' });
  }
  await send(gm, { type: 'scene.show', sceneId });
  await send(gm, { type: 'token.mark', sceneId, label: 'Altar', x: 0, y: 0 });
  gm.close();
  return table;
}

/** A table whose notes come to so many megabytes. With `shown`, everyone is sent them all. */
export async function tableOfNotes(url: string, megabytes: number, shown = false): Promise<Table> {
  const table = await seatTable(url);
  const gm = await browserOf(table.gm);
  const sceneId = await addScene(gm);
  for (let note = 0; note < 20 * megabytes; note++)
    await send(gm, { type: 'card.add', sceneId, kind: 'note', title: 'Lore', text: prose(50_000) });
  gm.close();
  if (shown) await table.gm.do({ type: 'scene.show', sceneId });
  return table;
}
