import type { Character, Fact, GameSystem } from '@offcuff/rules';

/** One value that is not what it was. A discreet one has neither `from` nor `to`. */
export interface Difference {
  key: string;
  label: string;
  from: string | null;
  to: string | null;
}

function factsOf(character: Character, { characters }: GameSystem): Fact[] {
  return [
    { key: 'name', label: 'name', value: character.name },
    { key: 'pronouns', label: 'pronouns', value: character.pronouns || 'none' },
    { key: 'away', label: 'attendance', value: character.away ? 'away' : 'here' },
    { key: 'portrait', label: 'portrait', value: character.portrait ?? '', discreet: true },
    { key: 'notes', label: 'notes', value: character.notes, discreet: true },
    { key: 'gmNotes', label: 'GM’s notes', value: character.gmNotes, discreet: true },
    ...character.possessions.map(({ id, name }) => ({ key: id, label: 'possession', value: name })),
    ...characters.facts(character),
  ];
}

export function differences(before: Character, after: Character, system: GameSystem): Difference[] {
  const old = new Map(factsOf(before, system).map((fact) => [fact.key, fact]));
  const now = new Map(factsOf(after, system).map((fact) => [fact.key, fact]));
  return [...new Map([...old, ...now]).values()].flatMap(({ key, label, discreet, incidental }) => {
    const from = old.get(key)?.value ?? null;
    const to = now.get(key)?.value ?? null;
    if (from === to || (incidental && (from === null || to === null))) return [];
    return discreet ? { key, label, from: null, to: null } : { key, label, from, to };
  });
}
