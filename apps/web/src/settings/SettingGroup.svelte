<script lang="ts">
  import type { OptionSpecs, OptionValue } from '@offcuff/rules';
  import RuleLink from '../reference/RuleLink.svelte';
  import { useTable } from '../table/context';
  import Choices from '../ui/Choices.svelte';
  import Stepper from '../ui/Stepper.svelte';

  const { title, group, specs }: { title: string; group: 'settings' | 'options'; specs: OptionSpecs } =
    $props();
  const table = useTable();
  const values = $derived<Record<string, OptionValue>>(table.record[group]);
  const prefix = $props.id();

  function set(key: string, value: OptionValue): Promise<void> {
    return table.act({ type: 'table.set', group, key, value });
  }
</script>

<section class="stack" aria-label={title}>
  <h3 class="eyebrow">{title}</h3>
  {#each Object.entries(specs) as [key, spec] (key)}
    <div class={spec.kind === 'choice' ? 'stack tight' : 'row'}>
      <div class="grow">
        {#if spec.kind === 'switch'}<label for="{prefix}-{key}">
            <strong>{spec.label}</strong>
          </label>{:else}<strong>{spec.label}</strong>{/if}
        <p class="small muted">{spec.help}</p>
      </div>
      {#if spec.rule && spec.kind !== 'choice'}<RuleLink rule={spec.rule} label={spec.label} />{/if}
      {#if spec.kind === 'switch'}
        <label class="check box">
          <input
            id="{prefix}-{key}"
            type="checkbox"
            checked={values[key] === true}
            onchange={({ currentTarget }) => set(key, currentTarget.checked)}
          />
        </label>
      {:else if spec.kind === 'number'}
        <Stepper
          label={spec.label}
          value={Number(values[key])}
          min={spec.lowest}
          max={spec.highest}
          onchange={(value) => set(key, value)}
        />
      {:else}
        <Choices
          label={spec.label}
          choices={Object.entries(spec.choices)}
          value={String(values[key])}
          onchange={(value) => set(key, value)}
        />
      {/if}
    </div>
  {/each}
</section>

<style>
  .box {
    flex: none;
    justify-content: center;
    width: var(--target);
  }
</style>
