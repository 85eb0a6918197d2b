import { LIMITS, defineCommand, figure, idField, nameField, read, refuse, textField } from '@offcuff/rules';
import * as z from 'zod';
import { requireUsableAsset } from '../../core/assets';
import type { TablePlay } from '../../core/play';
import { withoutSecrets } from '../../core/secret-passages';
import { SPECTATOR, seatRecord } from '../../core/table';
import { JournalView } from './journal-view';
import { ownsPage, pageRecord, readersSchema, readsPage, type Page, type Readers } from './page';
import { afterGmsEdit, afterReadersEdit, withCommentsClosed } from './reading';
import {
  blankPage,
  charactersOver,
  requireRoomForPages,
  savePage,
  tidyFolder,
  tidyPageText,
  type Attachment,
} from './saving';

const { journal } = LIMITS;
const pageTextField = textField('A page', journal.characters).overwrite(tidyPageText);
const folderField = textField('A folder', journal.folder).overwrite(tidyFolder);
const picturesField = z
  .array(z.object({ name: z.string().min(1).max(1_500), imageId: idField() }))
  .max(journal.pictures)
  .default([])
  .describe('Uploaded pictures, by the names that the text embeds them under, as in ![[name.png]].');
const pageIdsField = z.array(idField()).min(1).max(journal.pages);

/** A page that is kept from the actor and one that is gone get the same refusal. */
function readablePage(play: TablePlay, pageId: string): Page {
  const page = play.records.find(pageRecord, pageId);
  return page && readsPage(play.actor, page, play.records)
    ? page
    : refuse('That page is not in the journal.', 'not-found');
}

function ownPage(play: TablePlay, pageId: string): Page {
  const page = readablePage(play, pageId);
  return ownsPage(play.actor, page)
    ? page
    : refuse('Only the GM, or whoever made a page, can do that.', 'forbidden');
}

function seated(play: TablePlay, readers: Readers): Readers {
  return typeof readers === 'string'
    ? readers
    : [...new Set(readers)].map((seatId) => play.records.get(seatRecord, seatId).id);
}

function requireUsable(play: TablePlay, pictures: readonly Attachment[]): void {
  for (const { imageId } of pictures) requireUsableAsset(play, imageId);
}

export const createPage = defineCommand({
  type: 'page.create',
  summary: 'Add a page of Markdown to the journal. It starts as its maker’s and the GM’s alone.',
  who: 'seated',
  input: z.object({
    title: nameField('A title'),
    text: pageTextField.default(''),
    folder: folderField.nullish(),
    readers: readersSchema.optional(),
    pictures: picturesField,
  }),
  run(play: TablePlay, { title, text, folder, readers, pictures }) {
    const { role, seatId } = play.actor;
    requireRoomForPages(play, 1);
    requireUsable(play, pictures);
    const page = blankPage(play, {
      title,
      folder: folder ?? '',
      readers: seated(play, readers ?? (role === 'gm' ? 'gm' : [seatId])),
    });
    savePage(play, page, role === 'gm' ? text : withCommentsClosed(text), pictures);
  },
});

export const writePage = defineCommand({
  type: 'page.write',
  summary:
    'Change a page’s text. With `base`, the text that you started from, what others have changed since is merged in.',
  who: 'seated',
  input: z.object({
    pageId: idField(),
    text: pageTextField,
    base: z
      .string()
      .max(2 * journal.characters)
      .overwrite(tidyPageText)
      .optional(),
    toBase: z
      .object({ at: z.int().min(0), remove: z.int().min(0), insert: z.string().max(2 * journal.characters) })
      .optional()
      .describe('A shorter way to give `base`: the splice that turns `text` back into it.'),
    pictures: picturesField,
    apart: z
      .boolean()
      .default(false)
      .describe('Keep the present text as a version of its own, even if you have just written it.'),
  }),
  needs: ({ pageId }) => ({ textOf: pageId }),
  run(play: TablePlay, { pageId, text: edited, base: whole, toBase, pictures, apart }) {
    const base = toBase
      ? tidyPageText(edited.slice(0, toBase.at) + toBase.insert + edited.slice(toBase.at + toBase.remove))
      : whole;
    const page = readablePage(play, pageId);
    if (page.locked && !ownsPage(play.actor, page))
      refuse(`${page.title} can be read, but not changed.`, 'forbidden');
    requireUsable(play, pictures);
    const before = play.context.text ?? refuse('That page could not be read. Try again.', 'unavailable');
    const isGm = play.actor.role === 'gm';
    const text = tidyPageText(
      isGm
        ? afterGmsEdit(before, edited, base)
        : afterReadersEdit(
            before,
            new JournalView(play.game, play.records, play.actor).knowsIn(page),
            edited,
            base,
          ),
    );
    // A player is held to what they can see, so that the limit does not tell them how much they cannot.
    if (charactersOver(isGm ? text : withoutSecrets(text)) > 0 || text.length > 2 * journal.characters)
      refuse(
        `A page can have ${figure(journal.characters)} characters, and with others’ changes this one would have more.`,
        'limit',
      );
    savePage(play, page, text, pictures, apart);
  },
});

