<script lang="ts">
  import type { GrimRoll } from '@offcuff/rules/grim/outcome';
  import { isInPopup } from '../../../features/log/popup';
  import Push from './Push.svelte';

  const { entry }: { entry: { roll: GrimRoll } } = $props();
  const place = isInPopup() ? 'popup' : 'log';
</script>

<Push characterId={entry.roll.own.who.characterId} rollId={entry.roll.id} {place} />
