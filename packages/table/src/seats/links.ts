import { LIMITS, hashOf, refuse, type Actor } from '@offcuff/rules';
import type { Context, Outcome } from '../decide/context';
import type { Rulebook } from '../decide/rulebook';
import { TablePlay } from '../decide/table-play';
import { Draft } from '../state/draft';
import { keysId, type TableState } from '../state/records';
import { manageableSeat } from './commands';
import { actorOf, codeFor } from './tokens';

interface Issued {
  outcome: Outcome;
  answer: { code: string };
}

/** A link into a seat. One's own can be kept and reused; one made for someone else works once. */
export function issueLink(
  state: TableState,
  game: Rulebook,
  actor: Actor,
  seatId: string,
  context: Context,
): Issued {
  const play = new TablePlay(state, game, actor, context);
  const rescue = seatId !== actor.seatId;
  if (rescue && actor.role !== 'gm')
    refuse('Only the GM can make a link to someone else’s seat.', 'forbidden');
  const seat = manageableSeat(play, seatId);
  // Always logged: whoever holds the link can read that seat's whispers.
  play.note(`${actor.name} made a link to ${rescue ? `${seat.name}’s` : 'their own'} seat.`);
  return addLink(play, seatId, rescue);
}

/** The way back in for a GM who lost everything, asked for on the machine that hosts the table. */
export function issueHostLink(state: TableState, game: Rulebook, context: Context): Issued {
  const records = new Draft(state.records);
  const founder = records.get('seat', records.get('table', 'table').founderId);
  const play = new TablePlay(state, game, actorOf(founder), context);
  play.note(`The server’s host made a link to ${founder.name}’s seat.`);
  return addLink(play, founder.id, true);
}

function addLink(play: TablePlay, seatId: string, rescue: boolean): Issued {
  const code = codeFor(play.state.id, play.context.chance.secret());
  play.records.edit('keys', keysId(seatId), (keys) => {
    const kept = keys.links.filter((link) => !(rescue && link.rescue));
    keys.links = [...kept, { hash: hashOf(code), rescue }].slice(-LIMITS.devices);
  });
  return { outcome: play.outcome(), answer: { code } };
}
