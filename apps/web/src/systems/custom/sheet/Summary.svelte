<script lang="ts">
  import type { CustomCharacter } from '@offcuff/rules/custom/game';
  import { useCustom } from '../table';
  import Fields from './Fields.svelte';

  const { character }: { character: CustomCharacter } = $props();
  const table = useCustom();
</script>

{#if table.options.fields.length > 0}
  <Fields definition={table.options} values={character.values} side={character.side} />
{/if}
