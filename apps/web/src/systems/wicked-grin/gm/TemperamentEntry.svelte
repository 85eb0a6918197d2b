<script lang="ts">
  import { sum, type EntryOf } from '@offcuff/rules';
  import { temperamentOf, type temperamentEntry } from '@offcuff/rules/wicked-grin/temperament';
  import Working from '../../../features/dice/Working.svelte';
  import RollFrame from '../../../features/log/RollFrame.svelte';
  import OutcomeLine from '../../../features/rolls/OutcomeLine.svelte';

  const { entry }: { entry: EntryOf<typeof temperamentEntry> } = $props();
  const total = $derived(sum(entry.faces));
  const { name, behaviour } = $derived(temperamentOf(total));
</script>

<RollFrame {entry} name="Temperament of {entry.who.name}">
  <Working working={[{ sides: 6, faces: entry.faces }, `= ${total}`]} />
  <OutcomeLine title={name} detail={behaviour} tone={total < 6 ? 'bad' : total > 8 ? 'good' : 'mixed'} />
</RollFrame>
