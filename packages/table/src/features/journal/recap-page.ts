import { LIMITS, defineCommand, isVeiled, listed, partyOf, refuse, wholeField } from '@offcuff/rules';
import * as z from 'zod';
import { isEntry } from '../../core/entry-forms';
import type { StoredEntry } from '../../core/log';
import type { TablePlay } from '../../core/play';
import { recordsOf, type Records } from '../../core/records';
import { isSameData } from '../../core/same-data';
import { seatRecord, tableRecord, type TableRecord } from '../../core/table';
import { outlineOf, type Outline } from '../log/outline';
import { sessionEntry } from '../sessions/index';
import { pageRecord, type Page } from './page';
import { recapText } from './recap-text';
import { blankPage, requireRoomForPages, savePage, type NewPage } from './saving';

/** Signs the versions that nobody typed, so that even the GM's first edit is a version of its own. */
const WRITER = { seatId: 'recap', author: 'Offcuff', byGm: false };

const sourceOf = (session: number): string => `recap:${session}`;

function detailsOf(session: number): NewPage {
  return {
    title: `Game session ${session}`,
    folder: 'Recaps',
    readers: 'table',
    locked: false,
    source: sourceOf(session),
  };
}

function lastOver({ session, sessionOpen }: TableRecord): number {
  return session - Number(sessionOpen);
}

export function recapPageOf(records: Records, session: number): Page | undefined {
  return records.all(pageRecord).find(({ source }) => source === sourceOf(session));
}

function isUntouched({ deleted, versions }: Page): boolean {
  return !deleted && versions.every(({ seatId }) => seatId === WRITER.seatId);
}

function companyOf(play: TablePlay, { people }: Outline): string {
  const isGm = (seatId: string): boolean => play.records.find(seatRecord, seatId)?.role === 'gm';
  const gms = people.flatMap(({ seatId, name }) => (isGm(seatId) ? name : []));
  const players = people.flatMap(({ seatId, name, characterIds }) => {
    const own = play.characters().filter((one) => one.ownerId === seatId && !isVeiled(one));
    const played = own.filter(({ id }) => characterIds.includes(id));
    const cast = played.length > 0 ? played : own.filter(({ status }) => status === 'active');
    return isGm(seatId) ? [] : cast.length > 0 ? `${name} (${listed(cast.map((one) => one.name))})` : name;
  });
  if (gms.length === 0) return `With ${listed(players) || 'the table'}.`;
  return `${listed(gms)} ran the game${players.length > 0 ? ` for ${listed(players)}` : ''}.`;
}

function lastingHarm(play: TablePlay): string[] {
  return partyOf(play).flatMap((one) => {
    const harm = isVeiled(one) ? [] : (play.game.system.characters.lastingHarm?.(one, play.options) ?? []);
    return harm.length > 0 ? `${one.name} carries harm: ${listed(harm)}.` : [];
  });
}

/** Writes a game session's page, or writes it afresh. Only one that is just over can be told how the party stands. */
function write(play: TablePlay, session: number, log: StoredEntry[], isJustOver: boolean): void {
  const old = recapPageOf(play.records, session);
  const playerIds = play.players().map(({ id }) => id);
  const outline = outlineOf(play.game, session, log, playerIds);
  if (outline.isEmpty && !old) return;
  if (isJustOver) outline.losses.push(...lastingHarm(play));
  const isCut = log.filter(({ full }) => full.session === session).length > LIMITS.recapEntries;
  const page = old ?? blankPage(play, detailsOf(session));
  savePage(play, page, recapText(outline, companyOf(play, outline), isCut), [], true);
  const saved = play.records.get(pageRecord, page.id);
  play.records.put(pageRecord, {
    ...saved,
    versions: saved.versions.map((version) => ({ ...version, ...WRITER })),
  });
}

/** The start of the next game session adds what came after the end, such as new traits, to a page that is still there. */
export function recapEndedSession(play: TablePlay): void {
  const { sessionLog } = play.context;
  const line =
    sessionLog && play.written.map(({ full }) => full).find((entry) => isEntry(sessionEntry, entry));
  if (!sessionLog || !line) return;
  const session = line.started ? line.number - 1 : line.number;
  const old = recapPageOf(play.records, session);
  const hasRoom = play.records.all(pageRecord).length < LIMITS.journal.pages;
  if (old ? isUntouched(old) : hasRoom && !line.started) write(play, session, sessionLog, true);
}

/** A game session that an undo has opened again loses its page, unless someone has changed that in any way. */
export function withdrawRecaps(play: TablePlay): void {
  const wasOver = lastOver(recordsOf(play.state).get(tableRecord, 'table'));
  for (let session = lastOver(play.table) + 1; session <= wasOver; session++) {
    const page = recapPageOf(play.records, session);
    if (page && isUntouched(page) && isSameData(page, { ...page, ...detailsOf(session) }))
      play.records.remove(page.id);
  }
}

export const writeRecap = defineCommand({
  type: 'recap.write',
  summary: 'Make the journal’s page for a game session that is over and has none.',
  who: 'gm',
  input: z.object({ number: wholeField('A game session', 1, 1_000_000) }),
  needs: ({ number }) => ({ session: number }),
  run(play: TablePlay, { number }) {
    if (number > lastOver(play.table)) refuse(`Game session ${number} is not over.`);
    const old = recapPageOf(play.records, number);
    if (old) refuse(`Game session ${number} has its page already${old.deleted ? ', in the bin' : ''}.`);
    requireRoomForPages(play, 1);
    const log =
      play.context.sessionLog ?? refuse('There is no room for the page. Ask the host for more.', 'limit');
    write(play, number, log, number === play.session);
    if (!recapPageOf(play.records, number))
      refuse(`Nothing happened in game session ${number} that the whole table saw.`);
  },
});
