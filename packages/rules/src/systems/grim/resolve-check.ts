import { routineCall, type RollCall } from '../../game/roll-request';
import type { Grim, GrimPlay } from './game';
import { RESOLVE_CHECK } from './terms';

const calledRoll = { kind: 'roll.called', title: (_called: { call: RollCall<Grim> }): string => '' };

export function callResolveCheck(
  play: GrimPlay,
  characterId: string,
  intent: string,
  visibility: 'public' | 'gm' = 'public',
): void {
  // Filled in, so that a table that approves its rolls need not approve this one.
  const choice = { skillId: null, aidIds: [] };
  // A second cause is a second check, even if the first has yet to be rolled.
  play.callForRoll(
    { ...routineCall(characterId, RESOLVE_CHECK), intent, visibility, choice },
    { stacks: true },
  );
}

export function awaitsResolveCheck(play: GrimPlay, intent: string): boolean {
  return play
    .prompts(calledRoll)
    .some(({ data: { call } }) => call.terms.kind === 'resolve' && call.intent === intent);
}
