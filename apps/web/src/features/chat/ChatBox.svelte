<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { listed } from '@offcuff/rules';
  import { recall, remember } from '../../browser/storage';
  import Readings from '../dice/Readings.svelte';
  import { linkCompletion } from '../links/completion';
  import { useTable } from '../../state/context';
  import { Draft } from '../../ui/draft.svelte';
  import Form from '../../ui/Form.svelte';
  import Problem from '../../ui/Problem.svelte';
  import { formulasIn, readChatLine } from './chat-line';
  import { onDemand } from '../../ui/on-demand';

  // The tray is fetched while it is still shut, so that it opens even if the connection is down by then.
  const tray = import('../dice/Tray.svelte');
  tray.catch(() => undefined);
  const Tray = onDemand(() => tray);

  const table = useTable();
  const completesLinks = linkCompletion();
  const draft = new Draft('chat', { text: '', speakerId: '', listenerId: '', listenerName: '' });
  const box = $derived(draft.value);
  let trayWasOpened = $state(false);
  let problem = $state('');
  let field = $state<HTMLTextAreaElement>();
  const tagging = $derived(box.text.includes('@'));
  const character = $derived(table.playable.find(({ id }) => id === box.speakerId));
  const others = $derived(table.seats.filter(({ id }) => id !== table.you.seatId));
  const listener = $derived(table.find('seat', box.listenerId));
  /** A listener who has left stays in the To field, so that a whisper meant for them is not sent to everyone. */
  const gone = $derived(
    box.listenerId && !listener
      ? { id: box.listenerId, name: box.listenerName, role: 'player' as const }
      : undefined,
  );
  const whisperingTo = $derived(listener ?? gone);
  const voice = $derived({ character, listeners: whisperingTo && [whisperingTo] });
  const line = $derived(readChatLine(box.text, voice, { isGm: table.isGm, others, cast: table.characters }));
  /** The listeners named by a /w command take the place of the To field. */
  const named = $derived(
    'problem' in line || line.listeners === voice.listeners ? undefined : line.listeners,
  );

  $effect.pre(() => {
    if (table.ui.trayOpen) trayWasOpened = true;
  });

  $effect(() => {
    table.ui.whispering = whisperingTo !== undefined;
  });

  function chooseListener(listenerId: string): void {
    Object.assign(box, { listenerId, listenerName: table.find('seat', listenerId)?.name ?? '' });
    problem = '';
  }

  async function submit(): Promise<void> {
    const [typed, sent] = [box.text, line];
    if (typed.trim() === '' || (gone && !named && 'text' in sent)) return;
    problem = 'problem' in sent ? sent.problem : '';
    if ('problem' in sent) return;

    box.text = '';
    const { character, listeners, ...said } = sent;
    const characterId = character?.id;
    const { refusal } = await table.send(
      'formula' in said
        ? { type: 'dice.roll', ...said, characterId }
        : { type: 'chat.say', ...said, characterId, to: listeners?.map(({ id }) => id) },
    );
    if (!refusal && 'formula' in said) remember('last-roll', typed);
    if (!refusal) return;
    problem = refusal.message;
    box.text = box.text ? `${typed}\n${box.text}` : typed;
  }

  function onkeydown(event: KeyboardEvent): void {
    // Safari ends a composition before its Enter arrives, and marks that key with the old code 229.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (event.isComposing || event.keyCode === 229) return;
    if (event.key === 'Enter' && !event.shiftKey) void submit();
    else if (event.key === 'ArrowUp' && box.text === '') box.text = recall('last-roll', '');
    else return;
    event.preventDefault();
  }
</script>

<div class="box stack">
  <div hidden={!table.ui.trayOpen}>
    {#if trayWasOpened}<Tray {...voice} />{/if}
  </div>
  <Form onsubmit={submit} class="stack tight" aria-label="Chat">
    <div class="row small muted">
      {#if table.playable.length > 0}
        <label class="row tight">
          <span>As</span>
          <select bind:value={() => character?.id ?? '', (id: string) => (box.speakerId = id)}>
            <option value="">Myself</option>
            {#each table.playable as { id, name } (id)}<option value={id}>{name}</option>{/each}
          </select>
        </label>
      {/if}
      <label class="row tight">
        <span>To</span>
        <select bind:value={() => box.listenerId, chooseListener}>
          <option value="">Everyone</option>
          {#each others as { id, name, role } (id)}<option value={id}>
              {name}{role === 'gm' ? ' (GM)' : ''}
            </option>{/each}
          {#if gone}<option value={gone.id}>{gone.name} (left)</option>{/if}
        </select>
      </label>
    </div>
    {#if field && tagging}
      {#await import('./TagChoices.svelte') then { default: TagChoices }}
        <TagChoices
          bind:text={box.text}
          people={named ?? voice.listeners ?? others}
          speaker={character}
          isRoll={'formula' in line}
          {field}
        />
      {:catch}
        <!-- A name can still be typed in full. -->
      {/await}
    {/if}
    <div class="line row tight">
      <button
        type="button"
        aria-label="Dice tray"
        aria-pressed={table.ui.trayOpen}
        onclick={() => (table.ui.trayOpen = !table.ui.trayOpen)}
      >
        <Dices size={20} />
      </button>
      <textarea
        data-chat-box
        bind:this={field}
        rows="1"
        aria-label="Message"
        enterkeyhint="send"
        placeholder={whisperingTo ? `Whisper to ${whisperingTo.name}` : 'Chat, or /roll 2d6'}
        bind:value={box.text}
        oninput={() => (problem = '')}
        {onkeydown}
        {@attach completesLinks}></textarea>
      <button class="quiet" aria-label="Send"><SendHorizontal size={20} /></button>
    </div>
    <Problem text={problem} />
    {#if named}
      <p class="small muted" role="status">Whispering to {listed(named.map(({ name }) => name))}.</p>
    {:else if gone}
      <p class="small mixed" role="status">
        {gone.name} is no longer at the table. Choose someone else under “To”.
      </p>
    {/if}
    <Readings formulas={problem ? [] : formulasIn(line)} speaker={character} inline={'text' in line} />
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
    background-color: var(--panel);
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
