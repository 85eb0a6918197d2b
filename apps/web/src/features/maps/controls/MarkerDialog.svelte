<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import type { Token } from '@offcuff/table';
  import { untrack } from 'svelte';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import SavingField from '../../../ui/SavingField.svelte';
  import ImagePicker from '../../images/ImagePicker.svelte';
  import type { MapState } from '../map-state.svelte';
  import PieceIcon from './PieceIcon.svelte';

  const props: DialogProps & { mapState: MapState; tokenId: string } = $props();
  // A field saves as the dialog closes, which is after its props have gone.
  const { mapState, tokenId } = untrack(() => ({ ...props }));
  const piece = $derived(mapState.pieces.find(({ token }) => token.id === tokenId));

  function set(change: Partial<Pick<Token, 'label' | 'picture' | 'gmNotes'>>): Promise<Sent> {
    return mapState.history.send({ type: 'token.set', tokenId, ...change });
  }
</script>

<Dialog title="Marker" onclose={props.onclose}>
  {#if piece}
    {const { token, appearance } = $derived(piece)}
    <div class="stack tight">
      <SavingField label="Label" value={token.label} wraps links save={(label: string) => set({ label })} />
      <p class="small muted">A label as short as “12” is written on the marker, as a room key.</p>
    </div>
    <ImagePicker what="picture" imageId={token.picture} set={(picture: string | null) => set({ picture })}>
      <PieceIcon {...appearance} />
    </ImagePicker>
    <SavingField
      label="Notes for the GM alone"
      rows={6}
      links
      value={token.gmNotes}
      save={(gmNotes: string) => set({ gmNotes })}
    />
    <p class="small muted">Changes save themselves.</p>
  {:else}
    <p>This marker is no longer on the map.</p>
  {/if}
</Dialog>
