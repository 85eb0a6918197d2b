import * as z from 'zod';
import { idField, listField, nameField, wholeField } from '../../fields';

export const sheetSchema = z.object({
  traits: listField(
    'traits',
    z.strictObject({
      id: idField(),
      name: nameField('A trait'),
      rating: wholeField('A rating', 1, 99),
      dice: wholeField('Current dice', 0, 99),
    }),
  ),
});

export type Sheet = z.infer<typeof sheetSchema>;
