<script lang="ts">
  import type { QuickAndDirty } from '@offcuff/rules/quick-and-dirty/game';
  import type { TypedBlueprint } from '../../view';

  let { blueprint = $bindable() }: { blueprint: TypedBlueprint<QuickAndDirty> } = $props();

  function read(typed: string): void {
    blueprint.line = typed;
    blueprint.plan.traits = typed.split(/[,;]/).map((part) => {
      const [, name = part, plus = 1] = /^(.*?)\s*\(?\+\s*(\d+)\)?\s*$/.exec(part) ?? [];
      return { name, plus: Number(plus), item: false };
    });
  }
</script>

<div class="wrap">
  <label class="field grow">
    Name <input data-first bind:value={blueprint.name} placeholder="Guard Dog" autocomplete="off" />
  </label>
  <label class="field traits">
    Traits, with commas between <input
      placeholder="Quick, Teeth +2"
      autocomplete="off"
      bind:value={() => blueprint.line ?? '', read}
    />
  </label>
</div>
<p class="small muted">
  A minion has 1 or 2 traits, a rival 3 or 4, and a boss 6. It defends with its first trait, and loses that
  one last.
</p>

<style>
  .grow {
    flex-basis: 9rem;
  }

  .traits {
    flex: 2 1 14rem;
  }
</style>
