<script lang="ts">
  import { signed } from '@offcuff/rules';
  import type { GrimCharacter } from '@offcuff/rules/grim/game';
  import { skillsOf } from '@offcuff/rules/grim/statline';
  import { useGrim } from '../table';
  import Traits from './Traits.svelte';
  import Vitals from './Vitals.svelte';

  const { character }: { character: GrimCharacter } = $props();
  const table = useGrim();
  const skills = $derived(skillsOf(character, table).map(({ name, level }) => `${name} ${signed(level)}`));
</script>

<div class="stack tight">
  <Vitals {character} />
  {#if skills.length > 0}<p class="small muted">{skills.join(', ')}</p>{/if}
  <Traits {character} />
  <!-- The GM may be asked to allow a draft, so it shows all that it starts with. -->
  {#if character.status === 'draft'}
    <p class="small muted">
      {[
        ...character.abilities.map(({ name, bonus }) => `${name} ${signed(bonus)}`),
        ...character.items.map(({ name }) => name),
      ].join(', ')}
    </p>
  {/if}
</div>
