<script lang="ts">
  import { overriddenBy, type OptionSpecs, type OptionValue } from '@offcuff/rules';
  import RuleLink from '../reference/RuleLink.svelte';
  import { useTable } from '../../state/context';
  import Choices from '../../ui/Choices.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Tick from '../../ui/Tick.svelte';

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
    {const override = $derived(overriddenBy(specs, values, key))}
    <div class={spec.kind === 'choice' ? 'stack tight' : 'row'}>
      <div class={['grow', { muted: override }]}>
        {#if spec.kind === 'switch'}<label for="{prefix}-{key}">
            <strong>{spec.label}</strong>
          </label>{:else}<strong>{spec.label}</strong>{/if}
        <p class="small muted">{override ? `No effect while “${override.label}” is off.` : spec.help}</p>
      </div>
      {#if spec.rule && spec.kind !== 'choice'}<RuleLink rule={spec.rule} label={spec.label} />{/if}
      <fieldset disabled={override !== undefined}>
        {#if spec.kind === 'switch'}
          <label class="check box">
            <Tick
              id="{prefix}-{key}"
              checked={values[key] === true}
              onchange={(on: boolean) => set(key, on)}
            />
          </label>
        {:else if spec.kind === 'number'}
          <Stepper
            label={spec.label}
            value={Number(values[key])}
            min={spec.lowest}
            max={spec.highest}
            onchange={(value: number) => set(key, value)}
          />
        {:else}
          <Choices
            label={spec.label}
            choices={Object.entries(spec.choices)}
            value={String(values[key])}
            onchange={(value: string) => set(key, value)}
          />
        {/if}
      </fieldset>
    </div>
  {/each}
</section>

<style>
  fieldset {
    flex: none;
  }

  fieldset:disabled {
    opacity: 0.6;
  }

  .muted strong {
    font-weight: 400;
  }

  .box {
    flex: none;
    justify-content: center;
    width: var(--target);
  }
</style>
