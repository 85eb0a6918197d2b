<script lang="ts">
  import { PendingValue } from './action.svelte';

  interface Props {
    id?: string;
    checked: boolean;
    onchange: (checked: boolean) => unknown;
  }

  const { id, checked, onchange }: Props = $props();
  const pending = new PendingValue<boolean>();
</script>

<input
  {id}
  type="checkbox"
  bind:checked={() => pending.or(checked), (next) => void pending.change(next, onchange)}
/>
