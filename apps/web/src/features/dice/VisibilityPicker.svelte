<script lang="ts">
  import type { Character, Visibility } from '@offcuff/rules';
  import { useTable } from '../../state/context';
  import Choices from '../../ui/Choices.svelte';

  interface Props {
    value: Visibility;
    /** Whose roll it is, or `called` when the GM is asking players to roll for themselves. */
    roller: Character | 'called' | undefined;
    /** Leaves out Everyone. */
    secret?: boolean;
  }

  let { value = $bindable(), roller, secret = false }: Props = $props();
  const table = useTable();
  const labels: Record<Visibility, string> = $derived({
    public: 'Everyone',
    gm: table.isGm ? 'GM only' : 'Me and the GM',
    shared: 'GM and this player',
    blind: 'Blind: GM only',
  });
  const hidden = $derived.by((): Visibility[] => {
    if (roller === 'called') return ['shared', 'blind'];
    if (!table.isGm) return ['gm', 'blind'];
    return table.find('seat', roller?.ownerId)?.role === 'player' ? ['gm', 'shared'] : ['gm'];
  });
  const offered = $derived<Visibility[]>(secret ? hidden : ['public', ...hidden]);

  // If the chosen visibility is no longer offered, it falls back to a secret one and never to Everyone.
  $effect(() => {
    if (!offered.includes(value)) value = hidden[0] ?? 'gm';
  });
</script>

<Choices label="Who sees it" titled choices={offered.map((one) => [one, labels[one]])} bind:value />
