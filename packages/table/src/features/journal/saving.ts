import { LIMITS, figure, refuse } from '@offcuff/rules';
import { isScalar, isSeq, parseDocument } from 'yaml';
import type { TablePlay } from '../../core/play';
import type { Records } from '../../core/records';
import { secretsOf, withoutSecrets } from '../../core/secret-passages';
import { textIdOf } from '../../core/texts';
import { isPicture, linksIn } from './links';
import { isGmsVersion, pageRecord, preparedIndex, type Page, type PageVersion } from './page';
import { asReadBy } from './reading';

const { journal } = LIMITS;
/** One person's saves within this time are one version, unless a save takes out much. */
const ONE_SITTING = { milliseconds: 10 * 60_000, lostCharacters: 100 };
const LONGEST_FRONT_MATTER = 10_000;

/** All that a page's record needs to know of a text. It can be worked out away from the table's queue. */
export interface TextFacts extends Pick<PageVersion, 'textId' | 'openId' | 'length'> {
  aliases: string[];
  /** The names of the pictures that it embeds, of those outside its secret passages, and of those inside. */
  pictures: { all: string[]; open: string[]; secret: string[] };
}

function aliasesIn(open: string): string[] {
  const front = /^--- *\n([^]*?)\n--- *(?:\n|$)/.exec(open.slice(0, LONGEST_FRONT_MATTER))?.[1];
  if (front === undefined || !front.includes('alias')) return [];
  const document = parseDocument(front, { schema: 'failsafe' });
  const listed: unknown[] = ['aliases', 'alias'].flatMap((key): unknown[] => {
    const value: unknown = document.get(key);
    if (typeof value === 'string') return value.split(',');
    return isSeq(value) ? value.items.map((item) => isScalar(item) && item.value) : [];
  });
  const names = listed.flatMap((name) =>
    typeof name === 'string' && name.length <= LIMITS.name ? name.trim() || [] : [],
  );
  return names.slice(0, journal.aliases);
}

export function factsOf(text: string, hash?: (text: string) => string): TextFacts {
  const [open, secrets] = [withoutSecrets(text), secretsOf(text)];
  const picturesIn = (some: string): string[] => [
    ...new Set(
      linksIn(some)
        .filter(isPicture)
        .map(({ target }) => target),
    ),
  ];
  return {
    textId: textIdOf(text, hash),
    openId: textIdOf(
      asReadBy(text, () => false),
      hash,
    ),
    length: open.length,
    aliases: aliasesIn(open),
    pictures: {
      all: picturesIn(text),
      open: picturesIn(open),
      secret: picturesIn(secrets.map(({ start, end }) => text.slice(start, end)).join('\n')),
    },
  };
}

/** Line breaks are made one kind, so that merges and secret passages need know no other. */
export function tidyPageText(text: string): string {
  return text
    .replaceAll(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

/** By how much a text is too long for a page. An emoji counts once, as it does when a page is made. */
export function charactersOver(text: string): number {
  return text.length <= journal.characters ? 0 : Math.max(0, Array.from(text).length - journal.characters);
}

export function tidyFolder(folder: string): string {
  return folder
    .split('/')
    .map((name) => name.trim())
    .filter(Boolean)
    .join('/');
}

export type NewPage = Pick<Page, 'title' | 'folder' | 'readers'> & Partial<Pick<Page, 'source' | 'locked'>>;
export type Attachment = Pick<Page['pictures'][number], 'name' | 'imageId'>;

export function requireRoomForPages(play: { records: Records }, count: number): void {
  if (play.records.all(pageRecord).length + count > journal.pages)
    refuse(
      `A journal can hold ${figure(journal.pages)} pages. The GM can make room by deleting some and emptying the bin.`,
      'limit',
    );
}

/** A page with no text yet, for `putPage`. */
export function blankPage(
  play: TablePlay,
  { title, folder, readers, source = null, locked = false }: NewPage,
): Page {
  const ownerId = play.actor.role === 'gm' ? null : play.actor.seatId;
  return {
    id: play.newId(),
    type: 'page',
    since: play.seq,
    title,
    folder,
    aliases: [],
    formerTitles: [],
    ownerId,
    readers,
    locked,
    deleted: false,
    pictures: [],
    versions: [],
    source,
  };
}

function versionsWith(
  { actor, context, records }: TablePlay,
  { versions, readers }: Page,
  { textId, openId, length }: TextFacts,
  apart: boolean,
): PageVersion[] {
  const last = versions.at(-1);
  if (last?.textId === textId) return versions;
  const byGm = actor.role === 'gm';
  const goesOn =
    !apart &&
    last?.seatId === actor.seatId &&
    isGmsVersion(last, records) === byGm &&
    context.now - last.at < ONE_SITTING.milliseconds &&
    last.length - length < Math.min(ONE_SITTING.lostCharacters, last.length / 2 + 1);
  const version = {
    textId,
    openId,
    length,
    at: goesOn ? last.at : context.now,
    seatId: actor.seatId,
    author: actor.name,
    byGm,
    readers,
  };
  const all = [...(goesOn ? versions.slice(0, -1) : versions), version];
  if (all.length <= journal.versions) return all;
  // The GM's prep stays, and so does the players' first version, which is how it is known.
  const prepared = preparedIndex(all, records);
  return all.toSpliced(prepared === 0 ? 2 : 0, 1);
}

function picturesWith(
  play: TablePlay,
  page: Page,
  facts: TextFacts,
  attached: readonly Attachment[],
): Page['pictures'] {
  const [inText, inOpen, replaced] = [
    new Set(facts.pictures.all),
    new Set(facts.pictures.open),
    new Set(attached.map(({ name }) => name)),
  ];
  const isGm = play.actor.role === 'gm';
  // A player who types the name of a picture in a secret passage must not be given it, then or at the GM's next save.
  const isOpen = ({ name, open }: Page['pictures'][number]): boolean =>
    inOpen.has(name) && (open || !facts.pictures.secret.includes(name));
  const pictures = [
    ...page.pictures
      .filter(({ name, open }) => !replaced.has(name) || !(isGm || open))
      .map((one) => (isGm ? { ...one, open: isOpen(one) } : one)),
    ...attached.map(({ name, imageId }) => ({ name, imageId, open: !isGm || inOpen.has(name) })),
  ];
  // Those that only earlier versions show are the first to go.
  const used = pictures.filter(({ name }) => inText.has(name));
  if (used.length > journal.pictures) refuse(`A page can show ${journal.pictures} pictures.`, 'limit');
  return [...pictures.filter(({ name }) => !inText.has(name)), ...used].slice(-journal.pictures);
}

/** Gives a page a text, which the caller must see stored. With `apart`, the text that it had stays a version of its own. */
export function putPage(
  play: TablePlay,
  page: Page,
  facts: TextFacts,
  attached: readonly Attachment[] = [],
  apart = false,
): void {
  const versions = versionsWith(play, page, facts, apart);
  play.records.put(pageRecord, {
    ...page,
    aliases: facts.aliases,
    pictures: picturesWith(play, page, facts, attached),
    versions,
  });
}

/** The same, for a text that is stored with this command. */
export function savePage(
  play: TablePlay,
  page: Page,
  text: string,
  attached: readonly Attachment[] = [],
  apart = false,
): void {
  const facts = factsOf(text, play.context.chance.hash);
  play.texts.push({ id: facts.textId, text });
  putPage(play, page, facts, attached, apart);
}
