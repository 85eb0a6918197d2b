import { LIMITS, defineCommand, hashOf, idField, nameField, read, refuse, textField } from '@offcuff/rules';
import * as z from 'zod';
import type { TablePlay } from '../../core/play';
import { noteRewriting } from './card-lines';
import {
  cardRecord,
  isDealtTo,
  keepingPrep,
  onStage,
  sceneRecord,
  storedText,
  textKeySchema,
  textOf,
  type Card,
  type Scene,
  type TextKey,
} from './records';

/** Names the text that an edit started from, without sending it. */
export function baseOf(text: string): string {
  return hashOf(text.trim()).slice(0, 16);
}

const TEXTS: Record<TextKey, z.ZodString> = {
  title: nameField('A title'),
  text: textField('That text', LIMITS.note),
  gmNotes: textField('That text', LIMITS.note),
};

function save(play: TablePlay, record: Scene | Card): void {
  play.records.putAny(
    record.type === 'card' ? keepingPrep(play, play.records.get(cardRecord, record.id), record) : record,
  );
}

function writable(play: TablePlay, id: string): Scene | Card {
  if (!play.records.find(sceneRecord, id)) return onStage(play, cardRecord, id);
  return play.actor.role === 'gm'
    ? onStage(play, sceneRecord, id)
    : refuse('Only the GM can edit a scene.', 'forbidden');
}

/** Someone may still be typing on a card when the GM moves on to another scene. */
function stillTyping({ records, actor }: TablePlay, id: string, base: string | undefined): Card | undefined {
  const card = base === undefined ? undefined : records.find(cardRecord, id);
  return card && isDealtTo(card, actor) ? card : undefined;
}

export const write = defineCommand({
  type: 'stage.write',
  summary:
    'Set the `title` or `text` of a scene or card, or a scene’s `gmNotes`. If it has changed since `base`, yours is kept beside it in `versions`.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ recordId: idField(), key: textKeySchema, text: z.string(), base: idField().optional() }),
  run(play: TablePlay, { recordId, key, ...input }) {
    const found = stillTyping(play, recordId, input.base) ?? writable(play, recordId);
    if (key === 'gmNotes' && found.type !== 'scene') refuse('Only a scene has notes for the GM.', 'invalid');
    const typed = read(TEXTS[key], input.text);
    const text = key === 'text' ? storedText(play, typed) : typed;
    // Someone who types on has started from their own words, and not from what was stored for them.
    const { lastBase } = found;
    const base = lastBase && lastBase.typed === input.base ? lastBase.stored : input.base;
    const record =
      text === typed ? found : { ...found, lastBase: { typed: baseOf(typed), stored: baseOf(text) } };
    const current = textOf(record, key);
    if (base === undefined || [base, input.base].includes(baseOf(current)) || text === current) {
      const rewritten = { ...record, [key]: text };
      save(play, rewritten);
      if (text !== current) noteRewriting(play, record, rewritten);
      return;
    }
    const { seatId, name: author } = play.actor;
    // Someone who types on after a collision is still writing the same version.
    const others = record.versions.filter(
      (one) => one.seatId !== seatId || one.key !== key || baseOf(one.text) !== base,
    );
    if (others.length >= LIMITS.stage.versions)
      refuse(`That already has ${LIMITS.stage.versions} other versions. Settle those first.`, 'limit');
    const versions = [...others, { id: play.newId(), key, text, seatId, author }];
    save(play, { ...record, versions });
    noteRewriting(play, record, record, true);
  },
});

export const settleVersion = defineCommand({
  type: 'stage.settle',
  summary:
    'Settle two versions of a text: keep the `current` one, the `other`, or `both`, one after the other.',
  who: 'seated',
  undo: 'edit',
  input: z.object({ recordId: idField(), versionId: idField(), keep: z.enum(['current', 'other', 'both']) }),
  run(play: TablePlay, { recordId, versionId, keep }) {
    const record = writable(play, recordId);
    const version =
      record.versions.find(({ id }) => id === versionId) ??
      refuse('That version has been changed or settled since.', 'not-found');
    const { key, text: other } = version;
    const current = textOf(record, key);
    const both = [current, other].join(key === 'title' ? ' / ' : '\n\n');
    const text = read(TEXTS[key], { current, other, both }[keep]);
    save(play, { ...record, [key]: text, versions: record.versions.filter((one) => one !== version) });
    // Logged so that a version which was thrown away can be had back.
    play.note(`${play.actor.name} settled two versions of ${record.title}.`, { readers: 'gm' });
  },
});
