<script lang="ts">
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import X from '@lucide/svelte/icons/x';
  import { useTable } from '../../state/context';
  import { Action } from '../../ui/action.svelte';
  import { autofocus } from '../../ui/focus';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';

  interface Props {
    formula: string;
    roll: (formula: string, name: string) => unknown;
  }

  const { formula, roll }: Props = $props();
  const table = useTable();
  const rolls = $derived(table.all('saved-rolls')[0]?.rolls ?? []);
  let naming = $state(false);
  /** Deleting is a mode, so that a thumb that misses a chip deletes nothing. */
  let deleting = $state(false);
  let name = $state('');
  const action = new Action(() => [name, formula, naming]);
  const replaced = $derived(rolls.find((saved) => saved.name === name.trim()));

  async function save(): Promise<void> {
    if (!(await action.run(() => table.send({ type: 'savedRoll.save', name, formula })))) return;
    naming = false;
    name = '';
  }

  async function remove(name: string): Promise<void> {
    await action.run(() => table.send({ type: 'savedRoll.delete', name }));
    if (rolls.length === 0) deleting = false;
  }
</script>

{#if rolls.length > 0 || formula}
  <div class="chips wrap tight" role="group" aria-label="Saved rolls">
    {#each rolls as saved (saved.name)}
      <button
        class={['chip', { danger: deleting }]}
        aria-label="{deleting ? 'Delete' : 'Roll'} {saved.name}, {saved.formula}"
        onclick={() => (deleting ? remove(saved.name) : roll(saved.formula, saved.name))}
      >
        <span class="clip">{saved.name} <span class="small muted">{saved.formula}</span></span>
        {#if deleting}<X size={16} />{/if}
      </button>
    {/each}
    {#if formula && !naming}
      <button class="quiet" onclick={() => (naming = true)}><BookmarkPlus size={16} /> Save this roll</button>
    {/if}
    {#if rolls.length > 0}
      <button class="quiet" onclick={() => (deleting = !deleting)}>{deleting ? 'Done' : 'Delete…'}</button>
    {/if}
  </div>
{/if}
{#if formula && naming}
  <Form class="row" onsubmit={save}>
    <input
      aria-label="Name for {formula}"
      placeholder="Name for {formula}"
      bind:value={name}
      {@attach autofocus}
    />
    <button>{replaced ? 'Replace' : 'Save'}</button>
    <button type="button" class="quiet" onclick={() => (naming = false)}>Cancel</button>
  </Form>
  {#if replaced}<p class="small mixed" role="status">
      {replaced.name} is already saved as {replaced.formula}. Replace it, or choose another name.
    </p>{/if}
{/if}
<Problem text={action.problem} />

<style>
  .chips {
    max-height: calc(3.5 * var(--target));
    overflow-y: auto;
  }

  .chips button {
    outline-offset: -2px;
  }
</style>
