import { figure, groupBy, listed, sum, type Beat, type EntryHeader } from '@offcuff/rules';
import { isEntry } from '../../core/entry-forms';
import type { StoredEntry } from '../../core/log';
import type { Rulebook } from '../../core/rulebook';
import { editEntry, type Difference } from '../characters/edit-line';
import { chatEntry } from '../chat/say';

const MOST_ROLLS = 5;
const EVERY_PLAYER = ['all', 'chat', 'stage', 'seated'];

/** A game session as the whole table saw it, cut down to its story. */
export interface Outline {
  /** Whoever did or said anything, with the ids of the characters that their lines were about. */
  people: { seatId: string; name: string; characterIds: string[] }[];
  /** What happened with no scene showing has an empty title. */
  chapters: { title: string; beats: Beat[] }[];
  gains: string[];
  losses: string[];
  /** Nobody spoke or rolled, and the story did not move. */
  isEmpty: boolean;
}

interface Seen {
  entry: EntryHeader;
  characterId: string | null;
  beats: Beat[];
}

/** The entries that every player got, each in the form that they got. */
function seenByAll(game: Rulebook, log: readonly StoredEntry[], playerIds: readonly string[]): Seen[] {
  /** A party that is split may come to a scene one by one. Its title is everyone's once the last has come. */
  const arrived = new Map<string, string[]>();
  const isEveryone = (audience: readonly string[]): boolean =>
    audience.some((reader) => EVERY_PLAYER.includes(reader)) ||
    (playerIds.length > 0 && playerIds.every((id) => audience.includes(id)));
  return log.flatMap(({ audience, full, cover, characterId }) => {
    if (full.struck || full.privacy) return [];
    const entry = cover ?? full;
    const beats = game.entryKind(entry.kind).beats?.(entry) ?? [];
    const scene = beats.find(({ kind }) => kind === 'scene');
    if (isEveryone(audience)) return { entry, characterId, beats };
    if (!scene) return [];
    const there = [...(arrived.get(scene.text) ?? []), ...audience];
    arrived.set(scene.text, isEveryone(there) ? [] : there);
    return isEveryone(there) ? { entry, characterId, beats: [scene] } : [];
  });
}

/** What one character's edits came to, so that a thing picked up and dropped again is not told. */
function netOf(name: string, edits: Difference[]): Beat[] {
  const changes = [...groupBy(edits, ({ key }) => key).values()].flatMap((steps) => {
    const [first, last] = [steps[0], steps.at(-1)];
    if (!first || !last) return [];
    if (last.stake === 'amount') {
      // A game's own lines may have changed it between two edits.
      const net = sum(steps.map(({ from, to }) => Number(to) - Number(from)));
      return net
        ? { verb: net > 0 ? 'gains' : 'parts with', what: `${figure(Math.abs(net))} ${last.label}` }
        : [];
    }
    if ((first.from === null) === (last.to === null)) return [];
    const [comes, goes] = last.stake === 'harm' ? ['suffers', 'recovers from'] : ['gains', 'parts with'];
    return { verb: last.to === null ? goes : comes, what: last.to ?? first.from ?? '' };
  });
  return Array.from(
    groupBy(changes, ({ verb }) => verb),
    ([verb, some]) => ({
      kind: verb === 'gains' || verb === 'recovers from' ? 'gain' : 'loss',
      text: `${name} ${verb} ${listed(some.map(({ what }) => what))}.`,
    }),
  );
}

function editBeats(seen: Seen[]): Beat[] {
  const lines = seen.flatMap(({ entry }) => (isEntry(editEntry, entry) ? entry : []));
  return [...groupBy(lines, ({ who }) => who.characterId).values()].flatMap((own) =>
    netOf(
      own.at(-1)?.who.name ?? '',
      own.flatMap(({ edits }) => edits.filter(({ stake }) => stake)),
    ),
  );
}

function chaptersOf(opening: string, beats: Beat[]): Outline['chapters'] {
  // Of rolls with the same weight, the later ones are nearer the climax.
  const rolls = beats.filter(({ kind }) => kind === 'roll').reverse();
  const best = rolls.sort((one, other) => (other.weight ?? 0) - (one.weight ?? 0)).slice(0, MOST_ROLLS);
  const told = new Set<string>();
  const chapters: Outline['chapters'] = [];
  let chapter: Outline['chapters'][number] = { title: opening, beats: [] };
  for (const beat of beats) {
    const { kind, text } = beat;
    if (kind === 'scene') {
      if (text !== chapter.title) chapter = { title: text, beats: [] };
      if (text !== '' && chapters.at(-1) !== chapter) chapters.push(chapter);
      continue;
    }
    const key = JSON.stringify([chapter.title, beat]);
    const isRepeat = told.has(key) && !['start', 'end', 'fall'].includes(kind);
    if (kind === 'gain' || kind === 'loss' || isRepeat || (kind === 'roll' && !best.includes(beat))) continue;
    told.add(key);
    if (chapters.at(-1) !== chapter) chapters.push(chapter);
    chapter.beats.push(beat);
  }
  return chapters;
}

/** `log` may start with entries of earlier game sessions, which say what scene was already showing. */
export function outlineOf(
  game: Rulebook,
  session: number,
  log: readonly StoredEntry[],
  playerIds: readonly string[],
): Outline {
  const all = seenByAll(game, log, playerIds);
  const earlier = all.flatMap(({ entry, beats }) => (entry.session < session ? beats : []));
  const seen = all.filter(({ entry }) => entry.session === session);
  const beats = [...seen.flatMap((one) => one.beats), ...editBeats(seen)];
  // Sorting brings each character's lines together.
  const texts = (wanted: Beat['kind']): string[] =>
    beats.flatMap(({ kind, text }) => (kind === wanted ? text : [])).sort();
  const people = Array.from(groupBy(seen, ({ entry }) => entry.author?.seatId)).flatMap(([seatId, own]) =>
    seatId === undefined
      ? []
      : {
          seatId,
          name: own.at(-1)?.entry.author?.name ?? '',
          characterIds: [...new Set(own.flatMap(({ characterId }) => characterId ?? []))],
        },
  );
  return {
    people,
    chapters: chaptersOf(earlier.findLast(({ kind }) => kind === 'scene')?.text ?? '', beats),
    gains: texts('gain'),
    losses: texts('loss'),
    isEmpty:
      beats.every(({ text }) => text === '') &&
      !seen.some(({ entry }) => isEntry(chatEntry, entry) || game.entryKind(entry.kind).isRoll),
  };
}
