<script lang="ts">
  import type { Path } from '@offcuff/rules/custom/faults';
  import Tick from '../../../../ui/Tick.svelte';
  import { withPart, type GameDraft } from '../draft';
  import { useEditing } from '../editing.svelte';

  interface Props {
    path: Path;
    label: string;
    /** What the game holds while it is ticked. Otherwise that part is left out. */
    ticked?: string | true;
    /** For a change that others follow from. */
    edit?: (draft: GameDraft, on: boolean) => GameDraft;
  }

  const { path, label, ticked = true, edit }: Props = $props();
  const editing = useEditing();
</script>

<label class="check">
  <Tick
    checked={editing.at(path) === ticked}
    onchange={(on: boolean) =>
      editing.change((draft) => edit?.(draft, on) ?? withPart(draft, path, on ? ticked : undefined))}
  />
  {label}
</label>
