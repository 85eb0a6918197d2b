<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Attempt } from '@offcuff/rules';
  import { folded } from '@offcuff/table';
  import { download } from '../../browser/files';
  import { api } from '../../browser/server';
  import { forgetToken } from '../seats/saved-seats';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import { Action } from '../../ui/action.svelte';
  import { autofocus } from '../../ui/focus';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';

  const { onclose }: DialogProps = $props();
  const table = useTable();
  const { credentials } = table;
  const { name, founderId } = $derived(table.record);
  const exporting = new Action();
  const deleting = new Action();
  let saved = $state<File>();
  let confirming = $state(false);
  let typed = $state('');

  async function save(): Promise<void> {
    saved = await exporting.run(() => download(credentials, 'export'));
  }

  /** Names are compared without case, accents or curly apostrophes, which a keyboard may not have. */
  function plain(text: string): string {
    return folded(text).replace(/\s+/g, ' ').trim();
  }

  async function deleteIfNamed(): Promise<Attempt<unknown>> {
    if (plain(typed) === plain(name)) return api.deleteTable(credentials);
    return {
      refusal: { code: 'invalid', message: `That is not this table’s name. Type “${name}” to delete it.` },
    };
  }

  async function remove(): Promise<void> {
    if (await deleting.run(deleteIfNamed)) forgetToken(credentials.token);
  }
</script>

{#snippet exportButton(label: string)}
  <button
    type="button"
    class={{ primary: !confirming }}
    aria-disabled={exporting.busy}
    onclick={() => exporting.busy || save()}
  >
    <Download size={17} />
    {label}
  </button>
{/snippet}

<Dialog title="Export or delete the table" {onclose}>
  <section class="stack" aria-label="Export">
    <p>
      One zip holds the sheets, scenes, maps and log. Keep it, or import it on any Offcuff’s home page. It has
      your secrets as GM, but no links and none of the whispers between others.
    </p>
    <div class="wrap">
      {@render exportButton('Export the table')}
      <p class="small" role="status">
        {#if exporting.busy}
          Packing… <progress aria-label="Packing"></progress>
        {:else if saved}
          Saved as {saved.name}
        {/if}
      </p>
      <Problem text={exporting.problem} />
    </div>
  </section>

  <section class="card stack" aria-label="Delete">
    {#if founderId !== table.you.seatId}
      <p class="small muted">
        Only {table.find('seat', founderId)?.name}, who opened the table, can delete it.
      </p>
    {:else if confirming}
      <Form onsubmit={remove}>
        <p>
          Everyone is sent away, and the sheets, maps and log go for good. <strong>
            This cannot be undone.
          </strong>
        </p>
        {#if !saved}<div class="wrap">{@render exportButton('Export it first')}</div>{/if}
        <label class="field">
          Type “{name}” to confirm
          <input bind:value={typed} autocomplete="off" {@attach autofocus} />
        </label>
        <Problem text={deleting.problem} />
        <div class="wrap">
          <button class="danger" disabled={deleting.busy || exporting.busy}>Delete it for good</button>
          <button type="button" class="quiet" onclick={() => (confirming = false)}>Keep it</button>
        </div>
      </Form>
    {:else}
      <div class="wrap">
        <p class="small muted grow">Finished with it? Deleting removes it for everyone.</p>
        <button class="danger" onclick={() => (confirming = true)}>Delete the table…</button>
      </div>
    {/if}
  </section>
</Dialog>
