<script lang="ts">
  import { listed, type EntryHeader } from '@offcuff/rules';

  const { entry }: { entry: EntryHeader } = $props();
</script>

{#if entry.privacy}<span class="tag">{entry.privacy === 'blind' ? 'Blind' : 'Hidden'}</span>{/if}
{#if entry.seenBy}<span class="small muted">
    {entry.seenBy.length > 0 ? `Seen by ${listed(['the GM', ...entry.seenBy])}` : 'GM only'}
  </span>{/if}
{#if entry.revealed}<span class="tag">Revealed</span>{/if}
