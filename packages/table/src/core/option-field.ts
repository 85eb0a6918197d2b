import { wholeField, type OptionSpec, type OptionValue } from '@offcuff/rules';
import * as z from 'zod';

export function optionField(spec: OptionSpec): z.ZodType<OptionValue> {
  switch (spec.kind) {
    case 'switch':
      return z.boolean(`“${spec.label}” is either true or false.`);
    case 'number':
      return wholeField(`“${spec.label}”`, spec.lowest, spec.highest);
    case 'choice':
      return z.enum(
        Object.keys(spec.choices),
        `“${spec.label}” is one of ${Object.keys(spec.choices).join(', ')}.`,
      );
  }
}
