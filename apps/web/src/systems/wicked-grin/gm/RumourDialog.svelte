<script lang="ts">
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import Picks from '../../../ui/Picks.svelte';
  import { useGrin } from '../table';

  const { onclose }: DialogProps = $props();
  const table = useGrin();
  const known = $derived([...new Set(table.playable.map(({ name }) => name))]);
  let picked = $state<string[]>([]);
  const draft = new Draft('rumour', { typed: '' });
  const { typed } = $derived(draft.value);
</script>

<FormDialog
  {draft}
  title="Start a rumour"
  verb="Roll their temperaments"
  {onclose}
  send={() =>
    table.send({
      type: 'wicked-grin.rumour.start',
      names: [...picked, ...typed.split(',').filter((name) => name.trim())],
    })}
>
  <p class="muted">Each gets a secret temperament. Then you invent what would explain it.</p>
  {#if known.length > 0}<Picks label="About" choices={known.map((name) => [name, name])} bind:picked />{/if}
  <label class="field">
    Anyone else, with commas between <input
      bind:value={draft.value.typed}
      placeholder="the miller, the abbess"
    />
  </label>
</FormDialog>
