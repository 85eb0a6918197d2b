<script lang="ts">
  import { attempt, type Blueprint } from '@offcuff/rules';
  import type { WickedGrin } from '@offcuff/rules/wicked-grin/game';
  import { readStatLine } from '@offcuff/rules/wicked-grin/stat-line/read';
  import Problem from '../../../ui/Problem.svelte';

  let { blueprint = $bindable() }: { blueprint: Blueprint<WickedGrin> } = $props();
  let line = $state('');
  let problem = $state('');

  function readLine(): void {
    const { value, refusal } = attempt(() => readStatLine(line));
    problem = refusal?.message ?? '';
    if (value) blueprint = value;
  }
</script>

<details>
  <summary>Paste a stat line</summary>
  <div class="stack tight">
    <textarea
      rows="2"
      bind:value={line}
      aria-label="Stat line"
      placeholder="Odile Marsh: Retired Smuggler (4), Choir Soloist (3), Bad Liar (3)"></textarea>
    <Problem text={problem} />
    <div><button type="button" onclick={readLine}>Fill in the form from it</button></div>
  </div>
</details>
