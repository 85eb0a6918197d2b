import {
  controls,
  isSecret,
  maskMentions,
  refreshMentions,
  type Character,
  type Prompt,
  type Viewer,
} from '@offcuff/rules';
import type { Rulebook } from './rulebook';
import { awaitedSeat, mayCancel } from '../features/prompts/awaited';
import { linkId } from '../features/seats/tokens';
import { isInSight } from '../features/maps/visibility';
import type { Look } from './record';
import { savedRollsId, type Keys, type StoredRecord } from './table';
import { isOpenTo } from './spectators';
import type { OpenLinks, SeenRecord } from './seen';

/**
 * The allow-list: what a viewer may know of one record. Any other record that the answer depends on
 * must be read through `look`, which is how a view knows to ask again when that one changes.
 */
export function project(record: StoredRecord, viewer: Viewer, game: Rulebook, look: Look): SeenRecord | null {
  const gm = viewer.role === 'gm';
  const character = (id: string): Character | undefined => {
    const found = look(id);
    return found?.type === 'character' ? found : undefined;
  };
  switch (record.type) {
    case 'table':
      return record;
    case 'seat':
      return gm || viewer.seatId === record.id ? record : { ...record, seenThrough: 0 };
    case 'keys':
      return gm || viewer.seatId === record.seatId ? projectLinks(record) : null;
    case 'invites':
      return gm
        ? { id: record.id, type: record.type, player: record.player, spectator: record.spectator }
        : null;
    case 'dice':
      return { id: record.id, type: record.type, hash: record.hash };
    case 'random-table':
      return gm ? record : null;
    case 'saved-rolls':
      return viewer.seatId !== null && record.id === savedRollsId(viewer.seatId) ? record : null;
    case 'safety':
      return viewer.role === 'spectator' ? { ...record, topics: [] } : record;
    case 'next-game':
      // It may be somebody's home, or a link into a call.
      return viewer.role === 'spectator' ? { ...record, place: '' } : record;
    case 'board':
      if (gm) return record;
      if (!isOpenTo(viewer, 'galleryStage', look)) return { ...record, board: game.system.board.initial };
      return { ...record, board: game.system.board.project(record.board, viewer, character) };
    case 'character':
      return gm ? record : projectCharacter(record, viewer, game, look);
    case 'prompt':
      return projectPrompt({ ...record, data: refreshMentions(record.data, character) }, viewer, game, look);
    case 'scene':
    case 'card':
    case 'map':
    case 'scenery':
    case 'token':
    case 'fog':
    case 'drawing':
      return isInSight(record, viewer, look) ? record : null;
  }
}

function projectLinks({ id, seatId, links }: Keys): OpenLinks | null {
  if (links.length === 0) return null;
  const open = links.map((link) => {
    const { rescue, makerId, madeAt } = link;
    return { id: linkId(link), rescue, makerId, madeAt };
  });
  return { id, type: 'links', seatId, links: open };
}

function projectCharacter(
  character: Character,
  viewer: Viewer,
  game: Rulebook,
  look: Look,
): SeenRecord | null {
  if (isSecret(character)) return null;
  if (controls(viewer, character)) return { ...character, gmNotes: '' };
  if (!character.numbersHidden && isOpenTo(viewer, 'gallerySheets', look))
    return { ...character, gmNotes: '', notes: '' };
  const { id, since, name, side, status, portrait } = character;
  return {
    id,
    type: 'figure',
    since,
    name,
    side,
    status,
    portrait,
    down: game.system.characters.isDown(character),
  };
}

function projectPrompt(prompt: Prompt, viewer: Viewer, game: Rulebook, look: Look): SeenRecord | null {
  const { id, seq } = prompt;
  const kind = game.promptKind(prompt.kind);
  const seatId = awaitedSeat(prompt.waitsFor, look);
  const gm = viewer.role === 'gm';
  const parties = { answerer: seatId, asker: prompt.askedBy };
  const isViewer = (party: keyof typeof parties): boolean =>
    viewer.seatId !== null && parties[party] === viewer.seatId;
  const cancellable = gm || mayCancel(kind, prompt, seatId, viewer.seatId);

  if (gm || isViewer('answerer')) {
    const data = gm ? prompt.data : maskMentions(kind.cover?.(prompt.data) ?? prompt.data);
    return { id, type: 'prompt', kind: prompt.kind, title: kind.title(data), data, seq, seatId, cancellable };
  }
  const waiting = kind.waiting(prompt.data) ?? (isViewer('asker') && cancellable ? 'to answer' : null);
  return waiting === null ? null : { id, type: 'wait', seatId, waiting, cancellable };
}
