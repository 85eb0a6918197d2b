import type { Refusal, Viewer } from '@offcuff/rules';
import type { Look } from './record';
import type { Settings } from './settings';
import type { TableState } from './table';

type GallerySetting = keyof Settings & `gallery${string}`;

/** Whether a viewer gets something that the GM can keep from spectators. */
export function isOpenTo({ role }: Viewer, setting: GallerySetting, look: Look): boolean {
  if (role !== 'spectator') return true;
  const table = look('table');
  return table?.type === 'table' && table.settings[setting];
}

/** Why spectators cannot watch, if the GM has closed the table to them. */
export function galleryClosure({ records }: TableState): Refusal | undefined {
  const table = records.get('table');
  return table?.type === 'table' && !table.settings.gallery
    ? { code: 'forbidden', message: 'The GM has closed this table to spectators for now.' }
    : undefined;
}
