import type { Rule } from './parse';

function wordsOf(text: string): string[] {
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Rough, but enough for "pumped" to find "Pumping" and "specialty" to find "Specialties". */
function stem(word: string): string {
  return word.replace(/(?<=\p{L}{3})(?:ing|ies|ed|es|s|y)$/u, '');
}

/** The rules that hold every word asked for, those with them in the title first. */
export function searchRules(rules: readonly Rule[], query: string): Rule[] {
  const stems = wordsOf(query).map(stem);
  const holdsAll = (text: string): boolean => {
    const words = wordsOf(text);
    return stems.every((start) => words.some((word) => word.startsWith(start)));
  };
  const titled = rules.filter(({ title }) => holdsAll(title));
  const others = rules.filter((rule) => !titled.includes(rule) && holdsAll(`${rule.title} ${rule.text}`));
  return [...titled, ...others];
}
