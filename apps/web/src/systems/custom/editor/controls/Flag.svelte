<script lang="ts">
  import type { Path } from '@offcuff/rules/custom/faults';
  import Tick from '../../../../ui/Tick.svelte';
  import { useEditing } from '../editing.svelte';

  /** `ticked` is what the game holds while it is ticked. Otherwise that part is left out. */
  const { path, label, ticked = true }: { path: Path; label: string; ticked?: string | true } = $props();
  const editing = useEditing();
</script>

<label class="check">
  <Tick
    checked={editing.at(path) === ticked}
    onchange={(on: boolean) => editing.set(path, on ? ticked : undefined)}
  />
  {label}
</label>
