<script lang="ts">
  import Picks from '../../../ui/Picks.svelte';
  import AddButton from './controls/AddButton.svelte';
  import Formula from './controls/Formula.svelte';
  import Part from './controls/Part.svelte';
  import Select from './controls/Select.svelte';
  import { useEditing } from './editing.svelte';
  import { withHarmTrack } from './field-edits';
  import { choicesOf } from './gists';
  import { sheetNames } from './names';

  const editing = useEditing();
  const { fields, tokenTrack, foeFields } = $derived(editing.draft);
  const tracks = $derived(fields.filter(({ type }) => type === 'track'));
  const names = $derived(sheetNames(editing.draft));
</script>

<Part path={['tokenTrack']}>
  {#if tracks.length > 0}
    <Select
      label="The track that a token shows"
      choices={[['', 'None'], ...choicesOf(tracks)]}
      value={tokenTrack ?? ''}
      onchange={(id: string) => editing.set(['tokenTrack'], id || undefined)}
    />
  {:else}
    <div class="wrap">
      <p class="muted grow">Nobody can be hurt yet.</p>
      <AddButton
        what="Harm track"
        onclick={() => {
          editing.change(withHarmTrack);
          void editing.reveal(['tokenTrack']);
        }}
      />
    </div>
  {/if}
</Part>
<Formula
  path={['down']}
  label="Someone is out of the fight when"
  {names}
  optional
  placeholder="Never"
  hint="A track’s own settings can fill this in."
/>
<Formula
  path={['initiative']}
  label="Dice for the order of turns"
  {names}
  optional
  placeholder="None"
  hint="The highest goes first. With no dice, the GM orders the turns."
/>
{#if fields.length > 0}
  <Part path={['foeFields']}>
    <Picks
      label="A foe’s sheet shows"
      choices={choicesOf(fields)}
      picked={foeFields ?? fields.map(({ id }) => id)}
      onchange={(ids: string[]) => editing.set(['foeFields'], ids.length < fields.length ? ids : undefined)}
    />
  </Part>
{/if}
