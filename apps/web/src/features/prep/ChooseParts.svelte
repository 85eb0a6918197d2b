<script lang="ts">
  import { counted } from '@offcuff/rules';
  import type { AdventureContents, AdventurePart, Brought } from '@offcuff/table';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { useTable } from '../../state/context';
  import { Action } from '../../ui/action.svelte';
  import { autofocus } from '../../ui/focus';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';
  import Tick from '../../ui/Tick.svelte';
  import { prepApi } from './prep-api';

  const HEADINGS: Record<AdventurePart['kind'], string> = {
    scene: 'Scenes',
    foe: 'Foes',
    'random-table': 'Random tables',
    sound: 'Sounds',
    folder: 'Folders of pages',
  };

  const { contents, ondone }: { contents: AdventureContents; ondone: () => void } = $props();
  const { adventureId, parts, leftOut } = untrack(() => contents);
  const { credentials } = useTable();
  const groups = Object.entries(HEADINGS)
    .map(([kind, heading]) => ({ heading, members: parts.filter((part) => part.kind === kind) }))
    .filter(({ members }) => members.length > 0);
  const chosen = new SvelteSet<string>();
  const action = new Action(() => chosen.size);
  let answer = $state.raw<Brought>();
  let bringing: Promise<unknown> = Promise.resolve();

  $effect(() => () => void bringing.then(() => prepApi.release(credentials, adventureId)));

  function choose(some: AdventurePart[], isChosen: boolean): void {
    for (const { id } of some)
      if (isChosen) chosen.add(id);
      else chosen.delete(id);
  }

  async function bring(): Promise<void> {
    if (action.busy) return;
    const request = action.run(() => prepApi.bring(credentials, adventureId, [...chosen]));
    bringing = request;
    answer = await request;
  }
</script>

{#if answer}
  <p role="status">
    {answer.brought
      ? `Brought in ${answer.brought}. The players see none of it until you show it.`
      : 'This table has all of that already.'}
  </p>
  <div class="wrap"><button class="primary" onclick={ondone} {@attach autofocus}>Done</button></div>
{:else}
  <Form onsubmit={bring}>
    <p tabindex="-1" {@attach (intro: HTMLElement) => intro.focus()}>
      {parts.length > 0
        ? 'A scene comes with its cards, map, foes and sounds.'
        : 'This file holds nothing that can be brought in.'}
      {#if leftOut}<strong>{leftOut}</strong>{/if}
    </p>
    {#each groups as { heading, members } (heading)}
      {const open = $derived(members.filter(({ here }) => !here))}
      {const isAll = $derived(open.every(({ id }) => chosen.has(id)))}
      <section class="card" aria-label={heading}>
        <div class="row">
          <h3 class="eyebrow grow">{heading}</h3>
          {#if open.length > 1}
            <button type="button" class="quiet" onclick={() => choose(open, !isAll)}>
              {isAll ? 'Choose none' : 'Choose all'}
            </button>
          {/if}
        </div>
        {#each members as part (part.id)}
          <label class="row">
            {#if part.here}
              <input type="checkbox" disabled />
            {:else}
              <Tick checked={chosen.has(part.id)} onchange={(isChosen) => choose([part], isChosen)} />
            {/if}
            <span class="grow">{part.name || 'In no folder'}</span>
            {#if part.here || part.pages}
              <span class="small muted">{part.here ? 'Already here' : counted(part.pages ?? 0, 'page')}</span>
            {/if}
          </label>
        {/each}
      </section>
    {/each}
    <Problem text={action.problem} />
    <div class="wrap">
      <button class="primary" disabled={chosen.size === 0} aria-disabled={action.busy}>
        Bring in {chosen.size > 0 ? counted(chosen.size, 'part') : ''}
      </button>
      <p class="small" role="status">
        {#if action.busy}Bringing it in… <progress aria-label="Bringing it in"></progress>{/if}
      </p>
    </div>
  </Form>
{/if}

<style>
  label {
    min-height: 44px;
  }

  .grow {
    overflow-wrap: anywhere;
  }

  p:focus {
    outline: none;
  }
</style>
