<script lang="ts">
  import type { GrimRoll } from '@offcuff/rules/grim/outcome';
  import Push from './Push.svelte';

  const { entry }: { entry: { roll: GrimRoll } } = $props();
</script>

<Push characterId={entry.roll.own.who.characterId} rollId={entry.roll.id} />
