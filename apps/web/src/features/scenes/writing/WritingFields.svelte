<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import { baseOf, type TextKey, type Writing } from '@offcuff/table';
  import ImagePicker from '../../images/ImagePicker.svelte';
  import Picture from '../../images/Picture.svelte';
  import { useTable } from '../../../state/context';
  import SavingField from '../../../ui/SavingField.svelte';
  import NotSecret from './NotSecret.svelte';
  import Versions from './Versions.svelte';

  interface Props {
    writing: Writing;
    textLabel: string;
    setPicture: (imageId: string | null) => Promise<Sent>;
  }

  const { writing, textLabel, setPicture }: Props = $props();
  const table = useTable();
  // This is read once, because a field saves as it closes, and by then the record may be gone.
  // svelte-ignore state_referenced_locally
  const recordId = writing.id;

  function saver(key: TextKey): (text: string, from: string) => Promise<Sent> {
    return (text, from) => table.send({ type: 'stage.write', recordId, key, text, base: baseOf(from) });
  }
</script>

<SavingField label="Title" value={writing.title} save={saver('title')} />
<SavingField
  label={textLabel}
  value={writing.text}
  placeholder="Markdown works here."
  rows={6}
  links
  save={saver('text')}
>
  {#snippet remark(text)}<NotSecret {text} />{/snippet}
</SavingField>
<Versions {writing} editing />
<ImagePicker what="picture" imageId={writing.picture} set={setPicture}>
  <Picture imageId={writing.picture} alt="" />
</ImagePicker>
