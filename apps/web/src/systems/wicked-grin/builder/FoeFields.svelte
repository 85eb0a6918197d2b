<script lang="ts">
  import { attempt, listed, type Attempt, type Blueprint } from '@offcuff/rules';
  import { planWith } from '@offcuff/rules/wicked-grin/creation';
  import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
  import { readStatLine } from '@offcuff/rules/wicked-grin/stat-line/read';
  import type { TypedBlueprint } from '../../view';

  const NAME_AND_NUMBER = /^([^:,([\n]*\p{L}) +(\d{1,2})\s*$/u;

  let { blueprint = $bindable() }: { blueprint: TypedBlueprint<WickedGrin> } = $props();
  const line = $derived(blueprint.line ?? '');
  const problem = $derived(line.trim() ? (reading(line).refusal?.message ?? '') : '');

  function reading(typed: string): Attempt<Blueprint<WickedGrin>> {
    return attempt(() => readStatLine(typed.replace(NAME_AND_NUMBER, '$1 ($2)')));
  }

  function read(typed: string): void {
    blueprint = { ...(reading(typed).value ?? { name: '', pronouns: '', plan: planWith({}) }), line: typed };
  }

  function submitOnEnter(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

<label class="field">
  Stat line
  <textarea
    data-first
    required
    rows="2"
    placeholder="Troll (6), or Press Gang: Cudgels (3), Knows Every Alley (2)"
    bind:value={() => line, read}
    {@attach (box: HTMLTextAreaElement) => box.setCustomValidity(problem)}
    onkeydown={submitOnEnter}></textarea>
</label>
<p class={['small', problem ? 'mixed' : 'muted']} aria-live="polite">
  {problem ||
    (blueprint.name
      ? `${blueprint.name}, with ${listed(blueprint.plan.traits.map(({ name, rating }) => `${name} (${rating})`))}.`
      : 'A name and a number are enough.')}
</p>
