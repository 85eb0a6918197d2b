<script lang="ts">
  import { LIMITS } from '@offcuff/rules';
  import AddButton from './controls/AddButton.svelte';
  import Item from './controls/Item.svelte';
  import Words from './controls/Words.svelte';
  import type { GameDraft } from './draft';
  import { useEditing } from './editing.svelte';
  import { unusedLabel } from './field-edits';
  import { rollGist } from './gists';
  import { withNewAttack, withNewRoll } from './roll-edits';
  import RollForm from './RollForm.svelte';
  import type { Trial } from './trial.svelte';

  const { trial }: { trial: Trial } = $props();
  const editing = useEditing();
  const { rolls } = $derived(editing.draft);
  const full = $derived(rolls.length >= LIMITS.definition.rolls);

  function add(edit: (draft: GameDraft) => GameDraft): void {
    editing.change(edit);
    void editing.reveal(['rolls', rolls.length - 1]);
  }
</script>

{#if rolls.length === 0}
  <p class="muted">
    A roll is some dice and what can come of them. Add your stats to the sheet first, and a new roll will use
    them.
  </p>
{/if}
<ul class="plain stack tight" aria-label="Rolls" hidden={rolls.length === 0}>
  {#each rolls as roll, place (place)}
    <Item
      list={['rolls']}
      {place}
      name={roll.label || 'this roll'}
      fold={{
        gist: rollGist(roll),
        open: editing.isRollOpen && editing.rollPlace === place,
        set: (open: boolean) => ([editing.rollPlace, editing.isRollOpen] = [place, open]),
      }}
      oncopy={full
        ? undefined
        : () => editing.add(['rolls'], { ...roll, id: '', label: unusedLabel(roll.label, rolls) }, place + 1)}
    >
      {#snippet head()}<Words
          path={['rolls', place, 'label']}
          label="Name of roll {place + 1}"
          bare
        />{/snippet}
      <RollForm {roll} {place} {trial} />
    </Item>
  {/each}
</ul>
{#if full}
  <p class="small muted">A game can have at most {LIMITS.definition.rolls} rolls.</p>
{:else}
  <div class="wrap">
    <AddButton what="Roll" onclick={() => add(withNewRoll)} />
    <AddButton what="Attack that harms its target" onclick={() => add(withNewAttack)} />
  </div>
{/if}
