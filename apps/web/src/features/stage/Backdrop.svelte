<script lang="ts">
  import { isOnTv, shrinkToFit } from '../../browser/tv';
  import { useTable } from '../../state/context';
  import Controls from '../../ui/Controls.svelte';
  import { catchFocus } from '../../ui/focus';
  import { onDemand } from '../../ui/on-demand';
  import { loadedImage } from '../images/images.svelte';
  import Primer from '../reference/Primer.svelte';
  import Cards from '../scenes/cards/Cards.svelte';
  import SceneWords from '../scenes/SceneWords.svelte';

  const FirstSteps = onDemand(() => import('./FirstSteps.svelte'));

  const { fighting }: { fighting: boolean } = $props();
  const table = useTable();
  const { game } = table;
  const { scene } = $derived(table);
  const picture = loadedImage(() => scene?.picture ?? null);
  const latest = $derived(
    table.entries.findLast(({ kind, struck }) => ['roll', 'dice', 'scene'].includes(kind) && !struck),
  );
  const pressing = $derived(game.pressing?.(table) ?? false);
  let fight = $state<HTMLElement>();

  export function showFight(): void {
    fight?.scrollIntoView({ block: 'start' });
  }
</script>

{#snippet shared()}
  {#if game.Stage && table.seesStage}<Controls><game.Stage /></Controls>{/if}
{/snippet}

<!-- The stage when there is no map: the scene's picture, with its words, the fight and the cards on top. -->
{#if picture.url}<img src={picture.url} alt="A picture of {scene?.title}" draggable="false" />{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<div class={['scroller', { fighting }]} role="group" aria-label="The scene" tabindex="0" {@attach catchFocus}>
  <div class={['column stack', { pictured: scene?.picture }]} {@attach isOnTv() && shrinkToFit}>
    {#if pressing}<div class="part stack">{@render shared()}</div>{/if}
    {#if scene}
      <div class="words part stack"><SceneWords {scene} /></div>
    {:else if !fighting}
      <div class="welcome stack">
        <h2>{table.record.name}</h2>
        {#if table.isGm && !latest}<FirstSteps />{/if}
        <Primer info={table.info} />
      </div>
    {/if}
    {#if fighting && game.fight}
      <div class="fight" bind:this={fight}><Controls><game.fight.View /></Controls></div>
    {/if}
    {#if !pressing}<div class="part stack">{@render shared()}</div>{/if}
    {#if !scene?.partial}
      {#if fighting && isOnTv()}
        <div class="beside"><Cards sceneId={scene?.id} /></div>
      {:else}
        <Cards sceneId={scene?.id} />
      {/if}
    {/if}
  </div>
</div>

<style>
  img {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: cover;
    animation: appear 0.6s;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  /* It stops short of the turn strip, the forms and the dock. */
  .scroller {
    position: absolute;
    inset: 0 0 calc(var(--dock) + var(--covered) + var(--space-1));
    overflow-y: auto;
    outline-offset: -2px;
  }

  .column {
    --scene-title: clamp(1.5rem, 4.6cqw, 2.6rem);
    max-width: 50rem;
    margin-inline: auto;
    padding: var(--space-5) clamp(0.5rem, 2cqw, 1.5rem) var(--space-3);
  }

  .pictured {
    padding-top: 42cqh;
  }

  .fighting {
    top: 4.75rem;
  }

  .fighting > .column {
    --scene-title: var(--text-l);
    padding-top: 0;
  }

  /* A TV shrinks the column until it fits, so cards beneath the fight would make it too small to read. */
  .column:has(.beside > :global(* > *)) {
    display: grid;
    grid-template: repeat(3, auto) 1fr / minmax(0, 1fr) max(28%, 13rem);
    max-width: 70rem;
  }

  .column > * {
    grid-column: 1;
  }

  .column > .beside {
    grid-area: 1 / 2 / -1;
  }

  .part:not(:has(:global(*))) {
    display: none;
  }

  .pictured > .part,
  .pictured > .fight > :global(section > :is(header, p)) {
    padding: var(--space-3) clamp(0.75rem, 2.4cqw, 1.25rem);
    border-radius: var(--radius-l);
    background: color-mix(in srgb, var(--panel) 91%, transparent);
  }

  .pictured > :global(button),
  .pictured > .fight :global(:is(.out, section > button:not(.primary))) {
    background: var(--panel);
  }

  .words {
    gap: var(--space-1);
    font-size: 1.06em;
  }

  /* However long the scene's words are, the fight stays in the middle. */
  .fighting .words {
    max-height: 19cqh;
    padding-block: var(--space-1) var(--space-2);
    overflow-y: auto;
    font-size: 1em;
  }

  :global([data-tv]) .fighting .words {
    max-height: none;
  }

  .welcome {
    gap: var(--space-5);
    width: min(32rem, 100%);
    margin: 8cqh auto var(--space-5);
    padding-inline: var(--space-2);
  }

  h2 {
    font-size: var(--scene-title);
  }
</style>
