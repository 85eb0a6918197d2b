<script lang="ts">
  import { DISCORD_TOPICS, type DiscordStatus, type DiscordTopic } from '@offcuff/table';
  import { onMount } from 'svelte';
  import { api } from '../../browser/server';
  import { useTable } from '../../state/context';
  import type { DialogProps } from '../../state/ui-state.svelte';
  import { Action } from '../../ui/action.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';

  const REFRESH = 3_000;
  const LABELS: Record<DiscordTopic, string> = {
    rolls: 'Public rolls',
    chat: 'Public chat',
    turns: '“Your turn” in a fight',
    nextGame: 'The time of the next game',
    recap: 'The recap, when a game session ends',
  };
  const { onclose }: DialogProps = $props();
  const table = useTable();
  const action = new Action();
  let status = $state.raw<DiscordStatus>();
  let unreachable = $state('');
  let address = $state('');
  let topics = $state<DiscordTopic[]>(['rolls', 'nextGame', 'recap']);
  let done = $state('');
  const withheld = $derived<Partial<Record<DiscordTopic, string | false>>>({
    chat: !table.settings.galleryChat && 'chat',
    turns: !table.settings.galleryStage && 'the stage',
  });

  async function refresh(): Promise<void> {
    const before = status;
    const { value, refusal } = await api.discord(table.credentials);
    if (status !== before) return;
    unreachable = refusal?.message ?? '';
    if (!status && value && value.state !== 'off') topics = value.topics;
    status = value ?? status;
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(() => void refresh(), REFRESH);
    return () => clearInterval(timer);
  });

  async function change(request: Parameters<typeof api.discord>[1], outcome: string): Promise<void> {
    done = '';
    const changed = await action.run(() => api.discord(table.credentials, request));
    if (changed) [status, address, done] = [changed, '', outcome];
  }

  function save(): Promise<void> {
    if (address.trim() === '' && status?.state === 'on') return change({ topics }, 'Saved.');
    return change({ address, topics }, 'Look for a greeting in the channel.');
  }
</script>

<Dialog title="Discord" {onclose}>
  <Problem text={unreachable} />
  {#if status}
    {const connected = $derived(status.state === 'on')}
    <div class="stack tight" role="status">
      {#if status.state === 'off'}
        <p>
          Send this table’s news to a Discord channel. From now on it gets only what spectators may see, even
          while nobody is allowed to watch.
        </p>
      {:else if !connected}
        <p class="bad"><strong>Stopped.</strong> {status.trouble}</p>
      {:else if status.trouble}
        <p class="mixed"><strong>Connected, with trouble.</strong> {status.trouble}</p>
      {:else}
        <p>
          <strong class="good">Connected.</strong> The channel gets only what spectators may see, even while nobody
          is allowed to watch.
        </p>
      {/if}
    </div>
    <Form onsubmit={save} oninput={() => (action.problem = done = '')}>
      <div class="stack tight">
        <label class="field">
          {connected ? 'Another webhook’s address (optional)' : 'Webhook address'}
          <input
            bind:value={address}
            required={!connected}
            inputmode="url"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            placeholder="https://discord.com/api/webhooks/…"
          />
        </label>
        <p class="small muted">
          In the channel’s settings, open Integrations, then Webhooks. Make one, and press Copy Webhook URL.
          Anyone who has it can post there, so it is never shown again.
        </p>
      </div>
      <fieldset>
        <legend class="eyebrow">What to send</legend>
        {#each DISCORD_TOPICS as topic (topic)}
          <label class="check">
            <input type="checkbox" value={topic} bind:group={topics} />{LABELS[topic]}
          </label>
          {#if withheld[topic] && topics.includes(topic)}
            <p class="small mixed">
              This is not sent while spectators cannot see {withheld[topic]}. Change that under Spectators and
              streaming.
            </p>
          {/if}
        {/each}
      </fieldset>
      <Problem text={action.problem} />
      <div class="wrap">
        <button class="primary large grow">
          {action.busy ? 'One moment…' : connected ? 'Save' : 'Connect'}
        </button>
        {#if status.state !== 'off'}
          <button
            type="button"
            class="danger large"
            onclick={() => change('DELETE', 'Disconnected. What was sent stays in the channel.')}
          >
            Disconnect
          </button>
        {/if}
      </div>
      <p class="small" role="status">{done}</p>
    </Form>
  {:else if !unreachable}
    <p class="muted" role="status">Loading…</p>
  {/if}
</Dialog>
