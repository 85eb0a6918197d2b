<script lang="ts">
  import { useTable } from '../../../state/context';
  import FormDialog from '../../../ui/FormDialog.svelte';

  const { sceneId, onclose }: { sceneId: string; onclose: () => void } = $props();
  const table = useTable();
</script>

<FormDialog
  title="Forget what was explored?"
  verb="Forget it"
  send={() => table.send({ type: 'map.forget', sceneId })}
  {onclose}
>
  <p>
    The players keep only what their tokens see now, and the rest of this map goes blank for them. This cannot
    be undone.
  </p>
</FormDialog>
