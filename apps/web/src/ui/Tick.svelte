<script lang="ts">
  import { Asked } from './action.svelte';

  interface Props {
    id?: string;
    checked: boolean;
    onchange: (checked: boolean) => unknown;
  }

  const { id, checked, onchange }: Props = $props();
  const asked = new Asked<boolean>();
</script>

<input
  {id}
  type="checkbox"
  bind:checked={() => asked.or(checked), (next) => void asked.change(next, onchange)}
/>
