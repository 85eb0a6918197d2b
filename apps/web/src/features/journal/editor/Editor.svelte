<script lang="ts">
  import Bold from '@lucide/svelte/icons/bold';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Heading from '@lucide/svelte/icons/heading';
  import Image from '@lucide/svelte/icons/image';
  import Italic from '@lucide/svelte/icons/italic';
  import Link from '@lucide/svelte/icons/link';
  import List from '@lucide/svelte/icons/list';
  import ListTodo from '@lucide/svelte/icons/list-todo';
  import Grid from '@lucide/svelte/icons/table';
  import { figure } from '@offcuff/rules';
  import { charactersOver, hunksBetween, wordsOf } from '@offcuff/table';
  import { onMount, untrack } from 'svelte';
  import { Uploader } from '../../../browser/uploader.svelte';
  import { useTable } from '../../../state/context';
  import FileButton from '../../../ui/FileButton.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import Uploading from '../../../ui/Uploading.svelte';
  import { IMAGE_TYPES } from '../../images/images.svelte';
  import { linkCompletion } from '../../links/completion';
  import type { PageCopy } from '../page-copy.svelte';
  import {
    block,
    continued,
    madeSecret,
    marked,
    pictureName,
    wrapped,
    type Edit,
    type Typing,
  } from './edits';
  import OpenSecret from './OpenSecret.svelte';

  interface Tool {
    label: string;
    Icon: typeof Bold;
    key?: string;
    edit: (typing: Typing) => Edit;
  }

  const SHORT_PAGE = 1_000;
  const BLANK_TABLE = '| Name | Notes |\n| --- | --- |\n|  |  |';
  const { copy, ondone }: { copy: PageCopy; ondone: () => void } = $props();
  const table = useTable();
  const completesLinks = linkCompletion();
  const uploader = new Uploader();
  const tools: Tool[] = [
    { label: 'Bold', Icon: Bold, key: 'b', edit: (typing) => wrapped(typing, '**') },
    { label: 'Italic', Icon: Italic, key: 'i', edit: (typing) => wrapped(typing, '_') },
    { label: 'Heading', Icon: Heading, edit: (typing) => marked(typing, '## ') },
    { label: 'List', Icon: List, edit: (typing) => marked(typing, '- ') },
    { label: 'Task', Icon: ListTodo, edit: (typing) => marked(typing, '- [ ] ') },
    { label: 'Table', Icon: Grid, edit: (typing) => block(beside(typing), BLANK_TABLE, 'Name') },
    { label: 'Link', Icon: Link, edit: (typing) => wrapped(typing, '[[', ']]') },
    ...(table.isGm ? [{ label: 'Secret passage', Icon: EyeOff, edit: madeSecret }] : []),
  ];
  let field = $state<HTMLTextAreaElement>();
  let problem = $state('');
  let uploads = Promise.resolve();
  /** The passage leaves a player's editor once it is saved, so the notice must outlast it. */
  let wroteSecret = $state(false);
  const excess = $derived(charactersOver(copy.text));

  // Others' changes go in word by word, which leaves the caret and the selection on the words that they were on.
  $effect(() => {
    const { text } = copy;
    if (!field || field.value === text) return;
    const { value, scrollTop } = field;
    const words = wordsOf(value);
    for (const { start, end, items } of hunksBetween(words, wordsOf(text)).reverse()) {
      const from = words.slice(0, start).join('').length;
      field.setRangeText(items.join(''), from, from + words.slice(start, end).join('').length, 'preserve');
    }
    field.scrollTop = scrollTop;
  });

  onMount(() => {
    // A dialog that has just closed gives the focus back to its opener first.
    const timer = setTimeout(() => {
      if (!document.activeElement?.matches('input, textarea')) field?.focus();
    });
    return (): void => {
      clearTimeout(timer);
      copy.compose(false);
    };
  });

  /** The place after the selection, for something that should not replace it. */
  function beside({ value, selectionEnd }: Typing): Typing {
    return { value, selectionStart: selectionEnd, selectionEnd };
  }

  function apply({ start, end, text, select = [text.length, text.length] }: Edit): void {
    if (!field) return;
    field.focus();
    field.setSelectionRange(start, end);
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else keeps the browser's own undo working
    if (!document.execCommand('insertText', false, text)) field.setRangeText(text);
    field.setSelectionRange(start + select[0], start + select[1]);
    copy.edit(field.value);
  }

  function oninput({ currentTarget: { value } }: { currentTarget: HTMLTextAreaElement }): void {
    const marks = (text: string): number => text.split(/%%|<!--|\[!secret/i).length;
    wroteSecret ||= !table.isGm && marks(value) > marks(copy.text);
    copy.edit(value);
  }

  /** A phone's keyboard sends no reliable key for Enter, and an input method's Enter is not a line break. */
  function onbeforeinput(event: InputEvent): void {
    const edit = field && event.inputType === 'insertLineBreak' && !event.isComposing && continued(field);
    if (!edit) return;
    event.preventDefault();
    apply(edit);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!field || event.isComposing || event.defaultPrevented) return;
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey ? event.key : '';
    const tool = tools.find((one) => one.key === key);
    if (tool) apply(tool.edit(field));
    else if (key === 's') void copy.save();
    else if (key === 'Enter' || event.key === 'Escape') ondone();
    else return;
    event.preventDefault();
  }

  async function upload(file: File): Promise<void> {
    const { value, refusal } = await uploader.send({ kind: 'picture', token: table.credentials.token }, file);
    if (!value) {
      problem = `${file.name}: ${refusal.message}`;
      return;
    }
    const taken = [...(table.find('page', copy.pageId)?.pictures ?? []), ...copy.pictures];
    const name = pictureName(
      file.name,
      taken.map((one) => one.name),
    );
    copy.pictures = [...copy.pictures, { name, imageId: value.imageId }];
    // It stays on the caret's line, so that a picture put into a secret passage is secret.
    if (field?.isConnected)
      apply({ start: field.selectionEnd, end: field.selectionEnd, text: `![[${name}]]` });
    else copy.edit(`${copy.text}\n\n![[${name}]]`);
  }

  function addPicture(file: File): void {
    problem = '';
    uploads = uploads.then(() => upload(file));
  }

  function takeFiles(event: Event, data: DataTransfer | null): void {
    if (!data?.files.length) return;
    event.preventDefault();
    for (const file of data.files) addPicture(file);
  }
