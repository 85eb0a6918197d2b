<script lang="ts">
  import { provenDraws, type EntryHeader } from '@offcuff/rules';
  import { useTable } from '../../../state/context';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { explain } from './explanation';
  import { labelOf } from './label';

  const { entry, onclose }: DialogProps & { entry: EntryHeader } = $props();
  const table = useTable();
  const check = $derived(table.check(entry));
  const seat = $derived(table.find('seat', check?.verdict === 'checked' ? check.seatId : null));
  const [gist, ...rest] = $derived(
    check ? explain(check, seat?.name ?? 'A former player', seat?.id === table.you.seatId) : [],
  );
</script>

{#if check}
  <Dialog title={labelOf(check)} {onclose}>
    <p class={{ good: check.verdict === 'checked', bad: check.verdict === 'mismatch' }}>
      <strong>{gist}</strong>
    </p>
    {#each rest as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    {#if check.verdict === 'checked'}
      <p class="small muted">
        A server can still refuse a roll, and nothing restrains someone who controls both the server and the
        rolling browser.
      </p>
    {/if}
    {#if entry.proof}
      <details>
        <summary>The proof</summary>
        <dl class="small">
          <dt>The server’s secret</dt>
          <dd><code>{entry.proof.secret}</code></dd>
          <dt>The browser’s random number</dt>
          <dd><code>{entry.proof.nonce}</code></dd>
          <dt>Dice drawn{entry.proof.from ? `, after ${entry.proof.from} for earlier cards` : ''}</dt>
          <dd>
            {provenDraws(entry)
              .map(([sides, face]) => `${face} on a d${sides}`)
              .join(', ')}
          </dd>
        </dl>
      </details>
    {/if}
  </Dialog>
{/if}

<style>
  dt {
    margin-top: var(--space-2);
    color: var(--muted);
  }
</style>
