import type { Json } from '../support/archives';
import type { Guest } from '../support/guest';
import { encodedSound, sendSound } from '../support/sounds';

export const PASSPHRASE = 'under the mill';

const upright = (x: number, from: number, to: number) => [from, to].map((y) => ({ x, y }));

/**
 * Adds to a played table what 0.1.0 could not store: a page with secrets and versions, sound, and a second scene with
 * walls, a door and explored ground, to which Ana is sent.
 */
export async function furnish({ gm, ana, ben }: Record<'gm' | 'ana' | 'ben', Guest>) {
  const newest = async (type: string): Promise<Json> =>
    (await gm.view()).records.findLast((record) => record.type === type);
  const { shownSceneId } = await newest('table');
  const { picture } = (await gm.view()).records.find(({ id }) => id === shownSceneId) as Json;

  const text = 'The miller drowned.\n\n%%He was pushed.%%\n\n![[wheel.png]]';
  const pictures = [{ name: 'wheel.png', imageId: picture }];
  await gm.do({ type: 'page.create', title: 'The mill', folder: 'Places', readers: 'table', text, pictures });
  const { id: pageId } = await newest('page');
  await ben.do({
    type: 'page.write',
    pageId,
    text: 'The miller drowned in May.\n\n![[wheel.png]]',
    apart: true,
  });
  await gm.do({ type: 'page.create', title: 'The plot', text: 'It began at [[The mill]].' });

  await gm.do({ type: 'scene.create', title: 'The cellar' });
  const { id: sceneId } = await newest('scene');
  const { value: sound, refusal } = await sendSound(gm, 'Drip.ogg', encodedSound('tone.ogg'));
  if (refusal) throw new Error(refusal.message);
  const characters = (await gm.view()).records.filter((record) => record.type === 'character');
  const characterId = characters.find(({ side, status }) => side === 'party' && status === 'active')?.id;
  for (const command of [
    { type: 'map.blank', sceneId, columns: 8, rows: 4 },
    { type: 'stage.write', recordId: sceneId, key: 'gmNotes', text: 'The key is in the barrel.' },
    { type: 'scene.setFolder', sceneIds: [sceneId], folder: 'Act 1' },
    { type: 'scene.setSound', sceneId, ambience: sound.soundId },
    { type: 'wall.add', sceneId, points: upright(210, 0, 210) },
    { type: 'wall.add', sceneId, points: upright(210, 210, 280), kind: 'door' },
    { type: 'light.add', sceneId, x: 70, y: 70, range: 140 },
    { type: 'token.mark', sceneId, label: 'Barrel', x: 455, y: 35, gmNotes: 'The key' },
    { type: 'token.place', sceneId, characterId, x: 175, y: 245 },
    { type: 'map.setSight', sceneId, mode: 'party', dark: true },
    { type: 'scene.send', sceneId, seatIds: [ana.seatId] },
    { type: 'character.add', characterId, path: ['conditions'], item: { name: 'Soaked' } },
    { type: 'card.add', sceneId: shownSceneId, kind: 'note', title: 'Debts' },
  ])
    await gm.do(command);
  await gm.do({ type: 'card.pin', cardId: (await newest('card')).id });
  await gm.do({ type: 'token.setLight', tokenIds: [(await newest('token')).id], light: 2 });
  await gm.do({ type: 'door.set', doorId: (await newest('door')).id, state: 'open' });
  await ben.request('/passphrase', { passphrase: PASSPHRASE });
  return { pageId, soundId: sound.soundId, characterId };
}
