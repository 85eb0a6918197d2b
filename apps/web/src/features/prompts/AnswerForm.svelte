<script lang="ts">
  import type { Sent } from '@offcuff/client';
  import type { Snippet } from 'svelte';
  import { useTable } from '../../state/context';
  import { Action } from '../../ui/action.svelte';
  import type { Draft } from '../../ui/draft.svelte';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';

  interface Props {
    prompt: { id: string };
    verb: string;
    answer: unknown;
    draft?: Draft<unknown>;
    /** A second way to answer, usually no. */
    other?: { verb: string; answer: unknown } | undefined;
    children?: Snippet;
  }

  const { prompt, verb, answer, draft, other, children }: Props = $props();
  const table = useTable();
  const action = new Action(() => [answer, table.lastEventId]);

  function give(given: unknown): Promise<unknown> {
    const send = (): Promise<Sent> =>
      table.send({ type: 'prompt.answer', promptId: prompt.id, answer: given });
    return action.run(() => draft?.send(send) ?? send());
  }
</script>

<Form onsubmit={() => give(answer)}>
  {@render children?.()}
  <Problem text={action.problem} />
  <div class="wrap">
    <button class="primary large">
      {action.busy && table.status !== 'live' ? 'Waiting to be sent…' : verb}
    </button>
    {#if other}<button type="button" class="large" onclick={() => give(other.answer)}>
        {other.verb}
      </button>{/if}
  </div>
</Form>
