<script lang="ts">
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import { Draft } from '../../ui/draft.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import NumberRow from '../../ui/NumberRow.svelte';

  const { onclose }: DialogProps = $props();
  const table = useTable();
  const before = table.find('next-game', 'next-game');

  /** Formats a time for a datetime-local field. */
  function onTheClock(at: number): string {
    return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  }

  const draft = new Draft('next-game', {
    typed: before && before.at > Date.now() ? onTheClock(before.at) : '',
    hours: before?.hours ?? 3,
    place: before?.place ?? '',
  });
  const { typed, hours, place } = $derived(draft.value);

  function callOff(): void {
    void table.act({ type: 'table.schedule', at: null });
    draft.discard();
    onclose();
  }
</script>

<FormDialog
  title="The next game"
  verb="Tell the table"
  {draft}
  send={() => table.send({ type: 'table.schedule', at: new Date(typed).getTime(), hours, place })}
  {onclose}
>
  <label class="field">
    When, in your time zone
    <input
      type="datetime-local"
      required
      min={onTheClock(Date.now())}
      max="2199-12-30T00:00"
      data-first
      bind:value={draft.value.typed}
    />
  </label>
  <NumberRow label="Hours" bind:value={draft.value.hours} min={1} max={24} />
  <label class="field">
    Where (optional) <input bind:value={draft.value.place} placeholder="An address, or a link to the call" />
  </label>
  <p class="small muted">
    Everyone sees it in their own time zone, under the party. Spectators are not told where.
  </p>
  {#if before}<button type="button" class="danger" onclick={callOff}>Call it off</button>{/if}
</FormDialog>
