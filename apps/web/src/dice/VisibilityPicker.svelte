<script lang="ts">
  import type { Visibility } from '@offcuff/rules';
  import Choices from '../ui/Choices.svelte';

  interface Props {
    value: Visibility;
    /** The GM rolling alone has nobody to be blind to. */
    alone?: boolean;
    roller?: string;
  }

  let { value = $bindable(), alone = false, roller = 'Me' }: Props = $props();
  const choices = $derived<[Visibility, string][]>(
    alone
      ? [
          ['public', 'Everyone'],
          ['gm', 'GM only'],
        ]
      : [
          ['public', 'Everyone'],
          ['gm', `${roller} and the GM`],
          ['blind', 'Blind: GM only'],
        ],
  );
</script>

<Choices label="Who sees it" titled {choices} bind:value />
