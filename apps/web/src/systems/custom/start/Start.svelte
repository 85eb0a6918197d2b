<script lang="ts">
  import type { Definition } from '@offcuff/rules/custom/definition';
  import { PRESETS } from '@offcuff/rules/custom/presets';
  import { onMount } from 'svelte';
  import type { StartProps } from '../../view';
  import OpenGameFile from './OpenGameFile.svelte';

  const { game: chosen, onchange }: StartProps = $props();
  const presets = PRESETS.map(({ game }) => game);
  const isFromFile = (game: unknown): game is Definition =>
    game !== undefined && !presets.includes(game as Definition);
  let opened = $state.raw<Definition>();

  onMount(() => {
    if (isFromFile(chosen)) opened = chosen;
    if (chosen === undefined) onchange(presets[0], false);
  });
</script>

<fieldset>
  <legend class="eyebrow">Start from a way of rolling. You can change all of it at the table.</legend>
  <div class="presets">
    {#each opened ? [...presets, opened] : presets as game (game)}
      <!-- A click with no count comes from the arrow keys, which may be only passing through. -->
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
      <label class="card" onclick={({ detail }) => detail > 0 && setTimeout(() => onchange(game, true))}>
        <input type="radio" name="preset" checked={game === chosen} onchange={() => onchange(game, false)} />
        <strong>{game.name}</strong>
        <span class="small muted">{game === opened ? 'From your file.' : game.description}</span>
      </label>
    {/each}
  </div>
</fieldset>
<div class="wrap">
  <p class="muted">Has someone sent you a game?</p>
  <OpenGameFile
    onopen={(game: Definition) => {
      opened = game;
      onchange(game, true);
    }}
  />
</div>

<style>
  .presets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: var(--space-2);
  }

  label {
    display: grid;
    grid-template: auto 1fr / auto 1fr;
    gap: 0 var(--space-2);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }

  input {
    margin-top: 2px;
  }

  span {
    grid-column: 2;
  }
</style>
