<script lang="ts">
  import type { GrimCharacter } from '@offcuff/rules/grim/game';
  import { statlineOf } from '@offcuff/rules/grim/statline';
  import { useGrim } from '../table';

  const { character }: { character: GrimCharacter } = $props();
  const table = useGrim();
  const { resolve, maxResolve } = $derived(statlineOf(character, table));
  const { temporary } = $derived(character);
</script>

<div class="row small">
  <span class="bar" aria-hidden="true">
    <i class="held" style:flex-grow={resolve}></i><i style:flex-grow={maxResolve - resolve}></i><i
      class="extra"
      style:flex-grow={temporary}
    ></i>
  </span>
  <span class="figure">
    Resolve <strong>{resolve}</strong>/{maxResolve}{temporary > 0 ? ` +${temporary}` : ''}
  </span>
</div>

<style>
  .bar {
    display: flex;
    flex: 1 1 4rem;
    height: 0.6rem;
    overflow: hidden;
    border-radius: 1rem;
    box-shadow: inset 0 0 0 1px var(--edge);
  }

  i {
    transition: flex-grow 0.4s;
  }

  .held {
    background: var(--accent);
  }

  .extra {
    background: repeating-linear-gradient(120deg, var(--good) 0 3px, transparent 3px 5px);
  }

  .figure {
    flex: none;
  }
</style>
