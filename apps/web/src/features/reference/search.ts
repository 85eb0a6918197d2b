import type { Rule } from './parse';

/** Words that people bring from other games, beside those that the rules use for the same thing. */
const SYNONYMS: readonly (readonly string[])[] = [
  ['damage', 'harm', 'hurt', 'wound', 'injury', 'health', 'hp'],
  ['fight', 'combat', 'conflict', 'battle', 'attack'],
  ['initiative', 'order', 'turn'],
  ['heal', 'recover', 'recovery', 'restore', 'cure'],
  ['death', 'dead', 'dying', 'kill', 'beaten', 'defeat'],
  ['level', 'experience', 'xp', 'advance', 'advancement', 'improve'],
  ['money', 'gold', 'loot', 'coin', 'treasure'],
  ['enemy', 'npc', 'foe', 'monster', 'creature'],
  ['weapon', 'armour', 'inventory', 'gear', 'equipment', 'item'],
  ['assist', 'aid', 'help', 'team'],
  ['skill', 'stat', 'attribute', 'ability', 'trait'],
  ['pet', 'companion', 'sidekick'],
  ['reaction', 'mood', 'attitude', 'temperament'],
  ['flee', 'surrender', 'retreat', 'concede'],
];

function wordsOf(text: string): string[] {
  const bare = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    // So that "rumor" finds "Rumours".
    .replace(/(?<=\p{L}{3})our/gu, 'or');
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Rough, but enough for "pumped" to find "Pumping" and "specialty" to find "Specialties". */
function stem(word: string): string {
  return word.replace(/(?<=\p{L}{3})(?:ing|ies|ed|es|s|y)$/u, '');
}

/** The stems that can stand for a word, its own first. */
function alternatives(word: string): string[] {
  const own = stem(word);
  const groups = SYNONYMS.map((group) => group.flatMap(wordsOf).map(stem));
  const same = (other: string): boolean => other === own || other === `${own}e` || `${other}e` === own;
  return [own, ...groups.filter((group) => group.some(same)).flat()];
}

/** The rules that hold every word asked for, or its like. Titles come before text, and the word itself before its like. */
export function searchRules(rules: readonly Rule[], query: string): Rule[] {
  const loose = wordsOf(query).map(alternatives);
  const exact = loose.map((stems) => stems.slice(0, 1));
  const holding = (wanted: string[][], textOf: (rule: Rule) => string): Rule[] =>
    rules.filter((rule) => {
      const words = wordsOf(textOf(rule));
      return wanted.every((stems) => stems.some((start) => words.some((word) => word.startsWith(start))));
    });
  const title = (rule: Rule): string => rule.title;
  const whole = (rule: Rule): string => `${rule.title} ${rule.text}`;
  return [
    ...new Set([
      ...holding(exact, title),
      ...holding(loose, title),
      ...holding(exact, whole),
      ...holding(loose, whole),
    ]),
  ];
}
