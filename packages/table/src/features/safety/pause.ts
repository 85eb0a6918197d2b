import { refuse } from '@offcuff/rules';
import type { Draft } from '../../core/draft';

export function requireUnpaused(records: Draft): void {
  if (records.find('safety', 'safety')?.paused)
    refuse('The game is paused, so no dice are rolled. You can still chat.');
}
