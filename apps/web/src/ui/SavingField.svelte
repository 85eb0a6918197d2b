<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { onDestroy } from 'svelte';
  import Problem from './Problem.svelte';

  interface Props {
    label: string;
    /** Show the label above the field. */
    titled?: boolean;
    value: string;
    placeholder?: string;
    rows?: number;
    /** `from` is the text that the edit started from. */
    save: (text: string, from: string) => Promise<Sent>;
  }

  const PAUSE = 1_200;
  const { label, titled = true, value, placeholder, rows, save }: Props = $props();
  /** This is the text being typed. While it is set, nobody else's edit can replace it. */
  let typed = $state<string>();
  let base = '';
  let focused = false;
  let unsaved = false;
  let problem = $state('');
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function flush(): Promise<void> {
    clearTimeout(timer);
    const text = typed;
    if (unsaved && text !== undefined) {
      unsaved = false;
      const from = base;
      base = text;
      problem = (await save(text, from)).refusal?.message ?? '';
      if (problem) [base, unsaved] = [from, true];
    }
    if (!focused && !problem && typed === text) typed = undefined;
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
      typed = currentTarget.value;
      unsaved = true;
      clearTimeout(timer);
      // A name is saved when it is finished; a note also while it is being written.
      if (rows) timer = setTimeout(() => void flush(), PAUSE);
    },
  });

  onDestroy(() => void flush());
</script>

<svelte:window onpagehide={flush} />

<div class="field grow">
  <label class="field">
    <span class={{ unseen: !titled }}>{label}</span>
    {#if rows}<textarea {rows} {...attributes}></textarea>{:else}<input
        {...attributes}
        onchange={flush}
      />{/if}
  </label>
  <Problem text={problem} />
</div>

<style>
  :global(.stack) > div {
    flex: none;
  }
</style>
