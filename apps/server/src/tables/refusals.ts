import { LIMITS, Refused, figure, type Refusal } from '@offcuff/rules';
import { spectatorRefusal, type Pass, type TableState } from '@offcuff/table';
import { isDiskFull } from '../store/database/disk-full';
import { StoreFailure } from '../store/store';

export const NO_SEAT: Refusal = {
  code: 'unauthorized',
  message: 'You no longer have a place at this table, or never had one. Ask the GM for a link.',
};

export const DELETED: Refusal = { code: 'not-found', message: 'The GM has deleted this table.' };

/** Why a token that is no longer valid is refused. */
export function accessRefusal(state: TableState, { seatId }: Pass): Refusal {
  return (seatId === null ? spectatorRefusal(state) : undefined) ?? NO_SEAT;
}

export const TOO_LARGE: Refusal = {
  code: 'limit',
  message: `A request can be at most ${figure(LIMITS.commandBytes)} bytes.`,
};

export const OVERLOADED: Refusal = {
  code: 'unavailable',
  message: `The server is overloaded: ${figure(LIMITS.commandsWaiting)} commands are waiting. Try again in a moment.`,
};

export const OUT_OF_TURN: Refusal = {
  code: 'unavailable',
  message:
    'The command that this one follows has not been saved. Send that one first, and then this one again.',
};

export const SHUTTING_DOWN: Refusal = {
  code: 'unavailable',
  message: 'The server is shutting down. Try again in a moment.',
};

/** Commands are safe to repeat, so whatever failed underneath, the client is told to try again. */
const UNAVAILABLE: Refusal = {
  code: 'unavailable',
  message: 'The server cannot reach its database just now. Try again in a moment.',
};

const DISK_FULL: Refusal = {
  code: 'unavailable',
  message: 'The server cannot save anything (disk full). Ask its host to make room.',
};

const INTERNAL: Refusal = {
  code: 'internal',
  message: 'Something went wrong on the server, and nothing was changed.',
};

export function refusalOf(error: unknown, report: (error: unknown) => void): Refusal {
  if (error instanceof Refused) return error.refusal;
  report(error);
  if (isDiskFull(error)) return DISK_FULL;
  return error instanceof StoreFailure ? UNAVAILABLE : INTERNAL;
}
