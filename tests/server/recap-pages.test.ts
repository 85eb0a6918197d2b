import type { PageListing, PageText, Recap } from '@offcuff/table';
import { expect, test } from 'vitest';
import { say, type Guest } from '../support/guest';
import { testServers } from '../support/test-server';
import { call } from '../support/uploads';

const serve = testServers();

const pageIdOf = async (guest: Guest, session: number) =>
  (await guest.request<Recap>(`/recaps/${session}`)).body.pageId;
const textOf = async (guest: Guest, session: number) =>
  (await guest.request<PageText>(`/pages/${await pageIdOf(guest, session)}`)).body.text;
const meet = (gm: Guest, name: string, more = {}) =>
  gm.do({ type: 'foe.import', text: `Name,Dice\n${name},2`, ...more });

test('a recap’s page is written by the commit that ends its game session, and can be made later', async () => {
  const { gm, ana, spectator } = await (await serve()).table();
  await gm.do({ type: 'scene.create', title: 'Hall' });
  const state = async () =>
    (await gm.request<{ seq: number; records: { id: string; type: string }[] }>('')).body;
  await gm.do({
    type: 'scene.show',
    sceneId: (await state()).records.find(({ type }) => type === 'scene')?.id ?? '',
  });
  await gm.do({ type: 'session.start' });
  await meet(gm, 'Ogre');
  await meet(gm, 'Lurker', { hidden: true });
  const { seq } = await state();
  await gm.do({ type: 'session.start' });
  expect((await state()).seq).toBe(seq + 1);
  const text = await textOf(ana, 2);
  expect(text).toMatch(/ran the game\.\n\n## Hall\n\n- The party meets Ogre\.$/);
  expect(await pageIdOf(spectator, 2)).toBeUndefined();

  const pageId = (await pageIdOf(gm, 2)) ?? '';
  await ana.do({ type: 'page.write', pageId, text: 'We ran.' });
  expect(await textOf(gm, 2)).toBe('We ran.');
  await gm.do({ type: 'page.set', pageId, deleted: true });
  await gm.do({ type: 'page.purge', pageIds: [pageId] });
  await meet(gm, 'Troll');
  await gm.do({ type: 'recap.write', number: 2 });
  expect(await textOf(ana, 2)).toBe(text);
  expect((await ana.request<{ pages: PageListing[] }>('/pages')).body.pages).toHaveLength(2);
});

test('a link in chat reads as its words in a recap’s Markdown', async () => {
  const { ana } = await (await serve()).table();
  await ana.do(say('To [[The Inn]]![[Mill#Loft]] or [[Crypt|home]], [sic]'));
  expect(await (await call(ana, 'recaps/1?as=markdown')).text()).toContain(
    String.raw`- Ana: To The Inn!Mill › Loft or home, \[sic\]`,
  );
});
