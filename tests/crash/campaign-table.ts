import { setTimeout as sleep } from 'node:timers/promises';
import { Api, connect } from '@offcuff/client';
import { expect, onTestFinished } from 'vitest';
import { presetGame } from '../../packages/rules/src/systems/custom/testing/custom-table';
import { until } from '../support/client-until';
import { seatTable, type Guest } from '../support/guest';

const [COLUMNS, ROWS] = [60, 40];
const SECRET = 'The miller did it';

async function recordOf(guest: Guest, type: string, fields = {}) {
  const { records } = await guest.view();
  const wanted = Object.entries({ type, ...fields });
  return records.find((record) => wanted.every(([key, value]) => record[key] === value));
}

/** The cell reached after some steps, along each row in turn and then back the same way. */
function cellAfter(steps: number) {
  const last = COLUMNS * ROWS - 1;
  const along = last - Math.abs((steps % (2 * last)) - last);
  const [row, column] = [Math.floor(along / COLUMNS), along % COLUMNS];
  return { column: row % 2 === 0 ? column : COLUMNS - 1 - column, row };
}

/** A defined game with a split party. Ana explores a dark cave by her own torch, while Ben rolls and writes in town. */
async function openCampaign(urls: string[]) {
  const { gm, ana, ben } = await seatTable(urls[0], 'custom', presetGame('pool'));
  for (const title of ['Town', 'Cave']) await gm.do({ type: 'scene.create', title });
  await gm.do({ type: 'scene.show', sceneId: (await recordOf(gm, 'scene', { title: 'Town' })).id });
  const sceneId = (await recordOf(gm, 'scene', { title: 'Cave' })).id;
  await gm.do({ type: 'map.blank', sceneId, columns: COLUMNS, rows: ROWS });
  await gm.do({ type: 'map.setSight', sceneId, mode: 'own', dark: true });
  const { size } = (await recordOf(gm, 'map')).grid;
  for (let row = 1; row < ROWS; row += 2) {
    const points = [5, COLUMNS - 5].map((column) => ({ x: column * size, y: row * size }));
    await gm.do({ type: 'wall.add', sceneId, points });
  }
  await gm.do({ type: 'scene.send', sceneId, seatIds: [ana.seatId] });
  await gm.do({ type: 'page.create', title: 'Loot', text: `%%${SECRET}%%\n\nFound:`, readers: 'table' });
  const pageId = (await recordOf(gm, 'page')).id;
  await ana.do({ type: 'character.create', name: 'Mara', plan: { values: {} } });
  await ben.do({ type: 'character.create', name: 'Osk', plan: { values: {} } });
  const [mara, osk] = await Promise.all(['Mara', 'Osk'].map((name) => recordOf(gm, 'character', { name })));
  const placeAfter = (steps: number) => {
    const { column, row } = cellAfter(steps);
    return { x: (column + 0.5) * size, y: (row + 0.5) * size };
  };
  await gm.do({ type: 'token.place', sceneId, characterId: mara.id, ...placeAfter(0) });
  const tokenId = (await recordOf(gm, 'token')).id;
  await gm.do({ type: 'token.setLight', tokenIds: [tokenId], light: 2 });

  const players = [ana, ben];
  const clients = players.map((seat, index) => connect(new Api(urls[index % urls.length]), seat));
  onTestFinished(() => clients.forEach((client) => client.close()));
  const pageAs = async (guest: Guest) => (await guest.request(`/pages/${pageId}`)).body.text;
  let loot = await pageAs(ben);
  const [roll] = presetGame('pool').rolls;

  return {
    /** Makes every command of one step, and fails if any is refused. */
    async step(number: number) {
      const [base, text] = [loot, `${loot}\n- ${number}`];
      loot = text;
      const values = Object.fromEntries(roll.ask.flatMap(({ id, among }) => (among ? [[id, among[0]]] : [])));
      const answers = await Promise.all([
        clients[0].send({ type: 'token.move', moves: [{ tokenId, ...placeAfter(number) }] }),
        clients[1].send({ type: 'page.write', pageId, base, text }),
        clients[1].send({
          type: 'roll.make',
          characterId: osk.id,
          choice: { roll: roll.id, values },
          terms: {},
        }),
      ]);
      expect(answers.flatMap(({ refusal }) => refusal ?? [])).toEqual([]);
    },
    /** What the play came to, without ids, once each player's copy has been found true. */
    async outcome() {
      for (const [index, client] of clients.entries()) {
        const { seq, records } = await players[index].view();
        await until(client, () => client.replica?.seq === seq);
        expect(new Set(client.replica.records.values())).toEqual(new Set(records));
      }
      expect(await recordOf(ben, 'explored')).toBeUndefined();
      expect(await pageAs(ben)).toBe(loot);
      expect(await pageAs(gm)).toContain(SECRET);
      expect(loot).not.toContain(SECRET);
      const { ground, lit, walls } = await recordOf(ana, 'explored');
      const { x, y } = await recordOf(gm, 'token');
      const rolls = (await gm.log()).filter(({ kind }) => kind === 'roll').length;
      return { seq: (await gm.view()).seq, page: await pageAs(gm), ground, lit, walls, x, y, rolls };
    },
  };
}

/** Plays that campaign without a pause. In the end it must equal a twin that took the same steps with no faults. */
export async function busyCampaign(servers: { url: string }[]) {
  const urls = servers.map(({ url }) => url);
  const campaign = await openCampaign(urls);
  let steps = 0;
  let playing = true;
  const loop = (async () => {
    for (; playing; await sleep(20)) {
      await campaign.step(steps + 1);
      steps++;
    }
  })();

  return {
    async playsOn() {
      const before = steps;
      await Promise.race([loop, expect.poll(() => steps, { timeout: 60_000 }).toBeGreaterThan(before + 1)]);
    },
    async check() {
      playing = false;
      await loop;
      const twin = await openCampaign(urls);
      for (let number = 1; number <= steps; number++) await twin.step(number);
      const outcome = await campaign.outcome();
      expect(outcome.rolls).toBe(steps);
      expect(outcome).toEqual(await twin.outcome());
      return steps;
    },
  };
}
