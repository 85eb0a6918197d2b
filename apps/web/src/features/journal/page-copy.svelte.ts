import { editToSend, mergeEdits, secretsOf, tidyPageText, type Attachment } from '@offcuff/table';
import { untrack } from 'svelte';
import { forgetDraft, recallDraft, rememberDraft } from '../../browser/drafts';
import { api } from '../../browser/server';
import { namesStarting } from '../../browser/storage';
import type { Table } from '../../state/table.svelte';
import { useTargets } from '../links/targets.svelte';
import { asWhom } from './pages';

const SAVE_AFTER = { pause: 800, atMost: 5_000 };
const RETRY_AFTER = 2_000;
const NO_DRAFT = { text: '', base: '', sent: '', isSent: false, pictures: [] as Attachment[] };

function endsInSecret(text: string): boolean {
  return secretsOf(text).at(-1)?.isClosed === false;
}

/**
 * A page's text in this browser, with this person's changes. One save is on its way at a time, and the server's text
 * is merged in only if no save overlapped its fetching. That keeps a save from being merged into itself.
 */
export class PageCopy {
  text = $state('');
  loaded = $state(false);
  /** Why the page could not be fetched. */
  missing = $state('');
  /** Why the last save was refused. */
  problem = $state('');
  collided = $state(false);
  /** Uploaded pictures that no save has carried yet. */
  pictures = $state.raw<Attachment[]>([]);
  /** The text that `text` was made from. The server has had all of it. */
  private base = $state('');
  /** The text of the save that is on its way. */
  private sent = $state<string>();
  private saving: Promise<void> | undefined;
  /** The last save, until the server's text has shown whether it met another's. */
  private unchecked: { base: string; text: string } | undefined;
  /** A text that is to be saved even though it would be held. */
  private allowed = $state<string>();
  private edition = '';
  private fetches = 0;
  private readers = 0;
  private composing = false;
  private apart = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private changedAt: number | undefined;
  private readonly key: string;

  constructor(
    private readonly table: Table,
    readonly pageId: string,
  ) {
    this.key = draftPrefix(table) + pageId;
    const draft = table.seated ? recallDraft(this.key, NO_DRAFT) : NO_DRAFT;
    if (draft === NO_DRAFT) return;
    [this.text, this.base, this.pictures, this.loaded] = [draft.text, draft.base, draft.pictures, true];
    if (draft.isSent) this.sent = draft.sent;
    this.saving = this.resume();
  }

  get isUnsaved(): boolean {
    return this.sent !== undefined || tidyPageText(this.text) !== this.base;
  }

  /** A secret that is half typed pairs with the next one's opening mark, and saving it would uncover that one. */
  get isHeld(): boolean {
    return endsInSecret(this.text) && !endsInSecret(this.base) && this.text !== this.allowed;
  }

  /** For a screen that shows the page. It returns what to call on leaving. */
  watch(): () => void {
    this.readers++;
    // The links that a player may follow change without a new edition.
    this.edition = '';
    return () => {
      this.readers--;
      queueMicrotask(() => {
        void this.save();
        if (this.isHeld && this.readers === 0)
          this.table.ui.problem =
            'That page is not saved until its secret passage is closed. Your changes are kept in this browser.';
      });
    };
  }

  edit(text: string): void {
    this.text = text;
    this.keep();
    this.changedAt ??= Date.now();
    clearTimeout(this.timer);
    const wait = Math.min(SAVE_AFTER.pause, this.changedAt + SAVE_AFTER.atMost - Date.now());
    this.timer = setTimeout(() => void this.save(), wait);
  }

  /** While an input method composes a word, changing the text would break it off. */
  compose(composing: boolean): void {
    this.composing = composing;
    if (!composing) void this.refresh();
  }

  /** Settles once all that has been typed is saved or refused. */
  save(): Promise<void> {
    clearTimeout(this.timer);
    this.changedAt = undefined;
    if (!this.saving && this.isUnsaved && !this.isHeld) this.saving = this.sendAll();
    else if (!this.saving) this.keep();
    return this.saving ?? Promise.resolve();
  }

  saveAnyway(): Promise<void> {
    this.allowed = this.text;
    return this.save();
  }

  async bringBack(text: string): Promise<void> {
    await this.save();
    this.apart = text !== this.base;
    this.edit(text);
    await this.saveAnyway();
  }

  discard(): void {
    [this.text, this.problem, this.pictures] = [this.base, '', []];
    this.keep();
    void this.refresh();
  }

  /** Fetches the page, unless it is known to be at that edition. */
  async refresh(edition?: string): Promise<void> {
    if (this.saving || (edition === this.edition && !this.missing)) return;
    const turn = ++this.fetches;
    const { value, refusal } = await api.page(this.table.credentials, this.pageId, '', asWhom(this.table));
    if (turn !== this.fetches || this.composing) return;
    this.missing = refusal?.message ?? '';
    if (value) this.take(value.text, value.edition);
    else if (refusal.code === 'rate-limited' || refusal.code === 'unavailable')
      setTimeout(() => void (this.readers > 0 && turn === this.fetches && this.refresh()), RETRY_AFTER);
  }