const detailsSchema = z.object({
  folder: folderField.nullish(),
  readers: readersSchema.optional(),
  locked: z.boolean().optional().describe('Only GMs and its maker can write in it.'),
  deleted: z.boolean().optional().describe('Put it in the bin, or take it out.'),
});

function withDetails(play: TablePlay, page: Page, wanted: z.infer<typeof detailsSchema>): Page {
  const { folder = page.folder, locked = page.locked, deleted = page.deleted } = wanted;
  const readers = wanted.readers === undefined ? page.readers : seated(play, wanted.readers);
  const versions = page.versions.map((version, index, { length }) =>
    index === length - 1 ? { ...version, readers } : version,
  );
  return { ...page, folder: folder ?? '', readers, locked, deleted, versions };
}

export const setPage = defineCommand({
  type: 'page.set',
  summary: 'Change a page’s title, folder or readers, lock it, or put it in the bin.',
  who: 'seated',
  input: detailsSchema.extend({ pageId: idField(), title: nameField('A title').optional() }),
  run(play: TablePlay, { pageId, title, ...wanted }) {
    const page = withDetails(play, ownPage(play, pageId), wanted);
    const renamed = title !== undefined && title !== page.title;
    play.records.put(
      pageRecord,
      renamed
        ? { ...page, title, formerTitles: [...page.formerTitles, page.title].slice(-journal.aliases) }
        : page,
    );
  },
});

export const setPages = defineCommand({
  type: 'page.setAll',
  summary:
    'The same for many pages, such as a folder’s. With `within`, that folder becomes `folder`, and those in it follow.',
  who: 'seated',
  input: detailsSchema.extend({ pageIds: pageIdsField, within: folderField.optional() }),
  run(play: TablePlay, { pageIds, within, ...wanted }) {
    for (const page of pageIds.map((id) => ownPage(play, id))) {
      const inner =
        within !== undefined && page.folder.startsWith(`${within}/`) ? page.folder.slice(within.length) : '';
      const folder =
        wanted.folder === undefined ? page.folder : read(folderField, `${wanted.folder ?? ''}${inner}`);
      play.records.put(pageRecord, withDetails(play, page, { ...wanted, folder }));
    }
  },
});

export const purgePages = defineCommand({
  type: 'page.purge',
  summary: 'Delete pages that are in the bin for good. A player’s pass to the GM’s bin instead.',
  who: 'seated',
  input: z.object({ pageIds: pageIdsField }),
  run(play: TablePlay, { pageIds }) {
    for (const page of pageIds.map((one) => ownPage(play, one))) {
      if (!page.deleted) refuse(`Put ${page.title} in the bin first.`);
      if (play.actor.role === 'gm') play.records.remove(page.id);
      // It may hold the GM's secret passages. Keeping only the pages that do would tell the player which those are.
      else play.records.put(pageRecord, { ...page, ownerId: null, readers: 'gm', fromPlayers: true });
    }
  },
});

export const showPage = defineCommand({
  type: 'page.show',
  summary: 'Put a page in front of its readers, with a line in the log that opens it.',
  who: 'gm',
  input: z.object({ pageId: idField() }),
  run(play: TablePlay, { pageId }) {
    const page = readablePage(play, pageId);
    if (page.deleted || (page.readers === 'gm' && page.ownerId === null))
      refuse(`Choose who can read ${page.title} first.`);
    play.note(`${play.actor.name} showed the page ${page.title}.`, {
      opens: page.id,
      page: page.title,
      beats: [{ kind: 'handout', text: page.title, opens: page.id }],
      story: true,
      readers: readsPage(SPECTATOR, page, play.records) ? 'journal' : 'seated',
      only: (viewer) => readsPage(viewer, page, play.records),
    });
  },
});
