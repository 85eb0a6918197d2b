<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { recall, remember } from '../browser/shelf';
  import Readings from '../dice/Readings.svelte';
  import Tray from '../dice/Tray.svelte';
  import { useTable } from '../table/context';
  import Form from '../ui/Form.svelte';
  import Problem from '../ui/Problem.svelte';
  import { formulasIn, readChatLine } from './chat-line';

  const table = useTable();
  let text = $state('');
  let problem = $state('');
  let trayOpen = $state(false);
  let speakerId = $state('');
  let listenerId = $state('');
  const characterId = $derived(table.playable.find(({ id }) => id === speakerId)?.id);
  const others = $derived(table.seats.filter(({ id }) => id !== table.you.seatId));
  const listener = $derived(table.find('seat', listenerId));

  const formulas = $derived(problem ? [] : formulasIn(readChatLine(text)));

  async function submit(): Promise<void> {
    const typed = text;
    if (typed.trim() === '') return;
    const line = readChatLine(typed, listener?.role);
    problem = 'problem' in line ? line.problem : '';
    if ('problem' in line) return;

    text = '';
    const { refusal } = await table.send(
      'formula' in line
        ? { type: 'dice.roll', ...line, characterId }
        : { type: 'chat.say', ...line, characterId, to: listenerId ? [listenerId] : undefined },
    );
    if (!refusal && 'formula' in line) remember('last-roll', typed);
    if (!refusal) return;
    problem = refusal.message;
    text = text ? `${typed}\n${text}` : typed;
  }

  function onkeydown(event: KeyboardEvent): void {
    // Safari ends a composition before its Enter arrives, and marks that key with the old code 229.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === 'Enter' && !event.shiftKey) void submit();
    else if (event.key === 'ArrowUp' && text === '') text = recall('last-roll', '');
    else return;
    event.preventDefault();
  }
</script>

<div class="box stack">
  <div hidden={!trayOpen}><Tray {characterId} /></div>
  <Form onsubmit={submit} class="stack tight" aria-label="Chat">
    <div class="row small muted">
      {#if table.playable.length > 0}
        <label class="row tight">
          <span>As</span>
          <select bind:value={speakerId}>
            <option value="">Myself</option>
            {#each table.playable as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/if}
      <label class="row tight">
        <span>To</span>
        <select bind:value={listenerId}>
          <option value="">Everyone</option>
          {#each others as { id, name, role } (id)}<option value={id}>
              {name}{role === 'gm' ? ' (GM)' : ''}
            </option>{/each}
        </select>
      </label>
    </div>
    <div class="line row tight">
      <button
        type="button"
        aria-label="Dice tray"
        aria-pressed={trayOpen}
        onclick={() => (trayOpen = !trayOpen)}
      >
        <Dices size={20} />
      </button>
      <textarea
        data-chat-box
        rows="1"
        aria-label="Message"
        enterkeyhint="send"
        placeholder={listener ? `Whisper to ${listener.name}` : 'Say something, or /roll 2d6'}
        bind:value={text}
        oninput={() => (problem = '')}
        {onkeydown}></textarea>
      <button class="quiet" aria-label="Send"><SendHorizontal size={20} /></button>
    </div>
    <Problem text={problem} />
    <Readings {formulas} />
  </Form>
</div>

<style>
  .box {
    gap: var(--space-1);
    margin-top: var(--space-1);
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-top: 1px solid var(--line);
  }

  label span {
    flex: none;
  }

  select {
    max-width: 9rem;
    border-color: transparent;
    background: var(--panel);
    color: var(--ink);
    field-sizing: content;
  }

  .line {
    align-items: end;
  }

  .line button {
    padding: 0;
  }

  textarea {
    max-height: 9rem;
    padding-block: calc((var(--target) - 1.42rem - 2px) / 2);
    resize: none;
    field-sizing: content;
  }
</style>
