<script lang="ts">
  import { byId } from '@offcuff/rules';
  import type { NewTrauma } from '@offcuff/rules/grim/harm';
  import type { SeenPrompt } from '@offcuff/table';
  import { untrack } from 'svelte';
  import AnswerForm from '../../../features/prompts/AnswerForm.svelte';
  import Choices from '../../../ui/Choices.svelte';
  import { Draft } from '../../../ui/draft.svelte';
  import Push from '../roll/Push.svelte';
  import { useGrim } from '../table';

  const { prompt }: { prompt: SeenPrompt<NewTrauma> } = $props();
  const table = useGrim();
  const { who, traumaId, eitherKind, rollId } = $derived(prompt.data);
  const trauma = $derived(byId(table.character(who.characterId)?.traumas ?? [], traumaId));
  const draft = untrack(() => new Draft(`prompt:${prompt.id}`, { name: '', kind: trauma?.kind ?? 'mental' }));
</script>

<p class="muted">Severity {trauma?.severity}. Until it is treated, it is −1 to every action.</p>
<AnswerForm {prompt} verb="Bear it" answer={draft.value} {draft}>
  {#if eitherKind}<Choices
      label="Its kind"
      choices={[
        ['physical', 'Physical'],
        ['mental', 'Mental'],
      ]}
      bind:value={draft.value.kind}
    />{/if}
  <input
    bind:value={draft.value.name}
    aria-label="Name the trauma"
    placeholder={draft.value.kind === 'physical' ? 'Cracked ribs' : 'Jumps at shadows'}
    autocomplete="off"
  />
</AnswerForm>
<Push characterId={who.characterId} {rollId} place="prompt" />
