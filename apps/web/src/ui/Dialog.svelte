<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { openDialogs } from './open-dialogs';

  interface Props {
    title: string;
    wide?: boolean;
    /** It fills the window, for something that is worked in at length. */
    full?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, wide = false, full = false, onclose, children }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    const neighbours = opener?.parentElement;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('[data-first]') ?? dialog).focus();
    openDialogs.add(dialog);
    return () => {
      openDialogs.delete(dialog);
      if (opener instanceof HTMLElement)
        queueMicrotask(() => {
          // A button may be gone once its work is done, such as the one that starts a fight.
          (opener.isConnected ? opener : neighbours?.querySelector('button'))?.focus({ preventScroll: true });
        });
    };
  }
</script>

<dialog class={{ wide, full }} aria-labelledby={id} tabindex="-1" {onclose} {@attach open}>
  <div class="heading row">
    <h2 {id} class={['grow', { long: title.length > 40 }]}>{title}</h2>
    <button class="quiet" aria-label="Close" onclick={onclose}><X size={20} /></button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <div class="body stack" tabindex="0">{@render children()}</div>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    width: min(34rem, 100%);
    max-width: 100%;
    max-height: 90dvh;
    margin: 5dvh auto auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    outline: none;
    background: var(--panel);
    color: inherit;
    box-shadow: var(--shadow);
  }

  dialog.wide {
    width: min(50rem, 100%);
  }

  dialog.full {
    width: min(70rem, 100%);
    height: 100dvh;
  }

  .full .body {
    flex: 1;
    gap: var(--space-3);
    padding-block: var(--space-1) var(--space-3);
  }

  dialog::backdrop {
    background: var(--scrim);
  }

  .heading {
    padding: var(--space-3) var(--space-3) var(--space-2) var(--space-5);
  }

  h2 {
    font-size: var(--text-xl);
  }

  h2.long {
    font-size: var(--text-l);
  }

  .body {
    position: relative;
    gap: var(--space-4);
    padding: var(--space-2) var(--space-5) var(--space-5);
    overflow-y: auto;
    outline-offset: -4px;
  }

  @media (width < 600px) {
    dialog {
      max-height: 94dvh;
      margin: auto auto 0;
      border-radius: var(--radius-l) var(--radius-l) 0 0;
    }

    .heading,
    .body {
      padding-inline: var(--space-4);
    }
  }
</style>
