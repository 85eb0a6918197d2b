import type { Character, Game } from '@offcuff/rules';
import { PARTY, fogId, isUnderFog, mapId } from '@offcuff/table';
import type { Table } from '../../state/table.svelte';
import { partyIn } from '../scenes/whereabouts';
import { ableToFight } from './fight';

type Seen<G extends Game> = Pick<
  Table<G>,
  'characters' | 'isDown' | 'record' | 'find' | 'inScene' | 'isGm' | 'scene' | 'cast'
>;

function firstWithAnyone(...groups: Character[][]): Character[] {
  return groups.find((group) => group.length > 0) ?? [];
}

/**
 * Who a fight opens with: those on the map, hidden or not. Foes under fog or out of the party's sight are in another
 * room, unless all are, and even then those that nobody has seen are left out.
 * A side that has nobody on the map brings whoever is in the scene and not hidden.
 */
export function likelyFighters<G extends Game>(table: Seen<G>): Character[] {
  const sceneId = table.scene?.id ?? '';
  const fog = table.find('fog', fogId(sceneId));
  const tokens = new Map(table.inScene('token', sceneId).map((token) => [token.characterId, token]));
  const onMap = ({ id }: Character): boolean => tokens.has(id);
  const hasSight = (table.find('map', mapId(sceneId))?.sight.mode ?? 'off') !== 'off';
  const inSight = new Set(
    table
      .inScene('sighting', sceneId)
      .flatMap(({ subjectId, seenBy }) => (seenBy.includes(PARTY) ? subjectId : [])),
  );
  const inTheOpen = ({ id }: Character): boolean => {
    const token = tokens.get(id);
    return token !== undefined && !isUnderFog(fog, token) && (!hasSight || inSight.has(token.id));
  };
  const able = ableToFight(table);
  const party = able.filter(({ side }) => side === 'party');
  const here = partyIn(table, party, sceneId);
  const foes = able.filter(({ side }) => side === 'foe');
  return [
    ...firstWithAnyone(here.filter(onMap), here, party.filter(onMap), party),
    ...firstWithAnyone(
      foes.filter(inTheOpen),
      foes.filter((one) => onMap(one) && !one.unseen),
      foes.filter(({ hidden }) => !hidden),
    ),
  ];
}
