<script lang="ts">
  import { CREATION_CAP } from '@offcuff/rules/wicked-grin/creation';
  import type { Gain } from '@offcuff/rules/wicked-grin/growth';
  import { allows } from '@offcuff/rules/wicked-grin/options';
  import { PLAYER_CAP, XP_PER_DIE, traitsInPlay } from '@offcuff/rules/wicked-grin/sheet';
  import type { DialogProps } from '../../../state/ui-state.svelte';
  import { Action } from '../../../ui/action.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Form from '../../../ui/Form.svelte';
  import Problem from '../../../ui/Problem.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { useGrin } from '../table';

  const { characterId, paying, onclose }: DialogProps & { characterId: string; paying: 'xp' | 'reserve' } =
    $props();
  const table = useGrin();

  const character = $derived(table.character(characterId));
  const cap = $derived(paying === 'xp' ? PLAYER_CAP : CREATION_CAP);
  let dice = $state(1);
  let name = $state('');
  let sidekick = $state(false);
  const action = new Action(() => [dice, name, sidekick]);

  async function gain(on: Gain): Promise<void> {
    const intent =
      paying === 'xp'
        ? ({ type: 'wicked-grin.advance', characterId, on } as const)
        : ({ type: 'wicked-grin.reserve.spend', characterId, on, dice } as const);
    if (await action.run(() => table.send(intent))) onclose();
  }
</script>

<Dialog title={paying === 'xp' ? `Spend ${XP_PER_DIE} xp` : 'Use dice in reserve'} {onclose}>
  {#if character}
    {#if paying === 'reserve' && character.reserve > 1}
      <div class="row">
        <span class="grow">How many dice</span><Stepper
          label="Dice from the reserve"
          bind:value={dice}
          min={1}
          max={character.reserve}
        />
      </div>
    {/if}
    <h3 class="eyebrow">Raise a trait, up to {cap}</h3>
    <div class="wrap">
      {#each traitsInPlay(character, table.options) as trait (trait.id)}
        <button disabled={trait.rating + dice > cap} onclick={() => gain({ traitId: trait.id })}>
          {trait.name}
          {trait.rating} → {trait.rating + dice}
        </button>
      {/each}
    </div>
    <h3 class="eyebrow">Or gain a new one</h3>
    <Form onsubmit={() => gain({ name, sidekick })}>
      <div class="row">
        <input bind:value={name} aria-label="New trait" placeholder="A new trait" /><button>Gain it</button>
      </div>
      {#if allows(table.options, 'sidekicks')}<label class="check">
          <input type="checkbox" bind:checked={sidekick} /> It is a sidekick
        </label>{/if}
    </Form>
    <Problem text={action.problem} />
  {/if}
</Dialog>
