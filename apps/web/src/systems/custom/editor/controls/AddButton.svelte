<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';

  const { what, full = false, onclick }: { what: string; full?: boolean; onclick: () => unknown } = $props();
</script>

<button type="button" aria-label="Add: {what}" disabled={full} {onclick}><Plus size={16} />{what}</button>