</script>

<div class="tools" role="group" aria-label="Formatting">
  {#each tools as { label, Icon, edit } (label)}
    <button
      class="quiet"
      aria-label={label}
      title={label}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => field && apply(edit(field))}
    >
      <Icon size={18} />
    </button>
  {/each}
  <FileButton accept={IMAGE_TYPES} multiple onfile={addPicture}>
    <Image size={18} /><span class="unseen">Picture</span>
  </FileButton>
</div>
<textarea
  aria-label="The page’s text"
  placeholder="Write here. Type [[ to link to a page, or 2d6+1 for dice that roll with a tap."
  bind:this={field}
  {oninput}
  {onbeforeinput}
  {onkeydown}
  oncompositionstart={() => copy.compose(true)}
  oncompositionend={() => copy.compose(false)}
  onpaste={(event) => {
    // Text copied from a document often comes with a picture of itself.
    if (!event.clipboardData?.types.includes('text/plain')) takeFiles(event, event.clipboardData);
  }}
  ondragover={(event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }}
  ondrop={(event) => takeFiles(event, event.dataTransfer)}
  {@attach completesLinks}
  {@attach (element: HTMLTextAreaElement) => {
    element.value = untrack(() => copy.text);
    // A short page is mostly added to, and a long one read from its top.
    if (element.value.length > SHORT_PAGE) element.setSelectionRange(0, 0);
  }}></textarea>
<div class="foot stack tight small">
  <Uploading {uploader} what="picture" />
  <Problem text={problem} />
  {#if excess > 0}<Problem text="This is {figure(excess)} characters more than a page can hold." />{/if}
  {#if wroteSecret}
    <p class="mixed" role="status">
      Words between %% marks, or in a secret callout, are for the GM alone. Once saved, even you will not see
      them.
    </p>
  {/if}
  {#if copy.isHeld}<OpenSecret {copy} />{/if}
  <p class="muted">
    {#if !copy.isUnsaved}Saved{:else if copy.problem || copy.isHeld}Not saved{:else if table.status === 'live'}Saving…{:else}
      Kept in this browser until the connection is back
    {/if}
  </p>
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    padding: var(--space-1);
  }

  .tools :global(button) {
    padding: 0;
    border-color: transparent;
    color: var(--muted);
  }

  textarea {
    flex: 1 1 0;
    padding: var(--space-3) var(--space-4);
    border-inline: 0;
    border-radius: 0;
    outline-offset: -2px;
    line-height: 1.55;
    resize: none;
  }

  .foot {
    padding: var(--space-1) var(--space-4);
  }

  /* A narrow phone has room for eight tools in a row. */
  @media (width < 420px) {
    .tools {
      justify-content: space-between;
      padding-inline: 0;
    }

    [aria-label='Italic'] {
      display: none;
    }
  }
</style>
