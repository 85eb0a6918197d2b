<script lang="ts">
  import { LIMITS, type Attempt, type Profile } from '@offcuff/rules';
  import { seatColor } from '../seats/seat-color';
  import { useTable } from '../table/context';
  import { Action } from '../ui/action.svelte';
  import Problem from '../ui/Problem.svelte';
  import Portrait from './Portrait.svelte';
  import { upload } from './upload';

  const { character }: { character: Pick<Profile, 'id' | 'name' | 'portrait' | 'ownerId'> } = $props();
  const table = useTable();
  const action = new Action();
  let input = $state<HTMLInputElement>();
  let chooser = $state<HTMLButtonElement>();
  let progress = $state<number>();
  let hovering = $state(false);

  function set(characterId: string, value: string | null): Promise<Attempt<unknown>> {
    return table.send({ type: 'character.set', characterId, path: ['portrait'], value });
  }

  async function replace(characterId: string, file: File): Promise<Attempt<unknown>> {
    const { megabytes } = LIMITS.portrait;
    if (file.size > megabytes * 1e6) {
      const message = `A portrait can be at most ${megabytes} MB. Choose a smaller file.`;
      return { refusal: { code: 'limit', message } };
    }
    progress = 0;
    const sent = await upload<{ imageId: string }>(
      table.credentials,
      'portraits',
      file,
      (part) => (progress = part),
    );
    progress = undefined;
    return sent.refusal ? sent : set(characterId, sent.value.imageId);
  }

  function take(file: File | undefined): void {
    if (file) void action.run(() => replace(character.id, file));
    // Or choosing the same file again would do nothing.
    if (input) input.value = '';
  }

  function hover(event: DragEvent): void {
    event.preventDefault();
    hovering = true;
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    hovering = false;
    const file = event.dataTransfer?.files[0];
    if (!file) action.problem = 'That is not a file. Save the picture first, then drop it here.';
    take(file);
  }

  function remove(): void {
    // This button is about to go, and would take the focus with it.
    chooser?.focus();
    void action.run(() => set(character.id, null));
  }
</script>

<div
  class={['picker wrap', { hovering }]}
  role="group"
  aria-label="Portrait"
  ondragover={hover}
  ondragleave={() => (hovering = false)}
  ondrop={drop}
>
  <Portrait {character} color={seatColor(table.find('seat', character.ownerId))} />
  <div class="stack tight grow">
    <div class="wrap">
      <button
        type="button"
        aria-disabled={action.busy}
        bind:this={chooser}
        onclick={() => action.busy || input?.click()}
      >
        {character.portrait ? 'Change portrait' : 'Add a portrait'}
      </button>
      {#if character.portrait}
        <button
          type="button"
          class="quiet"
          aria-label="Remove portrait"
          disabled={action.busy}
          onclick={remove}
        >
          Remove
        </button>
      {/if}
    </div>
    {#if progress === undefined}
      <p class="small muted">Or drop a picture here.</p>
    {:else}
      <progress aria-label="Uploading the portrait" value={progress}></progress>
    {/if}
  </div>
  <input
    type="file"
    accept="image/png, image/jpeg, image/webp, image/gif"
    hidden
    bind:this={input}
    onchange={({ currentTarget }) => take(currentTarget.files?.[0])}
  />
  <Problem text={action.problem} />
</div>

<style>
  .picker {
    --avatar: 4.5rem;
    column-gap: var(--space-4);
    border-radius: var(--radius);
  }

  .hovering {
    outline: 2px dashed var(--accent);
    outline-offset: var(--space-1);
  }

  progress {
    width: min(14rem, 100%);
    height: 1.25rem;
    accent-color: var(--accent);
  }
</style>
