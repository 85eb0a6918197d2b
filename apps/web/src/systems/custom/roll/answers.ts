import { clamp } from '@offcuff/rules';
import type { Rules } from '@offcuff/rules/custom/compile';
import type { Ask } from '@offcuff/rules/custom/definition';
import { candidatesFor, startingAnswer, type Given } from '@offcuff/rules/custom/terms';
import { rangeOf, valueIn, type Values } from '@offcuff/rules/custom/values';

/** An answer to each of these questions and no other: the one given, as far as the game and the sheet still allow it. */
export function fittedAnswers(rules: Rules, sheet: Values, asks: readonly Ask[], given: Given): Given {
  const answers = asks.map((ask) => {
    const answer = valueIn(given, ask.id);
    const fits = ask.among
      ? candidatesFor(rules, sheet, ask).find(({ id }) => id === answer)?.id
      : typeof answer === 'number'
        ? clamp(answer, ...rangeOf(ask))
        : undefined;
    return [ask.id, fits ?? startingAnswer(ask)] as const;
  });
  return Object.fromEntries(answers);
}
