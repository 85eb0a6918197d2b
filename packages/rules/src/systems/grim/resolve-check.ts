import { routineCall } from '../../game/roll';
import type { GrimPlay } from './game';
import { RESOLVE_CHECK } from './terms';

export function callResolveCheck(
  play: GrimPlay,
  characterId: string,
  intent: string,
  visibility: 'public' | 'gm' = 'public',
): void {
  // Filled in, so that a table that approves its rolls need not approve this one.
  play.callForRoll({
    ...routineCall(characterId, RESOLVE_CHECK),
    intent,
    visibility,
    choice: { skillId: null, aidIds: [] },
  });
}
