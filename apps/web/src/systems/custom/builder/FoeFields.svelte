<script lang="ts">
  import type { Custom } from '@offcuff/rules/custom/game';
  import type { TypedBlueprint } from '../../view';
  import PlanFields from './PlanFields.svelte';

  let { blueprint = $bindable() }: { blueprint: TypedBlueprint<Custom> } = $props();
</script>

<label class="field">Name <input data-first bind:value={blueprint.name} autocomplete="off" /></label>
<PlanFields bind:plan={blueprint.plan} side="foe" />
