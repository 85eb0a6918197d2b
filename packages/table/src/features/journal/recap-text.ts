import { LIMITS, groupBy, listed, type Beat } from '@offcuff/rules';
import type { Outline } from '../log/outline';
import { asMarkdown } from '../log/recap';

const CUT = 'This game session was too long to outline in full. The rest is in the log.';
/** Leaves the group room to add to the page. */
const LONGEST = LIMITS.journal.characters / 2;

/** In a page, `%%` and `<!--` would start a secret passage. */
function asText(words: string): string {
  return asMarkdown(words).replace(/%(?=%)|(?<=%)%|(?<=<)!/g, '\\$&');
}

/** An id still finds its page after a renaming, and never a namesake. */
function linkTo({ text, opens }: Beat): string {
  if (opens === undefined) return asText(text);
  return asText(text) === text ? `[[${opens}|${text}]]` : `${asText(text)} ([[${opens}|open]])`;
}

/** Foes that differ only in the number that tells them apart are counted. */
function castOf(names: string[]): string {
  const kinds = groupBy(new Set(names), (name) => name.replace(/ \d+$/, ''));
  return listed(
    Array.from(kinds, ([kind, some]) =>
      some.length > 1 ? `${asText(kind)} ×${some.length}` : asText(some.join('')),
    ),
  );
}

/** Beats of these kinds that come together are one line. */
const TOGETHER: Partial<Record<Beat['kind'], (run: Beat[], cast: string, several: boolean) => string>> = {
  arrival: (_run, cast, several) => `${cast} ${several ? 'join' : 'joins'} the party.`,
  meeting: (_run, cast) => `The party meets ${cast}.`,
  fall: (_run, cast, several) => `${cast} ${several ? 'are' : 'is'} beaten.`,
  handout: (run) => `The party is shown ${listed(run.map(linkTo))}.`,
};

function linesOf(beats: Beat[]): string[] {
  const runs: Beat[][] = [];
  for (const beat of beats) {
    if (TOGETHER[beat.kind] && runs.at(-1)?.[0]?.kind === beat.kind) runs.at(-1)?.push(beat);
    else runs.push([beat]);
  }
  let indent = '';
  return runs.map((run) => {
    const [kind = 'turn', texts] = [run[0]?.kind, run.map(({ text }) => text)];
    const words = TOGETHER[kind]?.(run, castOf(texts), new Set(texts).size > 1) ?? asText(texts.join(' '));
    const line = `${kind === 'start' ? '' : indent}- ${words}`;
    if (kind === 'start' || kind === 'end') indent = kind === 'start' ? '  ' : '';
    return line;
  });
}

function section(title: string, lines: string[]): string[] {
  return [title && `## ${title}`, lines.join('\n')];
}

/** `company` says who was there. With `isCut`, the outline lacks the end of its game session. */
export function recapText({ chapters, gains, losses }: Outline, company: string, isCut: boolean): string {
  const items = (title: string, texts: string[]): string[] =>
    texts.length > 0
      ? section(
          title,
          texts.map((text) => `- ${asText(text)}`),
        )
      : [];
  const blocks = [
    asText(company),
    ...chapters.flatMap(({ title, beats }) => section(asText(title), linesOf(beats))),
    ...items('Gained', gains),
    ...items('Lost', losses),
  ];
  const text = blocks.filter(Boolean).join('\n\n');
  if (text.length > LONGEST)
    return `${text.slice(0, Math.max(0, text.lastIndexOf('\n', LONGEST)))}\n\n${CUT}`;
  return isCut ? `${text}\n\n${CUT}` : text;
}
