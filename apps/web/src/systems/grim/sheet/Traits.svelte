<script lang="ts">
  import type { GrimCharacter } from '@offcuff/rules/grim/game';

  const { character, effects = false }: { character: GrimCharacter; effects?: boolean } = $props();
</script>

{#each character.traits as trait (trait.id)}
  <p class="small">
    <strong class={['serif', { muted: trait.state !== 'active' }]}>
      {trait.name}{trait.level > 1 ? ` ${trait.level}` : ''}
    </strong>
    <span class="muted">
      {trait.state === 'active' ? (effects ? trait.effects : '') : `(${trait.state})`}
    </span>
  </p>
{/each}
