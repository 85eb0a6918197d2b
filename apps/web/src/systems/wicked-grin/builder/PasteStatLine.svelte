<script lang="ts">
  import { attempt } from '@offcuff/rules';
  import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
  import { readStatLine } from '@offcuff/rules/wicked-grin/stat-line/read';
  import Problem from '../../../ui/Problem.svelte';
  import type { TypedBlueprint } from '../../view';

  let { blueprint = $bindable() }: { blueprint: TypedBlueprint<WickedGrin> } = $props();

  let problem = $state('');

  function readLine(): void {
    const { value, refusal } = attempt(() => readStatLine(blueprint.line ?? ''));
    problem = refusal?.message ?? '';
    if (value)
      blueprint = {
        ...blueprint,
        ...value,
        name: value.name || blueprint.name,
        pronouns: value.pronouns || blueprint.pronouns,
      };
  }
</script>

<details>
  <summary>Paste a stat line</summary>
  <div class="stack tight">
    <textarea
      rows="2"
      bind:value={() => blueprint.line ?? '', (line) => (blueprint.line = line)}
      oninput={() => (problem = '')}
      aria-label="Stat line"
      placeholder="Odile Marsh: Retired Smuggler (4), Choir Soloist (3), Bad Liar (3)"></textarea>
    <Problem text={problem} />
    <div><button type="button" onclick={readLine}>Fill in the form from it</button></div>
  </div>
</details>
