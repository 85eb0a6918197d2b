<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import type { Attempt } from '@offcuff/rules';
  import type { Card } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { Uploader } from '../../../browser/uploader.svelte';
  import { IMAGE_TYPES } from '../../images/images.svelte';
  import { linkCompletion } from '../../links/completion';
  import { useTable } from '../../../state/context';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import { Action } from '../../../ui/action.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import FileButton from '../../../ui/FileButton.svelte';
  import FormDialog from '../../../ui/FormDialog.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import StartAfresh from '../../../ui/StartAfresh.svelte';
  import Uploading from '../../../ui/Uploading.svelte';
  import NotSecret from '../writing/NotSecret.svelte';
  import CardDetails from './CardDetails.svelte';
  import { readTrait, type Details } from './details';

  interface NewCard extends Details, Pick<Card, 'kind' | 'title' | 'text'> {
    picture: { imageId: string; name: string } | null;
  }

  const { sceneId, onclose }: DialogProps & { sceneId: string } = $props();
  const table = useTable();
  const completesLinks = linkCompletion();
  /** The draft holds both a clock and a trait, so that trying another kind of card loses neither. */
  const draft = new Draft<NewCard>(`card:${untrack(() => sceneId)}`, {
    kind: 'note',
    title: '',
    text: '',
    picture: null,
    hidden: false,
    seatIds: null,
    clock: { segments: 4, filled: 0 },
    trait: null,
  });
  const { kind, picture } = $derived(draft.value);
  /** Only the details that are on screen for this kind of card are sent. */
  const details = $derived.by((): Details => {
    const { hidden, seatIds, clock, trait } = draft.value;
    return {
      hidden: table.isGm && hidden,
      seatIds:
        table.isGm && seatIds ? seatIds.filter((id) => table.find('seat', id)?.role === 'player') : null,
      clock: kind === 'clock' ? clock : null,
      trait: kind === 'clock' ? null : trait,
    };
  });
  const upload = new Action();
  let uploading: Promise<Attempt<unknown>> | undefined;
  const uploader = new Uploader();

  // A reload may have come before the trait was finished.
  if (draft.value.trait) draft.value.trait = readTrait(draft.value.trait.name, draft.value.trait);

  function typeTrait(name: string): void {
    draft.value.trait = name ? { name, rating: draft.value.trait?.rating ?? 2 } : null;
  }

  /** Uploaded at once, because a draft can keep a picture's id but not its file. */
  async function attach(file: File): Promise<Attempt<unknown>> {
    const sent = await uploader.send({ kind: 'picture', token: table.credentials.token }, file);
    if (sent.value) draft.value.picture = { imageId: sent.value.imageId, name: file.name };
    uploading = undefined;
    return sent;
  }

  async function send(): Promise<Sent> {
    const refusal = (await uploading)?.refusal;
    if (refusal) return { refusal };
    const { title, text } = draft.value;
    const { clock, ...rest } = details;
    return draft.send(() =>
      table.send({
        type: 'card.add',
        sceneId,
        kind,
        title,
        text,
        picture: picture?.imageId ?? null,
        ...rest,
        ...(clock && { clock }),
      }),
    );
  }
</script>

<FormDialog title="Add a card" verb="Add the {kind}" {send} {onclose}>
  <StartAfresh {draft} />
  <Choices
    label="Kind"
    choices={[
      ['note', 'Note'],
      ['handout', 'Handout'],
      ['clock', 'Clock'],
    ]}
    bind:value={draft.value.kind}
  />
  <label class="field">Title <input data-first bind:value={draft.value.title} /></label>
  <label class="field">
    Text (optional)
    <textarea
      rows={kind === 'handout' ? 7 : 2}
      placeholder="Markdown works here."
      bind:value={draft.value.text}
      {@attach completesLinks}></textarea>
  </label>
  <NotSecret text={draft.value.text} />
  {#if kind === 'handout' || picture || upload.busy}
    <div class="wrap">
      <FileButton
        accept={IMAGE_TYPES}
        busy={upload.busy}
        onfile={(file: File) => upload.run(() => (uploading = attach(file)))}
      >
        {picture ? 'Change picture' : 'Add a picture'}
      </FileButton>
      {#if picture}
        <span class="small muted grow clip">{picture.name}</span>
        <button type="button" class="quiet" onclick={() => (draft.value.picture = null)}>Remove</button>
      {/if}
      <Uploading {uploader} what="picture" />
    </div>
    <Problem text={upload.problem} />
  {/if}
  <CardDetails
    {details}
    onchange={(change: Partial<Details>) => Object.assign(draft.value, change)}
    ontype={typeTrait}
  />
</FormDialog>
