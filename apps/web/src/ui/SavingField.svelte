<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { onDestroy } from 'svelte';
  import { useTable } from '../state/context';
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
  const table = useTable();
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
      typed = currentTarget.value;
      unsaved = true;
      clearTimeout(timer);
      // A name is saved when it is finished; a note also while it is being written.
      if (rows) timer = setTimeout(() => void flush(), PAUSE);
    },
  });

  onDestroy(() => {
    closed = true;
    void flush();
  });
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
