<script lang="ts">
  import {
    gearWith,
    skillWith,
    stanceWith,
    type Gear,
    type Skill,
    type Stance,
  } from '@offcuff/rules/grim/lists';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { gearEffects, skillGives } from '../effects';
  import { useGrim } from '../table';
  import ListItemForm from './ListItemForm.svelte';

  type Listed = Skill | Stance | Gear;

  const BLANKS = {
    skills: skillWith({ id: '', name: '', group: 'Attributes' }),
    stances: stanceWith({ id: '', name: '' }),
    gear: gearWith({ id: '', name: '' }),
  };
  const { onclose }: DialogProps = $props();
  const table = useGrim();
  let list = $state<keyof typeof BLANKS>('skills');
  let editing = $state.raw<Listed>();

  function gist(item: Listed): string {
    if ('group' in item) return `${item.group}. Each point: ${skillGives(item) || 'nothing more'}`;
    return 'does' in item ? item.does : gearEffects(item);
  }
</script>

<Dialog title="This table’s lists" {onclose}>
  {#if editing}
    <ListItemForm item={editing} ondone={() => (editing = undefined)} />
  {:else}
    <p class="small muted">
      The game is an unfinished draft, so what is marked House is ours or yours. A change to a skill reaches
      every statline at once, and loses nothing.
    </p>
    <div class="row">
      <div class="grow">
        <Choices
          label="List"
          choices={[
            ['skills', 'Skills'],
            ['stances', 'Stances'],
            ['gear', 'Items'],
          ]}
          bind:value={list}
        />
      </div>
      <button class="primary" onclick={() => (editing = BLANKS[list])}>Add one</button>
    </div>
    <ul class="plain stack">
      {#each table.board[list] as item (item.id)}
        {const dropped = $derived('retired' in item && item.retired)}
        <li class="row">
          <p class="grow">
            <strong class={{ muted: dropped }}>{item.name}</strong>
            {#if !('house' in item) || item.house}<span class="tag">House</span>{/if}
            <br /><span class="small muted">
              {dropped ? 'Dropped. Sheets keep their levels.' : gist(item)}
            </span>
          </p>
          {#if 'retired' in item && dropped}
            <button
              aria-label="Bring back {item.name}"
              onclick={() => table.act({ type: 'grim.list.save', skill: { ...item, retired: false } })}
            >
              Bring back
            </button>
          {:else}
            <button aria-label="Edit {item.name}" onclick={() => (editing = item)}>Edit</button>
            <button
              class="quiet"
              aria-label="Drop {item.name}"
              onclick={() => table.act({ type: 'grim.list.drop', list, itemId: item.id })}
            >
              Drop
            </button>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</Dialog>
