<script lang="ts">
  import { attempt, listed, type Blueprint } from '@offcuff/rules';
  import { planWith } from '@offcuff/rules/wicked-grin/creation';
  import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
  import { readStatLine } from '@offcuff/rules/wicked-grin/stat-line/read';

  const NAME_AND_NUMBER = /^([^:,([\n]*\p{L}) +(\d{1,2})\s*$/u;

  let { blueprint = $bindable() }: { blueprint: Blueprint<WickedGrin> } = $props();
  let problem = $state('');

  function read({ currentTarget: box }: { currentTarget: HTMLTextAreaElement }): void {
    const line = box.value.replace(NAME_AND_NUMBER, '$1 ($2)');
    const { value, refusal } = attempt(() => readStatLine(line));
    problem = box.value.trim() ? (refusal?.message ?? '') : '';
    box.setCustomValidity(refusal?.message ?? '');
    blueprint = value ?? { name: '', pronouns: '', plan: planWith({}) };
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
    oninput={read}
    onkeydown={submitOnEnter}></textarea>
</label>
<p class={['small', problem ? 'mixed' : 'muted']} aria-live="polite">
  {problem ||
    (blueprint.name
      ? `${blueprint.name}, with ${listed(blueprint.plan.traits.map(({ name, rating }) => `${name} (${rating})`))}.`
      : 'A name and a number are enough.')}
</p>
