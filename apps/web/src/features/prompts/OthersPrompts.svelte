<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { SeenPrompt } from '@offcuff/table';
  import { useTable } from '../../state/context';
  import Menu from '../../ui/Menu.svelte';

  const { prompts, onchoose }: { prompts: SeenPrompt[]; onchoose: (promptId: string) => void } = $props();
  const table = useTable();

  function applyDefault({ id }: SeenPrompt): void {
    void table.act({ type: 'prompt.answer', promptId: id });
  }

  function attention({ seatId, seq }: SeenPrompt): string {
    const seat = table.find('seat', seatId);
    if (!seat) return '';
    if (!table.presence.seats.includes(seat.id)) return `Waiting for ${seat.name}, who is not connected`;
    return `Waiting for ${seat.name}, who has ${seat.seenThrough >= seq ? 'seen it' : 'not seen it yet'}`;
  }
</script>

<section class="card stack" aria-label="Waiting for players">
  {#each prompts as prompt (prompt.id)}
    <div class="row">
      <Hourglass size={16} />
      <p class="small grow">
        <strong>{attention(prompt)}</strong><br /><span class="muted">{prompt.title}</span>
      </p>
      <button onclick={() => applyDefault(prompt)}>
        {prompt.kind.startsWith('roll.') ? 'Roll for them' : 'Use the default'}
      </button>
      <Menu
        label="More for: {prompt.title}"
        items={[
          {
            label: 'Choose for them',
            run: () => onchoose(prompt.id),
          },
          { label: 'Cancel', run: () => table.act({ type: 'prompt.cancel', promptId: prompt.id }) },
        ]}
      />
    </div>
  {/each}
  {#if prompts.length > 1}<button class="quiet" onclick={() => prompts.forEach(applyDefault)}>
      Answer all of these with their defaults
    </button>{/if}
</section>
