import { refuse } from '@offcuff/rules';
import type { Draft } from '../state/draft';

export function requireUnpaused(records: Draft): void {
  if (records.find('safety', 'safety')?.paused)
    refuse('The game is paused, so no dice are rolled. You can still chat.');
}
