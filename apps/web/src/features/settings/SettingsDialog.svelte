<script lang="ts">
  import { PLAY_SETTINGS } from '@offcuff/table';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import SavingField from '../../ui/SavingField.svelte';
  import SettingGroup from './SettingGroup.svelte';

  const { onclose }: DialogProps = $props();
  const table = useTable();
</script>

<Dialog title="Table settings" {onclose}>
  <SavingField
    label="Table name"
    value={table.record.name}
    save={(name: string) => table.send({ type: 'table.rename', name })}
  />
  <SettingGroup title="At the table" group="settings" specs={PLAY_SETTINGS} />
  {#if Object.keys(table.game.options).length > 0}
    <SettingGroup title="{table.info.name} options" group="options" specs={table.game.options} />
  {/if}
</Dialog>
