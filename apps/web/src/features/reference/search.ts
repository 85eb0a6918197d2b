import MiniSearch, { type Query } from 'minisearch';
import { stemmer } from 'stemmer';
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

const TITLE_BOOST = 20;
const SYNONYM_BOOST = 0.2;
const indexes = new WeakMap<readonly Rule[], MiniSearch<Rule>>();

function indexOf(rules: readonly Rule[]): MiniSearch<Rule> {
  const known = indexes.get(rules);
  if (known) return known;
  const index = new MiniSearch<Rule>({
    fields: ['title', 'text'],
    tokenize: wordsOf,
    // The whole word is indexed beside its stem, so that a half-typed word that is longer than the stem is found.
    processTerm: (word): string[] => [...new Set([word, stemmer(word)])],
    searchOptions: {
      processTerm: stemmer,
      boost: { title: TITLE_BOOST },
      // With b at 0, a long rule does not rank lower for its length. It is often the main rule on its subject.
      bm25: { k: 1.2, b: 0, d: 0.5 },
    },
  });
  index.addAll(rules);
  indexes.set(rules, index);
  return index;
}

function wordOrSynonym(word: string): Query {
  const synonyms = SYNONYMS.filter((group) =>
    group.flatMap(wordsOf).some((other) => stemmer(other) === stemmer(word)),
  ).flat();
  return {
    combineWith: 'OR',
    queries: [
      { queries: [word], prefix: true },
      { queries: synonyms, boostTerm: () => SYNONYM_BOOST },
    ],
  };
}

/** Finds the rules that contain every word of the query, or a synonym of it, with the best match first. */
export function searchRules(rules: readonly Rule[], query: string): Rule[] {
  const words = wordsOf(query);
  if (words.length === 0) return [...rules];
  return indexOf(rules)
    .search({ combineWith: 'AND', queries: words.map(wordOrSynonym) })
    .flatMap((found) => rules.filter(({ id }) => id === found.id));
}
