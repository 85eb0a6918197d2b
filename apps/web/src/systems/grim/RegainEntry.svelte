<script lang="ts">
  import type { EntryOf } from '@offcuff/rules';
  import type { regainEntry } from '@offcuff/rules/grim/regain';
  import Working from '../../features/dice/Working.svelte';
  import RollFrame from '../../features/log/RollFrame.svelte';

  const { entry }: { entry: EntryOf<typeof regainEntry> } = $props();
</script>

<RollFrame {entry} name={entry.title}>
  {#each entry.gains as { who, faces, text }, index (index)}
    <div class="row">
      <p class="small grow"><strong>{who.name}:</strong> {text}</p>
      <Working working={[{ sides: 6, faces }]} />
    </div>
  {/each}
</RollFrame>