  private take(theirs: string, edition: string): void {
    const { base, text, unchecked } = this;
    // A player's own secret passage is cut from what comes back, which is no collision.
    if (unchecked && theirs !== unchecked.text && (this.table.isGm || secretsOf(unchecked.text).length === 0))
      this.collided ||= mergeEdits(unchecked.base, theirs, unchecked.text).collided;
    if (theirs !== base) {
      let merged = mergeEdits(base, theirs, text);
      // White space at the end is not saved, so it is no reason to keep a line twice.
      if (merged.collided) merged = mergeEdits(base, theirs, tidyPageText(text));
      this.text = merged.text;
      this.collided ||= merged.collided;
    }
    [this.base, this.edition, this.unchecked, this.loaded] = [theirs, edition, undefined, true];
    this.keep();
  }

  private async sendAll(): Promise<void> {
    this.fetches++;
    do {
      const { pageId, base, pictures, apart } = this;
      const text = tidyPageText(this.text);
      [this.sent, this.apart] = [text, false];
      this.keep();
      const edit = editToSend(base, text);
      const { refusal } = await this.table.send({ type: 'page.write', pageId, pictures, apart, ...edit });
      [this.sent, this.problem] = [undefined, refusal?.message ?? ''];
      if (!refusal) {
        this.unchecked = { base: this.unchecked?.base ?? base, text };
        this.base = text;
        this.pictures = this.pictures.filter((one) => !pictures.includes(one));
      } else if (this.readers === 0)
        this.table.ui.problem = `${refusal.message} Your changes are kept in this browser.`;
      this.keep();
      // Someone who is still typing has a later save coming.
    } while (!this.problem && this.changedAt === undefined && this.isUnsaved && !this.isHeld);
    this.saving = undefined;
    void this.refresh();
  }

  /** After a reload the outbox may still hold a save, and only the page can tell how that was answered. */
  private async resume(): Promise<void> {
    const { client, credentials } = this.table;
    await new Promise<void>((resolve) => {
      const stop = client.on('change', check);
      function check(): void {
        if (client.status !== 'live' || client.unanswered().some(({ type }) => type === 'page.write')) return;
        stop();
        resolve();
      }
      check();
    });
    if (this.sent !== undefined) {
      const { value } = await api.page(credentials, this.pageId);
      // The save was refused if the page is as it was, or lacks what the save would cleanly add.
      const merged = value && mergeEdits(this.base, value.text, this.sent);
      const wasRefused =
        merged && (value.text === this.base || (!merged.collided && merged.text.length > value.text.length));
      if (!wasRefused) [this.unchecked, this.base] = [{ base: this.base, text: this.sent }, this.sent];
      this.sent = undefined;
    }
    this.saving = undefined;
    await (this.isUnsaved && !this.isHeld ? this.save() : this.refresh());
  }

  private keep(): void {
    if (!this.table.seated) return;
    const { text, base, sent, pictures } = this;
    if (!this.isUnsaved) forgetDraft(this.key);
    else
      rememberDraft(this.key, NO_DRAFT, {
        text,
        base,
        sent: sent ?? '',
        isSent: sent !== undefined,
        pictures,
      });
  }
}

/** A copy outlives its screen, so that a save goes on after the journal is closed. */
const copies = new WeakMap<Table, Record<string, PageCopy | undefined>>();

function draftPrefix({ credentials, you }: Table): string {
  return `${credentials.tableId}:${you.seatId ?? ''}:page:`;
}

export function copyOf(table: Table, pageId: string): PageCopy {
  const known = copies.get(table) ?? {};
  copies.set(table, known);
  return (known[pageId] ??= new PageCopy(table, pageId));
}

/** Saves what was typed just before the tab was last closed, in whichever page. */
export function resumeDrafts(table: Table): void {
  const prefix = `draft:${draftPrefix(table)}`;
  if (table.seated) for (const name of namesStarting(prefix)) copyOf(table, name.slice(prefix.length));
}

/** For a component: a page's copy, kept up to date for as long as the component is shown. */
export function followPage(table: Table, pageId: string): PageCopy {
  const copy = copyOf(table, pageId);
  const edition = $derived(table.find('page', pageId)?.edition);
  const targets = useTargets(table);
  let lastTitles = '';
  $effect(() => copy.watch());
  $effect(() => {
    // A player is sent only the words of a link until they may follow it, and that makes no new edition.
    const [wanted, titles] = [edition, table.isGm ? '' : targets.titles];
    if (table.status !== 'live') return;
    untrack(() => void copy.refresh(titles === lastTitles ? wanted : undefined));
    lastTitles = titles;
  });
  return copy;
}
