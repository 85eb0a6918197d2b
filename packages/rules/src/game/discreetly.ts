import { attempt, refuse } from '../refusal';
import type { Profile } from './character';
import { mention } from './mention';
import type { Viewer } from './viewer';

/** Runs checks on an opponent, keeping the reason for a refusal from anyone who cannot see its sheet. */
export function discreetly(actor: Viewer, opponent: Profile, check: () => void): void {
  const { refusal } = attempt(check);
  if (!refusal) return;
  if (actor.role === 'gm' || !mention(opponent).veil) refuse(refusal.message, refusal.code);
  refuse('That opponent cannot be taken on that way just now. Ask the GM.');
}
