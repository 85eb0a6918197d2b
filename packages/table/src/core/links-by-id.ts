/**
 * Outside the journal, one text goes to all its readers, so a link is stored with an id in place of a name that some
 * of them may not know. It has single brackets, so that nothing takes it for a roll.
 */
export function linkById(words: string, id: string): string {
  return `[${words}](./${id})`;
}

/** A text with each such link leading to the id that `idFor` gives, or with none as its words alone. */
export function withLinksTo(text: string, idFor: (id: string) => string | undefined): string {
  return text.replaceAll(/\[([^[\]\n]+)\]\(\.\/(\w{1,64})\)/g, (_link, words: string, before: string) => {
    const id = idFor(before);
    return id === undefined ? words : linkById(words, id);
  });
}

export function withLinksAsWords(text: string): string {
  return withLinksTo(text, () => undefined);
}
