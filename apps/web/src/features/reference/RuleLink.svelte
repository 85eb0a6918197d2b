<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import { getAllContexts, mount, onDestroy, unmount } from 'svelte';
  import { useTable } from '../../state/context';

  const { rule, label }: { rule: string; label: string } = $props();
  const { ui } = useTable();
  const context = getAllContexts();
  let dialog: Record<string, unknown> | undefined;

  function close(): void {
    if (dialog) void unmount(dialog);
    dialog = undefined;
  }

  async function open(): Promise<void> {
    try {
      const { default: RulesDialog } = await import('./RulesDialog.svelte');
      // The dialog is mounted elsewhere. Here, its keys and buttons would operate the form or label around this link.
      dialog ??= mount(RulesDialog, { target: document.body, context, props: { rule, onclose: close } });
    } catch {
      ui.problem = 'The rules could not be loaded. Check your connection, then reload the page.';
    }
  }

  onDestroy(close);
</script>

<button type="button" class="quiet" aria-label="Rules: {label}" title="Rules: {label}" onclick={open}>
  <CircleQuestionMark size={16} />
</button>

<style>
  /* A full-sized target that takes up little more room than its icon. */
  button {
    margin: calc((1.5rem - var(--target)) / 2);
    padding: 0;
    border-radius: 50%;
    vertical-align: middle;
  }
</style>
