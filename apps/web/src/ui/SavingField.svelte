<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { onDestroy, type Snippet } from 'svelte';
  import { linkCompletion } from '../features/links/completion';
  import { useTable } from '../state/context';
  import Problem from './Problem.svelte';

  interface Props {
    label: string;
    /** Show the label above the field. */
    titled?: boolean;
    value: string;
    placeholder?: string;
    rows?: number;
    /** A field of one line grows to show all of a long name. */
    wraps?: boolean;
    /** Its text is shown with links, so it offers names after `[[`. */
    links?: boolean;
    /** Shown under the field, for its text as it is typed. */
    remark?: Snippet<[string]>;
    /** `from` is the text that the edit started from. */
    save: (text: string, from: string) => Promise<Sent>;
  }

  const PAUSE = 1_200;
  const {
    label,
    titled = true,
    value,
    placeholder,
    rows,
    wraps = false,
    links = false,
    remark,
    save,
  }: Props = $props();
  const table = useTable();
  const completesLinks = linkCompletion();
  /** This is the text being typed. While it is set, nobody else's edit can replace it. */
  let typed = $state<string>();
  let base = '';
  let focused = false;
  let closed = false;
  let unsaved = false;
  let problem = $state('');
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function flush(): Promise<void> {
    clearTimeout(timer);
    const [text, from] = [typed, base];
    const saving = unsaved && text !== undefined ? save((base = text), from) : undefined;
    unsaved = false;
    if (!focused) typed = undefined;
    if (!saving) return;

    problem = (await saving).refusal?.message ?? '';
    if (!problem) {
      if (!focused) typed = undefined;
    } else if (closed) table.ui.problem = problem;
    // The table goes back, but the words stay in the field, to be put right.
    else [typed, base, unsaved] = [typed ?? base, from, true];
  }

  const attributes = $derived({
    placeholder,
    value: typed ?? value,
    onfocus: () => {
      focused = true;
      if (typed === undefined) typed = base = value;
    },
    onblur: () => {
      focused = false;
      void flush();
    },
    oninput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      typed = rows ? currentTarget.value : currentTarget.value.replace(/[\r\n]+/g, ' ');
      unsaved = true;
      clearTimeout(timer);
      // A name is saved when it is finished; a note also while it is being written.
      if (rows) timer = setTimeout(() => void flush(), PAUSE);
    },
  });

  function finishOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    void flush();
  }

  onDestroy(() => {
    closed = true;
    void flush();
  });
</script>

<svelte:window onpagehide={flush} />

<div class="field grow">
  <label class="field">
    <span class={{ unseen: !titled }}>{label}</span>
    {#if rows}
      <textarea {rows} {...attributes} {@attach links && completesLinks}></textarea>
    {:else if wraps}
      <span class="wraps" data-text="{attributes.value} ">
        <textarea
          rows="1"
          enterkeyhint="done"
          {...attributes}
          onkeydown={finishOnEnter}
          {@attach links && completesLinks}></textarea>
      </span>
    {:else}
      <input {...attributes} onchange={flush} />
    {/if}
  </label>
  {@render remark?.(attributes.value)}
  <Problem text={problem} />
</div>

<style>
  :global(.stack) > div {
    flex: none;
  }

  .wraps {
    position: relative;
  }

  /* An unseen copy of the text gives the field its height. */
  .wraps::after {
    display: block;
    min-height: var(--target);
    border: 1px solid;
    font-size: 1rem;
    font-weight: 400;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    visibility: hidden;
    content: attr(data-text);
  }

  .wraps textarea {
    position: absolute;
    inset: 0;
    height: 100%;
    overflow: hidden;
    resize: none;
  }

  .wraps::after,
  .wraps textarea {
    padding: calc((var(--target) - 1.42rem) / 2 - 1px) var(--space-3);
  }
</style>
