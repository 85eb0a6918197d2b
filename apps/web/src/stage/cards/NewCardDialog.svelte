<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import type { Card } from '@offcuff/table';
  import { IMAGE_TYPES, uploadImage } from '../../images/upload';
  import { useTable } from '../../table/context';
  import type { DialogProps } from '../../table/desk.svelte';
  import Choices from '../../ui/Choices.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import FormDialog from '../../ui/FormDialog.svelte';
  import CardDetails from './CardDetails.svelte';
  import type { Details } from './details';

  const { sceneId, onclose }: DialogProps & { sceneId: string } = $props();
  const table = useTable();
  let kind = $state<Card['kind']>('note');
  let title = $state('');
  let text = $state('');
  let file = $state.raw<File>();
  let progress = $state<number>();
  let details = $state.raw<Details>({ hidden: false, seatIds: null, clock: null, trait: null });

  function reshape(chosen: typeof kind): void {
    kind = chosen;
    details =
      kind === 'clock'
        ? { ...details, clock: { segments: 4, filled: 0 }, trait: null }
        : { ...details, clock: null };
  }

  async function send(): Promise<Sent> {
    const sent = file && (await uploadImage(table.credentials, 'picture', file, (part) => (progress = part)));
    progress = undefined;
    if (sent?.refusal) return sent;
    const { clock, ...rest } = details;
    const picture = sent?.value.imageId ?? null;
    return table.send({
      type: 'card.add',
      sceneId,
      kind,
      title,
      text,
      picture,
      ...rest,
      ...(clock && { clock }),
    });
  }
</script>

<FormDialog title="Add a card" verb="Add the {kind}" {send} {onclose}>
  <Choices
    label="Kind"
    choices={[
      ['note', 'Note'],
      ['handout', 'Handout'],
      ['clock', 'Clock'],
    ]}
    value={kind}
    onchange={reshape}
  />
  <label class="field">Title <input data-first bind:value={title} /></label>
  <label class="field">
    Text (optional)
    <textarea rows={kind === 'handout' ? 7 : 2} placeholder="Markdown works here." bind:value={text}
    ></textarea>
  </label>
  {#if kind === 'handout' || file}
    <div class="wrap">
      <FileButton accept={IMAGE_TYPES} onfile={(chosen: File) => (file = chosen)}>
        {file ? 'Change picture' : 'Add a picture'}
      </FileButton>
      {#if file}
        <span class="small muted grow clip">{file.name}</span>
        <button type="button" class="quiet" onclick={() => (file = undefined)}>Remove</button>
      {/if}
      {#if progress !== undefined}<progress aria-label="Uploading the picture" value={progress}
        ></progress>{/if}
    </div>
  {/if}
  <CardDetails {details} onchange={(change: Partial<Details>) => (details = { ...details, ...change })} />
</FormDialog>
