import { LIMITS, nameField, textField } from '@offcuff/rules';
import { tidyFolder } from '@offcuff/table';
import * as z from 'zod';

const printable = (text: string): string => text.replaceAll(/\0|\p{Surrogate}/gu, '');

/**
 * An export's list of its Markdown files, by their paths. It holds what a file's name cannot, such as a title with a
 * colon in it, and so lets an import give the same journal. A file that it does not list is read like any other.
 */
export const notesListSchema = z.record(
  z.string(),
  z.object({
    pageId: z.string(),
    /** Tells whether the file has been changed since. */
    textId: z.string(),
    title: z.string().overwrite(printable).pipe(nameField()),
    folder: textField('A folder', LIMITS.journal.folder).overwrite(printable).overwrite(tidyFolder),
    /** Each picture's file, by the name that the text embeds it under. */
    pictures: z.array(z.object({ name: z.string(), path: z.string() })),
  }),
);

export type ListedNote = z.infer<typeof notesListSchema>[string];
