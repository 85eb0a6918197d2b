import { connect } from '@offcuff/client';
import type { Attempt } from '@offcuff/rules';
import type { OpenedTable, TableIntent } from '@offcuff/table';
import { api } from '../../browser/server';
import type { GameListing } from '../../systems/view';

const PARTY = 3;

/** Sets a new table with a party, foes and a scene, by the commands that a GM would send. */
export async function setTable(listing: GameListing, seat: OpenedTable): Promise<Attempt<OpenedTable>> {
  const client = connect(api, seat);
  const send = async (intent: TableIntent): Promise<void> => {
    const { refusal } = await client.send(intent);
    if (refusal) throw new Error(refusal.message);
  };
  const find = (type: string): { id: string } | undefined =>
    [...(client.replica?.records.values() ?? [])].find((record) => record.type === type);

  try {
    const builder = await (await listing.load()).builder();
    const { title, text, cards, foes } = builder.sampleScene;
    await send({ type: 'scene.create', title, text });
    const sceneId = find('scene')?.id ?? '';
    for (const card of cards) await send({ type: 'card.add', sceneId, ...card });
    const table = client.replica?.records.get('table');
    for (const { name, pronouns, plan } of builder
      .readyMade(table?.type === 'table' ? table.options : {})
      .slice(0, PARTY))
      await send({ type: 'character.create', name, pronouns, plan });
    for (const { name, pronouns, plan } of builder.foes.presets.filter((foe) => foes.includes(foe.name)))
      await send({ type: 'foe.create', name, pronouns, plan });
    await send({ type: 'scene.show', sceneId });
    return { value: seat };
  } catch {
    return {
      refusal: {
        code: 'unavailable',
        message: 'The table could not be set. Check your connection and try again.',
      },
    };
  } finally {
    client.close();
  }
}
