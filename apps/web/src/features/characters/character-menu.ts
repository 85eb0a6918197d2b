import type { Character } from '@offcuff/rules';
import { setFoeHidden } from '../maps/history.svelte';
import type { Table } from '../../state/table.svelte';
import type { MenuItem } from '../../ui/menu-item';
import { openSheet } from './dialogs';
import { isHiddenByGm } from './secrecy';

export function characterMenu(table: Table, character: Character): (MenuItem | false)[] {
  const { id: characterId, side, status, away, numbersHidden } = character;
  const hidden = isHiddenByGm(character);
  const tokenIds = table.all('token').flatMap((token) => (token.characterId === characterId ? token.id : []));
  const does = (label: string, intent: Parameters<Table['act']>[0]): MenuItem => ({
    label,
    run: () => table.act(intent),
  });
  const foe = side === 'foe';
  const active = status === 'active';
  return [
    { label: 'Open the sheet', run: () => openSheet(table, characterId) },
    {
      label: 'Print or save',
      run: () => table.ui.open(import('./sheet/PrintDialog.svelte'), { characterId }),
    },
    foe && {
      label: hidden ? 'Show to the table' : 'Hide from the table',
      run: () => setFoeHidden(table, characterId, !hidden),
    },
    character.unseen?.hidden === false &&
      does(
        'Announce to the table',
        tokenIds.length > 0
          ? { type: 'token.announce', tokenIds }
          : { type: 'character.hide', characterId, hidden: false },
      ),
    foe &&
      does(numbersHidden ? 'Show its numbers' : 'Hide its numbers', {
        type: 'character.hide',
        characterId,
        numbersHidden: !numbersHidden,
      }),
    foe &&
      table.all('scene').length > 0 && {
        label: 'Move to a scene',
        run: () => table.ui.open(import('../scenes/MoveFoesDialog.svelte'), { characterId }),
      },
    foe && does('Duplicate', { type: 'foe.copy', characterId }),
    foe && does('Keep in the bestiary', { type: 'foe.copy', characterId, to: 'bestiary' }),
    !foe &&
      active &&
      does(away ? 'Mark as here' : 'Mark as away', {
        type: 'character.set',
        characterId,
        path: ['away'],
        value: !away,
      }),
    status !== 'draft' &&
      (!foe || !active) &&
      does(active ? 'Retire' : 'Bring back', { type: 'character.retire', characterId, retired: active }),
    table.isGm &&
      active &&
      character.ownerId !== null && {
        label: 'Send back to its player',
        run: () => table.ui.open(import('./builder/SendBackDialog.svelte'), { character }),
      },
    (table.isGm || status === 'draft') && {
      ...does('Delete', { type: 'character.delete', characterId }),
      danger: true,
    },
  ];
}
