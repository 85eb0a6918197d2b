<script lang="ts">
  import page from '../../../../../../docs/your-own-game.md?raw';
  import Dialog from '../../../ui/Dialog.svelte';
  import Markdown from '../../../ui/Markdown.svelte';

  const { onclose }: { onclose: () => void } = $props();
  // The dialog has the title, the page's other docs are not served, and its line breaks are only for reading it raw.
  const text = page
    .replace(/^# .*/, '')
    .replace(/\[([^\]]+)\]\((?!https?:)[^)]*\)/g, '$1')
    .replace(/```[^]*?```|(?<=[^\s|])\r?\n[ >]*(?=[^\s\d|>-])/g, (found) =>
      found.startsWith('`') ? found : ' ',
    );
</script>

<Dialog title="Your own game" wide {onclose}><Markdown {text} /></Dialog>
