import { defineCommand, idField, inlineFormulas, refuse } from '@offcuff/rules';
import { dequal } from 'dequal';
import * as z from 'zod';
import { partsOf } from '../../core/entry-forms';
import type { TablePlay } from '../../core/play';
import { messageField, tagged, type Chat } from './say';

/** The message that the command names, if it is this person's to change. */
function ownChat(play: TablePlay): Chat {
  const { entry } = play.readableHistory();
  const { actor } = play;
  if (entry.full.kind !== 'chat') refuse('Only chat can be corrected or deleted. Rolls stay in the log.');
  if (actor.role !== 'gm' && entry.full.author?.seatId !== actor.seatId)
    refuse('You can correct or delete only your own messages.', 'forbidden');
  const chat = partsOf(entry.full).data as Chat;
  return chat.deletedBy === undefined ? chat : refuse('That message has been deleted.');
}

function formulasIn(message: string): string[] {
  return inlineFormulas(message).map((formula) => formula.trim());
}

export const correctChat = defineCommand({
  type: 'chat.correct',
  summary: 'Change the text of your own message, or as GM anyone’s. Its [[rolls]] must stay as they are.',
  who: 'seated',
  input: z.object({ entryId: idField(), text: messageField }),
  needs: ({ entryId }) => ({ entryId }),
  run(play: TablePlay, input) {
    const chat = ownChat(play);
    const text = play.withLinksById(input.text, 'in chat');
    if (!dequal(formulasIn(text), formulasIn(chat.message)))
      refuse('A correction cannot add, change or remove a [[roll]].');
    if (text === chat.message) return;
    play.rewrite(
      play.history().entry,
      tagged(play, { ...chat, message: text, correctedBy: play.actor.name }),
    );
  },
});

export const deleteChat = defineCommand({
  type: 'chat.delete',
  summary: 'Delete the text of your own message for good, or as GM anyone’s. Its [[rolls]] stay.',
  who: 'seated',
  input: z.object({ entryId: idField() }),
  needs: ({ entryId }) => ({ entryId }),
  run(play: TablePlay) {
    const { correctedBy, tags, ...chat } = ownChat(play);
    const message = (chat.rolls ?? []).map(({ formula }) => `[[${formula}]]`).join(' ');
    play.rewrite(play.history().entry, { ...chat, message, deletedBy: play.actor.name });
  },
});
